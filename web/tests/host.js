/** A static host that compresses, counts what it sends, and can be as slow as a phone's network. */

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const PACKET = 4096;

/**
 * Serves `folder` on a free port. A file goes out once `before(path, bytes)` has settled. Each answer takes
 * `latency` milliseconds to start, and all of them share `bytesPerSecond`, whichever worker asked.
 */
export async function staticHost(folder, { before, latency = 0, bytesPerSecond = Infinity } = {}) {
  const sent = [];
  let lineFreeAt = 0;
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const file = join(folder, path);
    if (!existsSync(file)) return response.writeHead(404).end();
    const body = existsSync(`${file}.gz`) ? readFileSync(`${file}.gz`) : gzipSync(readFileSync(file));
    await before?.(path, body.length);
    await sleep(latency);
    sent.push({ path, bytes: body.length });
    response.writeHead(200, {
      "content-type": TYPES[extname(file)] ?? "application/octet-stream",
      "content-encoding": "gzip",
      "cache-control": "max-age=600",
    });
    for (let start = 0; start < body.length; start += PACKET) {
      const packet = body.subarray(start, start + PACKET);
      // A timer that fires a little late must not leave the line idle.
      lineFreeAt = Math.max(lineFreeAt, performance.now() - 10) + (1000 * packet.length) / bytesPerSecond;
      if (lineFreeAt > performance.now()) await sleep(lineFreeAt - performance.now());
      response.write(packet);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${server.address().port}/`,
    sent,
    bytes: () => sent.reduce((sum, { bytes }) => sum + bytes, 0),
    close: () => server.close().closeAllConnections(),
  };
}
