/** The start of a file, where its header is. */
import { failure } from '../errors.js';
import { readRange } from './task.js';

/** @import { Source } from './source.js' */
/** @import { Transfer } from './task.js' */

/** Most headers fit, so most files open in one request. */
const FIRST_BYTES = 65536;

/** Files that are often given by mistake, by how they start as Latin-1. */
const STRANGERS = /** @type {const} */ ([
  [
    /^(\xef\xbb\xbf)?version https:\/\/(git-lfs|hawser)/,
    "a Git LFS pointer: fetch the real file with 'git lfs pull', or use its download URL",
  ],
  [
    /^(\xef\xbb\xbf)?\s*<(!doctype|!--|html|head|body|title|h1|meta)/i,
    "an HTML page, such as an error or a sign-in page: use the file's download URL",
  ],
  [/^(\xef\xbb\xbf)?\s*<\?xml/, 'an XML document, such as an error from a storage service'],
  [
    /^PK(\x03\x04|\x05\x06)/,
    'a zip archive (an .npz or a PyTorch checkpoint): unzip an .npz, or convert a checkpoint to safetensors',
  ],
  [/^GGUF/, 'a GGUF file, which this library does not read'],
  [/^\x93NUMPY/, 'a NumPy .npy file: use openNpy()'],
  [/^[^]{4}\0{4}\s*\{/, 'a safetensors file: use openSafetensors()'],
  [
    /^\x80[\x02-\x05][^\0]{2}/,
    'a Python pickle, such as an old PyTorch checkpoint: convert it to safetensors',
  ],
  [/^\x89HDF/, 'an HDF5 file, which this library does not read'],
  [/^\x1f\x8b\x08[^]{5}[^{]/, 'a gzip file: decompress it first'],
  [/^(\xff\xfe|\xfe\xff)[^]?\0/, 'UTF-16 text: save it as UTF-8'],
  [/^(\xef\xbb\xbf)?\s*\{\s*"/, 'JSON: a shard index opens by a path or URL that ends in .json'],
]);

export class Head {
  /** As much as has been read. */
  bytes = new Uint8Array();

  /**
   * @param {Source} source
   * @param {Transfer} transfer
   */
  constructor(source, transfer) {
    this.source = source;
    this.transfer = transfer;
  }

  /**
   * Reads on to byte `end`, or to the file's end. Memory grows with what really arrives.
   * @param {number} [end]
   */
  async extend(end = FIRST_BYTES) {
    const start = this.bytes.length;
    if (start >= end) return this;
    const { onProgress } = this.transfer;
    /** @type {Transfer} */
    const transfer = {
      ...this.transfer,
      onProgress: ({ loaded, total }) =>
        onProgress?.({ loaded: start + loaded, total: start + total }),
    };
    let buffer = this.bytes;
    /** @type {(chunk: Uint8Array, offset: number) => void} */
    const append = (chunk, offset) => {
      const needed = start + offset + chunk.length;
      if (needed > buffer.length) {
        const larger = new Uint8Array(Math.min(end, this.source.size ?? 2 * needed));
        larger.set(buffer);
        buffer = larger;
      }
      buffer.set(chunk, start + offset);
    };
    const count = await readRange(this.source, start, end, append, transfer);
    this.bytes = buffer.subarray(0, start + count);
    return this;
  }

  /**
   * The header's bytes, from `start` to `end`.
   * @param {number} start
   * @param {number} end
   */
  async take(start, end) {
    if (end <= (this.source.size ?? end)) await this.extend(end);
    if (end <= this.bytes.length) return this.bytes.subarray(start, end);
    throw this.malformed(
      `is truncated: it has ${this.source.size ?? this.bytes.length} bytes, and its header needs ${end}`,
    );
  }

  /**
   * Checks the file's size against its header's. Where a server hides it, the last byte tells.
   * @param {number} expected
   * @param {boolean} mayBeLonger
   */
  async requireSize(expected, mayBeLonger) {
    const { source } = this;
    let { size } = source;
    if (size === undefined && !source.ignoresRanges) {
      size =
        expected -
        1 +
        (await readRange(source, expected - 1, expected + 1, () => {}, {
          ...this.transfer,
          onProgress: undefined,
        }));
    }
    if (size === undefined || size === expected || (size > expected && mayBeLonger)) return;
    const problem = size < expected ? 'is truncated' : 'has trailing bytes';
    const actual = source.size ?? (size < expected ? 'fewer' : 'more');
    throw this.malformed(
      `${problem}: its header describes ${expected} bytes, and it has ${actual}`,
    );
  }

  /** The first bytes, a character for each. */
  get signature() {
    return String.fromCharCode(...this.bytes.subarray(0, 256));
  }

  /**
   * @param {string} problem It follows the file's name.
   * @param {ErrorOptions} [options]
   * @returns {Error}
   */
  malformed(problem, options) {
    return failure('DLW_FORMAT', `${this.source.label} ${problem}`, options);
  }

  /**
   * For a file that does not start as it should: says what it is instead, if that is known.
   * @param {string} expected
   * @param {string} reason
   * @returns {Error}
   */
  stranger(expected, reason) {
    if (this.bytes.length === 0) return this.malformed(`is empty, not ${expected}`);
    const found = STRANGERS.find(
      ([pattern, text]) => !text.startsWith(expected) && pattern.test(this.signature),
    );
    return this.malformed(
      found ? `is not ${expected}, but ${found[1]}` : `is not ${expected}: ${reason}`,
    );
  }
}
