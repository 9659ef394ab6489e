import { installBrowsers } from "./lib/browsers.js";
import { filesIn } from "./lib/module.js";
import { run } from "./lib/shell.js";

await import("./build.js");
installBrowsers();
run("cargo", "test");
run("wasm-pack", "test", "--headless", "--chrome", "--firefox", "--test", "wasm");
run("node", "--test", ...filesIn("tests/node").filter((path) => path.endsWith(".test.js")));
run("playwright", "test", "--config", "tests/page/playwright.config.js");
