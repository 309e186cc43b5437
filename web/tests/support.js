import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const built = (path) => join(root, "build", path);

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "burin-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs a line of sh, with the command on the PATH. */
export function shell(line, cwd) {
  return execFileSync("sh", ["-c", line], { cwd, maxBuffer: 1e9, env: { ...process.env, PATH: `${built("")}:${process.env.PATH}` } });
}

/** Two steps, 30 wide, 20 deep and 20 high. */
export function steps() {
  const profile = [[0, 0], [30, 0], [30, 10], [10, 10], [10, 20], [0, 20]];
  const positions = [0, 20].flatMap((y) => profile.flatMap(([x, z]) => [x, y, z]));
  const ends = [1, 2, 3, 4].flatMap((i) => [0, i, i + 1, 6, 7 + i, 6 + i]);
  const sides = profile.flatMap((_, i) => [i, i + 6, ((i + 1) % 6) + 6, i, ((i + 1) % 6) + 6, (i + 1) % 6]);
  return { positions, indices: [...ends, ...sides] };
}

export function stlOf({ positions, indices }) {
  const corner = (i) => `vertex ${positions.slice(3 * i, 3 * i + 3).join(" ")}\n`;
  const facets = indices.map((index, i) =>
    (i % 3 ? "" : "facet normal 0 0 0\nouter loop\n") + corner(index) + (i % 3 === 2 ? "endloop\nendfacet\n" : ""));
  return Buffer.from(`solid steps\n${facets.join("")}endsolid\n`);
}

/** Serves a folder with no header but the type, and notes what was fetched. */
export async function serve(folder) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };
  const fetched = new Map();
  const server = createServer((request, response) => {
    const path = join(folder, request.url === "/" ? "index.html" : request.url);
    try {
      fetched.set(request.url, readFileSync(path));
      response.writeHead(200, { "content-type": types[extname(path)] ?? "application/octet-stream" });
      response.end(fetched.get(request.url));
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return { url: `http://127.0.0.1:${server.address().port}/`, fetched };
}

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? String(shell("command -v chromium")).trim(),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
  });
}
