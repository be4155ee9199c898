/**
 * A file on disk, in Node. Each read opens it anew, so no handle outlives a call. `fs.openAsBlob`
 * is no use here: it wraps sizes at 4 GiB.
 */
import { open, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { failure, quote } from '../errors.js';

/** @import { BigIntStats } from 'node:fs' */
/** @import { Source } from './source.js' */

const PIECE_BYTES = 2 ** 20;

/** @param {BigIntStats} stats */
function versionOf({ ino, size, mtimeNs }) {
  return `${ino} ${size} ${mtimeNs}`;
}

/**
 * @param {string | URL} location
 * @returns {Promise<Source>}
 */
export async function pathSource(location) {
  const label = quote(String(location));
  /** @type {<Result>(call: () => Promise<Result>) => Promise<Result>} */
  const attempt = async (call) => {
    try {
      return await call();
    } catch (cause) {
      throw failure('DLW_IO', `cannot read ${label} (${/** @type {Error} */ (cause).message})`, {
        cause,
      });
    }
  };
  const path = await attempt(async () =>
    /^file:/i.test(String(location)) ? fileURLToPath(location) : resolve(String(location)),
  );
  const opened = await attempt(() => stat(path, { bigint: true }));
  if (!opened.isFile()) {
    throw failure(
      'DLW_IO',
      `${label} is ${opened.isDirectory() ? 'a folder' : 'a pipe or device'}, not a file`,
    );
  }
  const size = Number(opened.size);
  return {
    label,
    size,
    name: basename(path),
    sibling: (name) => pathSource(join(dirname(path), name)),
    async read(start, wantedEnd, sink) {
      const end = Math.min(wantedEnd, size);
      if (start >= end) return;
      const handle = await attempt(() => open(path));
      const requireUnchanged = async (hasBytes = true) => {
        const now = await attempt(() => handle.stat({ bigint: true }));
        if (hasBytes && versionOf(now) === versionOf(opened)) return;
        throw failure('DLW_IO', `${label} has changed since it was opened`);
      };
      try {
        await requireUnchanged();
        const piece = new Uint8Array(Math.min(PIECE_BYTES, end - start));
        for (let at = start; at < end;) {
          const { bytesRead } = await attempt(() =>
            handle.read(piece, 0, Math.min(piece.length, end - at), at),
          );
          if (bytesRead === 0) await requireUnchanged(false);
          sink(piece.subarray(0, bytesRead));
          at += bytesRead;
        }
        await requireUnchanged();
      } finally {
        await handle.close();
      }
    },
  };
}
