// npx --package lighthouse@12 -- node scripts/first-view.js [ROUTE…]
// Times a first visit on Lighthouse's slow phone. Nothing is painted before the view can be used,
// so the largest paint is that moment. It needs openssl.

import compression from "compression";
import { existsSync, readFileSync } from "node:fs";
import { createSecureServer } from "node:http2";
import { QUIET_FLAGS, findChrome } from "./lib/browsers.js";
import { filesOf, listen } from "./lib/server.js";
import { TOOLS, fail, launch, output } from "./lib/shell.js";

const VISITS = 5;
const REPORT = `${TOOLS}/first-view.json`;

/** HTTP/2 and gzip. Browsers speak HTTP/2 only over TLS, so it makes a certificate. */
function hostLikePages() {
  const key = `${TOOLS}/first-view.key`;
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout".split(" ");
  const cert = output("openssl", ...request, key) ?? fail("openssl could not make a certificate.");
  const [files, compress] = [filesOf("www"), compression({ threshold: 0 })];
  return createSecureServer({ key: readFileSync(key), cert }, (request, response) => {
    request.headers["accept-encoding"] = "gzip";
    const send = () => Reflect.apply(files, null, [request, response]);
    Reflect.apply(compress, null, [request, response, send]);
  });
}

/** @param {string} address @returns {Promise<number>} Seconds. */
async function visit(address) {
  const flags = ["--headless", "--ignore-certificate-errors", ...QUIET_FLAGS];
  if (process.getuid?.() === 0) flags.push("--no-sandbox");
  await launch(
    ...["lighthouse", address, "--quiet", "--no-enable-error-reporting"],
    ...["--only-audits=largest-contentful-paint", "--disable-full-page-screenshot"],
    ...["--output=json", `--output-path=${REPORT}`, `--chrome-flags=${flags.join(" ")}`],
  );
  const { audits } = JSON.parse(readFileSync(REPORT, "utf8"));
  return audits["largest-contentful-paint"].numericValue / 1000;
}

if (!existsSync("www/release.js")) fail("Run npm run build first.");
process.env.CHROME_PATH = findChrome();
const site = hostLikePages();
const host = await listen(site);
for (const route of process.argv.length > 2 ? process.argv.slice(2) : ["star/solve"]) {
  const times = [];
  while (times.length < VISITS) times.push(await visit(`https://${host}/#/${route}`));
  const shown = times.sort((a, b) => a - b).map((time) => time.toFixed(2));
  console.log(`${route}: ${shown[VISITS >> 1]} s, the median of ${shown.join(", ")}`);
}
site.close();
