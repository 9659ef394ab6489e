await import("./build.js");
const { serve } = await import("./lib/server.js");

const { url } = await serve("www", { port: Number(process.env.PORT ?? 8080) }).catch(() =>
  serve("www"),
);
console.log(`\nstar-omok is at ${url}\nCtrl+C stops it.`);

export {};
