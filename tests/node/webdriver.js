// Drives the installed Firefox or WebKit, where Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { findFirefox } from "../../scripts/lib/browsers.js";
import { listen } from "../../scripts/lib/server.js";
import { find } from "../../scripts/lib/shell.js";

const PATIENCE_MS = 60_000;
const BROWSERS = {
  firefox: {
    driver: "geckodriver",
    capabilities: { "moz:firefoxOptions": { binary: findFirefox(), args: ["-headless"] } },
  },
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
};

/** What `act` gives as soon as it does not throw. */
export async function eventually(act) {
  for (const start = Date.now(); ; await sleep(100)) {
    try {
      return await act();
    } catch (error) {
      if (Date.now() - start > PATIENCE_MS) throw error;
    }
  }
}

async function freePort() {
  const server = createServer();
  const [, port] = (await listen(server)).split(":");
  await once(server.close(), "close");
  return port;
}

export async function openBrowser(name) {
  const { driver, capabilities } = BROWSERS[name];
  const port = await freePort();
  const child = spawn(find(driver) ?? driver, [`--port=${port}`], { stdio: "ignore" });
  child.unref();
  process.on("exit", () => child.kill());
  async function call(method, path, body) {
    const options = {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${options.body}: ${value.error} ${value.message}`);
    return value;
  }
  await eventually(() => call("GET", "/status"));
  const session = await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  const post = (path, body = {}) => call("POST", `/session/${session.sessionId}${path}`, body);
  const locate = async (xpath) =>
    Object.values(await post("/element", { using: "xpath", value: xpath }))[0];
  await post("/timeouts", { script: PATIENCE_MS });
  return {
    goTo: (url) => post("/url", { url }),
    // Firefox's own refresh command bypasses the service worker.
    async reload() {
      const url = await call("GET", `/session/${session.sessionId}/url`);
      await post("/url", { url: "about:blank" });
      await post("/url", { url });
    },
    click: (xpath) => eventually(async () => post(`/element/${await locate(xpath)}/click`)),
    /** Runs a function in the page. */
    run: (act, ...args) => post("/execute/sync", { script: `return (${act})(...arguments)`, args }),
    async close() {
      await call("DELETE", `/session/${session.sessionId}`);
      child.kill();
    },
  };
}
