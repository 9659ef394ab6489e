// Serves a folder on loopback as GitHub Pages would: compressed, and perhaps under a sub-path.

import compression from "compression";
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** @param {string} folder @param {{ port?: number, base?: string }} options Port 0 is any free one. */
export async function serve(folder, { port = 0, base = "/" } = {}) {
  const files = sirv(folder, { dev: true, etag: true });
  const compress = /** @type {(request: unknown, response: unknown, next: () => void) => void} */ (
    compression({ threshold: 0 })
  );
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    compress(request, response, () => files(request, response));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${address.port}${base}`, close };
}
