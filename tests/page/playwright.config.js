import { QUIET_FLAGS, findHeadlessChrome } from "../../scripts/lib/browsers.js";

export default {
  outputDir: "../../test-results",
  reporter: "list",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: { executablePath: findHeadlessChrome(), args: QUIET_FLAGS },
    viewport: { width: 1280, height: 800 },
    locale: "en-US",
    // It fetches the whole site for each test, so only the tests that are about it allow it.
    serviceWorkers: "block",
    actionTimeout: 30_000,
    permissions: ["clipboard-read", "clipboard-write"],
  },
};
