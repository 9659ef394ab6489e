// npm run build -- [--quick] [--package-only]
// A quick build skips the optimisers, for trying a change.

import { buildModules } from "./lib/module.js";
import { installPackages } from "./lib/toolchain.js";

const packageOnly = process.argv.includes("--package-only");
const packages = installPackages();
const modules = buildModules({ packageOnly, quick: process.argv.includes("--quick"), packages });
if (!packageOnly) {
  // The rest is imported only now, as it needs the packages.
  await packages;
  const [notices] = await Promise.all([(await import("./lib/vendor.js")).buildVendor(), modules]);
  await (await import("./lib/site.js")).buildSite(notices);
}
await modules;
