// Serves the built site on loopback as GitHub Pages would: under a sub-path, compressed, with 404.html for any other address.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

export const SITE = new URL("../../target/site/", import.meta.url);
const BASE = "/games/ramjam";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".webp": "image/webp",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Gives the site's link, `stop`, and `edit`, which changes a file from then on. `send` can slow the answers down. */
export async function hostSite({ compress = false, send = (response, body) => response.end(body) } = {}) {
  const [edits, compressed] = [new Map(), new Map()];
  const read = (name) => readFile(new URL(`./${name}`, SITE)).catch(() => null);
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const asked = pathname.startsWith(`${BASE}/`) ? pathname.slice(BASE.length + 1) || "index.html" : "nothing";
    const found = await read(asked);
    const name = found ? asked : "404.html";
    let body = found ?? (await read(name));
    if (edits.has(name)) body = edits.get(name)(String(body));
    if (compress) body = compressed.get(name) ?? compressed.set(name, gzipSync(body)).get(name);
    const coding = compress ? { "content-encoding": "gzip" } : {};
    response.writeHead(found ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain", ...coding });
    send(response, body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    link: `http://127.0.0.1:${server.address().port}${BASE}/`,
    edit: (name, change) => edits.set(name, change),
    stop: async () => {
      server.close();
      server.closeAllConnections();
    },
  };
}
