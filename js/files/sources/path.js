/**
 * A file on disk, in Node. Each call opens it anew, so no descriptor outlives one.
 * `fs.openAsBlob` is no use here: it wraps sizes at 4 GiB.
 */
import { resolveObjectURL } from 'node:buffer';
import { closeSync, fstatSync, openSync, read, readSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { failure, quote } from '../../errors.js';
import { quoteLocation } from './location.js';
import { blobSource } from './memory.js';
import { attempt, resolvePath, systemFailure } from './system.js';

/** @import { Stats } from 'node:fs' */
/** @import { Source } from './source.js' */

const PIECE_BYTES = 2 ** 20;
const GAP_BYTES = 2 ** 14;
const SMALL_BYTES = 2 ** 16;
const TURN_MS = 8;

/** When a read last came back through the event loop. */
let lastTurn = -Infinity;

/**
 * @param {Stats} a
 * @param {Stats} b
 */
function isSameVersion(a, b) {
  return a.ino === b.ino && a.size === b.size && a.mtimeMs === b.mtimeMs;
}

/** @param {string} label */
function changed(label) {
  return failure('DLW_IO', `${label} has changed since it was opened`);
}

/**
 * A trip to the thread pool costs many times what a small read of cached data does. So small reads
 * are synchronous, until the event loop has waited long enough.
 * @param {number} descriptor
 * @param {Uint8Array} piece
 * @param {number} at
 * @returns {number | Promise<number>} How many bytes it got.
 */
function fill(descriptor, piece, at) {
  if (piece.length <= SMALL_BYTES && performance.now() - lastTurn < TURN_MS) {
    return readSync(descriptor, piece, 0, piece.length, at);
  }
  return new Promise((done, fail) =>
    read(descriptor, piece, 0, piece.length, at, (error, count) => {
      lastTurn = performance.now();
      if (error) fail(error);
      else done(count);
    }),
  );
}

/**
 * @param {number} descriptor
 * @param {string} label
 * @param {number} size
 * @returns {Source}
 */
export function descriptorSource(descriptor, label, size) {
  /** @type {Uint8Array[]} */
  const spares = [];
  return {
    label,
    size,
    async read(start, wantedEnd, sink) {
      const end = Math.min(wantedEnd, size);
      if (start >= end) return;
      const length = Math.min(PIECE_BYTES, end - start);
      const spare = spares.pop();
      const buffer = spare && spare.length >= length ? spare : new Uint8Array(length);
      for (let at = start; at < end;) {
        const piece = buffer.subarray(0, Math.min(length, end - at));
        let count;
        try {
          count = await fill(descriptor, piece, at);
        } catch (cause) {
          throw systemFailure(`read ${label}`, cause);
        }
        if (count === 0) throw changed(label);
        await sink(piece.subarray(0, count));
        at += count;
      }
      spares.push(buffer);
    },
  };
}

/**
 * @param {string} location A path, or a `file:` URL.
 * @returns {Source}
 */
function pathSource(location) {
  const label = quote(location);
  // Until the file is found, this may be a URL that lacks its scheme.
  const seeking = `read ${quoteLocation(location)}`;
  const path = attempt(seeking, () => resolvePath(location));
  const opened = attempt(seeking, () => statSync(path));
  if (!opened.isFile()) {
    const kind = opened.isDirectory() ? 'a folder' : 'a pipe or device';
    throw failure('DLW_IO', `${label} is ${kind}, not a file`);
  }
  /** @type {NonNullable<Source['hold']>} */
  const hold = async (work) => {
    const descriptor = attempt(`read ${label}`, () => openSync(path, 'r'));
    const requireUnchanged = () => {
      const now = attempt(`read ${label}`, () => fstatSync(descriptor));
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
