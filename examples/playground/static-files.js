/** Serves folders of this repository, for the playground, the browser tests and the benchmarks. */
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';

/** @import { RequestListener } from 'node:http' */

const ROOT = new URL('../../', import.meta.url);
/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.png': 'image/png',
  '.wasm': 'application/wasm',
};

/**
 * A Content-Security-Policy that allows no inline script but the page's import map, which has to
 * be inline.
 * @param {string} html
 */
function policyFor(html) {
  const policy = "script-src 'self' 'wasm-unsafe-eval'";
  const map = /<script type="importmap">(.*?)<\/script>/s.exec(html)?.[1];
  return map ? `${policy} 'sha256-${createHash('sha256').update(map).digest('base64')}'` : policy;
}

/**
 * A request handler for the files under `folders` of `root`.
 * @param {string[]} folders Such as `['js/']`.
 * @returns {RequestListener}
 */
export function staticFiles(folders, root = ROOT) {
  return async (request, response) => {
    try {
      // Parsing resolves any dot segments, so the test below sees the real folder.
      const { pathname } = new URL(String(request.url), 'http://localhost');
      const path = pathname.replace(/\/$/, '/index.html');
      if (!folders.some((folder) => path.startsWith(`/${folder}`))) throw new Error('not served');
      const body = await readFile(new URL(`.${path}`, root));
      response.writeHead(200, {
        'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
        'Content-Security-Policy': policyFor(path.endsWith('.html') ? String(body) : ''),
        'Cache-Control': 'no-store',
      });
      response.end(body);
    } catch {
      response.writeHead(404).end('Not found');
    }
  };
}
