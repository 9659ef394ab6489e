await import("./build.js");
const { serve } = await import("./lib/server.js");

// An unusual port, because the page's service worker stays with its address.
const { url } = await serve("www", { port: Number(process.env.PORT ?? 3967) }).catch(() =>
  serve("www"),
);
console.log(`\nstar-omok is at ${url}\nCtrl+C stops it.`);

export {};
