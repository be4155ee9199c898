/** Serves folders of this repository, for the playground, the browser tests and the benchmarks. */
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';

const ROOT = new URL('../../', import.meta.url);
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.png': 'image/png',
  '.wasm': 'application/wasm',
};

/** A request handler for the files under `folders` of `root`, such as `['js/']`. */
export function staticFiles(folders, root = ROOT) {
  return async (request, response) => {
    try {
      // Parsing resolves any dot segments, so the test below sees the real folder.
      const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
      if (!folders.some((folder) => path.startsWith(`/${folder}`))) throw new Error('not served');
      const body = await readFile(new URL(`.${path}`, root));
      response.writeHead(200, {
        'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
        'Content-Security-Policy': "script-src 'self' 'wasm-unsafe-eval'",
        'Cache-Control': 'no-store',
      });
      response.end(body);
    } catch {
      response.writeHead(404).end('Not found');
    }
  };
}
