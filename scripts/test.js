import { installBrowsers } from "./lib/browsers.js";
import { filesIn } from "./lib/module.js";
import { find, run } from "./lib/shell.js";
import { TARGET } from "./lib/toolchain.js";

await import("./build.js");
await installBrowsers();
run("cargo", "test");
process.env.CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER = "wasm-bindgen-test-runner";
for (const driver of ["chromedriver", "geckodriver"]) {
  // The runner takes the browser whose driver is named.
  process.env[driver.toUpperCase()] = find(driver);
  run("cargo", "test", `--target=${TARGET}`, "--test=wasm");
  delete process.env[driver.toUpperCase()];
}
run("node", "--test", ...filesIn("tests/node").filter((path) => path.endsWith(".test.js")));
run("playwright", "test", "--config", "tests/page/playwright.config.js");
