// npm run build -- [--quick] [--package-only]
// A quick build skips the optimisers, for trying a change.

import { buildModules } from "./lib/module.js";

const packageOnly = process.argv.includes("--package-only");
await buildModules({ packageOnly, quick: process.argv.includes("--quick") });
// Imported only now, as it needs the packages that the line above installs.
if (!packageOnly) await (await import("./lib/site.js")).buildSite();
