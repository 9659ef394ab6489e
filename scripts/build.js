import { buildModule } from "./lib/module.js";

await buildModule();
// Imported only now, as it needs the packages that the line above installs.
if (!process.argv.includes("--module-only")) await (await import("./lib/site.js")).buildSite();
