/**
 * A file on disk, in Node. Each call opens it anew, so no descriptor outlives one. Only its data is
 * read asynchronously: a trip to the thread pool costs several times what opening does.
 * `fs.openAsBlob` is no use here: it wraps sizes at 4 GiB.
 */
import { Buffer, resolveObjectURL } from 'node:buffer';
import { closeSync, fstatSync, openSync, read, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { failure, quote } from '../../errors.js';
import { blobSource } from './memory.js';

/** @import { Stats } from 'node:fs' */
/** @import { Source } from './source.js' */

const PIECE_BYTES = 2 ** 20;
const GAP_BYTES = 2 ** 14;

/**
 * @param {Stats} a
 * @param {Stats} b
 */
function isSameVersion(a, b) {
  return a.ino === b.ino && a.size === b.size && a.mtimeMs === b.mtimeMs;
}

/**
 * @param {string} label
 * @param {unknown} cause
 */
function unreadable(label, cause) {
  return failure('DLW_IO', `cannot read ${label} (${Object(cause).message})`, { cause });
}

/** @param {string} label */
function changed(label) {
  return failure('DLW_IO', `${label} has changed since it was opened`);
}

/**
 * @template Result
 * @param {string} label
 * @param {() => Result} call
 */
function attempt(label, call) {
  try {
    return call();
  } catch (cause) {
    throw unreadable(label, cause);
  }
}

/**
 * @param {number} descriptor
 * @param {string} label
 * @param {number} size
 * @returns {Source}
 */
function descriptorSource(descriptor, label, size) {
  /** @type {(piece: Uint8Array, length: number, at: number) => Promise<number>} */
  const fill = (piece, length, at) =>
    new Promise((done, fail) =>
      read(descriptor, piece, 0, length, at, (error, count) =>
        count > 0 ? done(count) : fail(error ? unreadable(label, error) : changed(label)),
      ),
    );
  return {
    label,
    size,
    async read(start, wantedEnd, sink) {
      const end = Math.min(wantedEnd, size);
      if (start >= end) return;
      const piece = Buffer.allocUnsafe(Math.min(PIECE_BYTES, end - start));
      for (let at = start; at < end;) {
        const count = await fill(piece, Math.min(piece.length, end - at), at);
        await sink(new Uint8Array(piece.buffer, piece.byteOffset, count));
        at += count;
      }
    },
  };
}

/**
 * @param {string} location A path, or a `file:` URL.
 * @returns {Source}
 */
function pathSource(location) {
  const label = quote(location);
  const path = attempt(label, () =>
    /^file:/i.test(location) ? fileURLToPath(location) : resolve(location),
  );
  const opened = attempt(label, () => statSync(path));
  if (!opened.isFile()) {
    const kind = opened.isDirectory() ? 'a folder' : 'a pipe or device';
    throw failure('DLW_IO', `${label} is ${kind}, not a file`);
  }
  /** @type {NonNullable<Source['hold']>} */
  const hold = async (work) => {
    const descriptor = attempt(label, () => openSync(path, 'r'));
    const requireUnchanged = () => {
      const now = attempt(label, () => fstatSync(descriptor));
      if (!isSameVersion(now, opened)) throw changed(label);
    };
    try {
      requireUnchanged();
      const result = await work(descriptorSource(descriptor, label, opened.size));
      requireUnchanged();
      return result;
    } finally {
      closeSync(descriptor);
    }
  };
  return {
    label,
    size: opened.size,
    path,
    name: basename(path),
    gapBytes: GAP_BYTES,
    sibling: (parts) => pathSource(join(dirname(path), ...parts)),
    hold,
    read: (...range) => hold((held) => held.read(...range)),
  };
}

/**
 * @param {string} location A path, or a `file:` or `blob:` URL. Node's `fetch` refuses the one, and
 *   cuts ranges of the other short.
 * @returns {Source}
 */
export function localSource(location) {
  if (!/^blob:/i.test(location)) return pathSource(location);
  const blob = resolveObjectURL(location);
  if (blob) return blobSource(/** @type {Blob} */ (blob));
  throw failure('DLW_IO', 'cannot read the blob: URL: was it revoked?');
}
