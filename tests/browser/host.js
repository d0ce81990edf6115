// A static host on loopback, which can be slow, broken or gone.

import { readFile } from "node:fs/promises";
import http from "node:http";
import https from "node:https";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync } from "node:zlib";

const FOLDER = "/games/cat/";
const CHUNK = 16_384;
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webp": "image/webp",
  ".json": "application/json",
  ".wasm": "application/wasm",
};
const NOT_FOUND = { status: 404, body: "Not found" };
const compressed = new Map();

async function fromFolder(folder, file, brotli) {
  const place = path.join(folder, file);
  const body = await readFile(place).catch(() => null);
  if (!body) return NOT_FOUND;
  const headers = { "content-type": TYPES[path.extname(file)] ?? "application/octet-stream" };
  if (!brotli || !/\.(html|js|css|svg|json|wasm|webmanifest|atlas)$/.test(file)) return { headers, body };
  if (!compressed.has(place)) compressed.set(place, brotliCompressSync(body));
  return { headers: { ...headers, "content-encoding": "br" }, body: compressed.get(place) };
}

async function fromAddress(address, brotli) {
  const options = { headers: { "accept-encoding": brotli ? "br, gzip" : "identity" } };
  const answer = await new Promise((answered, failed) => (address.protocol === "https:" ? https : http).get(address, options, answered).on("error", failed));
  const headers = Object.fromEntries(Object.entries(answer.headers).filter(([name]) => ["content-type", "content-encoding"].includes(name)));
  return { status: answer.statusCode, headers, body: await buffer(answer) };
}

/**
 * Serves a folder, or relays an address, under a sub-folder. It sends no header that allows caching.
 * Every field of the result but `url` may be changed while it runs.
 */
export async function newHost(source) {
  const host = {
    source,
    brotli: false,
    megabits: Infinity,
    latencyMs: 0,
    isDown: false,
    /** May return another `{ status, headers, body, cutAt }` for a file. */
    tamper: () => undefined,
    /** Which file of the folder answers to a name. */
    rename: (file) => file,
    requests: [],
    /** How many of those have yet to be answered in full. */
    unanswered: 0,
    bytesSent: 0,
  };
  let lineIsFreeAt = 0;

  async function send(response, { status = 200, headers, body = "", cutAt }) {
    const bytes = Buffer.from(body);
    response.writeHead(status, { ...headers, "content-length": bytes.length });
    for (let start = 0; start < (cutAt ?? bytes.length) && !response.destroyed; start += CHUNK) {
      const chunk = bytes.subarray(start, Math.min(start + CHUNK, cutAt ?? Infinity));
      // A little slack, or late timers would make the line slower than it is said to be.
      lineIsFreeAt = Math.max(lineIsFreeAt, performance.now() - 20) + (chunk.length * 8) / host.megabits / 1000;
      if (lineIsFreeAt > performance.now()) await sleep(lineIsFreeAt - performance.now());
      host.bytesSent += chunk.length;
      await new Promise((written) => response.write(chunk, written));
    }
    if (cutAt === undefined) response.end();
    else response.destroy();
  }

  const server = http.createServer(async (request, response) => {
    if (host.isDown) return response.destroy();
    const { pathname } = new URL(request.url, "http://localhost");
    const within = pathname.startsWith(FOLDER) ? pathname.slice(FOLDER.length) : null;
    const file = within === null ? pathname : decodeURIComponent(within) || "index.html";
    host.requests.push(file);
    host.unanswered += 1;
    response.on("close", () => (host.unanswered -= 1));
    await sleep(host.latencyMs);
    let answer = NOT_FOUND;
    if (within !== null && host.source instanceof URL) answer = await fromAddress(new URL(within, host.source), host.brotli).catch(() => NOT_FOUND);
    else if (within !== null) answer = await fromFolder(host.source, host.rename(file), host.brotli);
    await send(response, (await host.tamper(file, answer)) ?? answer);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  host.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  host.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
