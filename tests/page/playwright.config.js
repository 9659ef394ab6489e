import { QUIET_FLAGS, findChrome } from "../../scripts/lib/browsers.js";

export default {
  outputDir: "../../test-results",
  reporter: "list",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: { executablePath: findChrome(), args: QUIET_FLAGS },
    viewport: { width: 1280, height: 800 },
    locale: "en-US",
    actionTimeout: 30_000,
    permissions: ["clipboard-read", "clipboard-write"],
  },
};
