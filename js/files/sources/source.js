/** Where a file's bytes come from. */
import { isBytes, toBytes } from '../../arguments.js';
import { failure, invalid } from '../../errors.js';
import { HttpSource } from './http.js';
import { isUrl, quoteLocation } from './location.js';
import { blobSource, bytesSource } from './memory.js';

/** @import { Transfer } from './transfer.js' */

/** @typedef {Blob | ArrayBufferLike | ArrayBufferView | URL | string} FileSource */
/** @typedef {FileSource | ArrayLike<Blob>} FileSources One file, or an array or FileList with the Files of one model. */
/**
 * @typedef {object} Source
 * @property {string} label For messages.
 * @property {number | undefined} size A server may not tell.
 * @property {(start: number, end: number, sink: (chunk: Uint8Array) => unknown, transfer: Transfer) => Promise<void>} read
 *   Gives `sink` the bytes in order, and fewer only if the file ends. It awaits `sink`, and a chunk
 *   is valid until then. The bytes count as right only once this resolves: some checks follow the last.
 * @property {boolean} [ignoresRanges] Reading late bytes means reading all before them.
 * @property {number} [gapBytes] How many unwanted bytes cost as much as one more `read`.
 * @property {<Result>(work: (source: Source) => Promise<Result>) => Promise<Result>} [hold]
 *   Lends `work` the same source in a form that is cheaper to read many times.
 * @property {(transfer: Transfer) => Promise<void>} [findSize] Sets `size`, if a server can be made to tell.
 * @property {(options?: {fillsGaps?: boolean}) => Steps} [inSteps] For a source whose checksum only a
 *   whole read can check. With `fillsGaps`, reads that go through it in order may leave small gaps.
 * @property {{source: Source, replace: (source: Source) => Source}} [inner] What it is decoded from, if
 *   other sources share that. `replace` gives the same source over another way to those bytes.
 * @property {string} [path] Of a file on disk.
 * @property {string} [name] The file's name, without its folder.
 * @property {(path: string[]) => Source | Promise<Source>} [sibling] A file under the same folder.
 */
/**
 * @typedef {object} Steps
 * @property {Source} source Its reads count together towards the checksum.
 * @property {(transfer: Transfer) => Promise<void>} finish Reads what they left out, and checks.
 */

/** @param {string} location */
async function locationSource(location) {
  if (!isUrl(location) && globalThis.process?.versions?.node) {
    const { localSource } = await import('#path-source');
    if (localSource) return localSource(location);
    throw failure(
      'DLW_UNSUPPORTED',
      `a browser build cannot read the path ${quoteLocation(location)}`,
    );
  }
  try {
    return new HttpSource(
      new URL(location, globalThis.document?.baseURI ?? globalThis.location?.href),
    );
  } catch (cause) {
    throw failure('DLW_INVALID', `${quoteLocation(location)} is not a URL`, { cause });
  }
}

/**
 * By its members, since a Blob may come from another realm or from a DOM for tests.
 * @param {unknown} value
 * @returns {value is File}
 */
export function isBlob(value) {
  const { size, slice, type } = Object(value);
  return typeof size === 'number' && typeof slice === 'function' && typeof type === 'string';
}

/**
 * @param {unknown} source
 * @returns {Promise<Source>}
 */
export async function toSource(source) {
  if (typeof source === 'string' || Object(source).searchParams) {
    return locationSource(String(source));
  }
  if (isBytes(source)) return bytesSource(toBytes(source, 'the source'), 'the buffer');
  if (isBlob(source)) return blobSource(source);
  throw invalid('the source', 'a Blob, a buffer, a URL or a path', source);
}
