// A classic script, because modules do not load from file:// and someone must say so.
Promise.resolve()
  .then(() => {
    if (location.protocol === "file:") throw new Error("opened from disk");
    return import("./app/main.js");
  })
  .then((main) => main.start())
  .catch((error) => {
    console.warn(error);
    document.getElementById("failed")?.removeAttribute("hidden");
  });
