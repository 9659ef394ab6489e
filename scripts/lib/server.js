// Serves a folder on loopback, perhaps under a sub-path as GitHub Pages does.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** @param {string} folder @returns {import("node:http").RequestListener} */
export function filesOf(folder, base = "/") {
  const files = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    if (!request.url?.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  };
}

/** Port 0 is any free one. @param {import("node:net").Server} server @returns {Promise<string>} Its host and port. */
export async function listen(server, port = 0) {
  await once(server.listen(port, "127.0.0.1"), "listening");
  return `127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
}

/** @param {string} folder @param {{ port?: number, base?: string }} options */
export async function serve(folder, { port, base = "/" } = {}) {
  const server = createServer(filesOf(folder, base));
  const close = () => server.close().closeAllConnections();
  return { url: `http://${await listen(server, port)}${base}`, close };
}
