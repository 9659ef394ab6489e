// A classic script, because modules do not load from file:// and someone must say so.
if (!document.getElementById("too-old")?.offsetHeight)
  Promise.resolve("./bundled/main.js")
    .then((path) => {
      if (location.protocol === "file:") throw new Error("opened from disk");
      return /** @type {Promise<typeof import("./app/main.js")>} */ (import(path));
    })
    .then((main) => main.start())
    .catch((error) => {
      console.warn(error);
      document.getElementById("page")?.removeAttribute("aria-busy");
      document.getElementById("failed")?.removeAttribute("hidden");
    });
