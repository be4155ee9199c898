/** What a format reads a file's metadata through: a buffered window that can move anywhere. */
import { failure, quote } from '../errors.js';
import { DLW_MAX_NDIM } from '../generated/core/exchange.js';
import { allocateBytes } from '../tensor/to-bytes.js';
import { Tensor } from '../tensor/tensor.js';
import { describeWrongKind } from './formats/file-kinds.js';
import { mapAtOnce } from './sources/queue.js';
import { readRange } from './sources/transfer.js';

/** @import { Source } from './sources/source.js' */
/** @import { Transfer } from './sources/transfer.js' */

/** Most headers fit, so most files open in one request. */
const FIRST_BYTES = 2 ** 16;
const MOST_AHEAD_BYTES = 2 ** 20;
/** Of the kinds of file that are known, tar has its mark farthest in. */
const SIGNATURE_BYTES = 264;
/** Linux allows no longer path. */
const MAX_PATH_CHARACTERS = 4096;
const FILES_AT_ONCE = 4;

export class Reader {
  #start = 0;
  /** @type {Uint8Array} */
  #bytes = new Uint8Array();
  /** How many bytes were read in sequence, up to the window's end. */
  #run = 0;
  /** The first bytes, a character for each. */
  signature = '';

  /**
   * @param {Source} source
   * @param {Transfer} transfer
   */
  constructor(source, transfer) {
    this.source = source;
    this.label = source.label;
    this.transfer = transfer;
  }

  /**
   * A reader with its signature.
   * @param {Source} source
   * @param {Transfer} transfer
   */
  static async open(source, transfer, firstBytes = FIRST_BYTES) {
    const reader = new Reader(source, transfer);
    const first = await reader.peek(0, firstBytes, 0);
    reader.signature = String.fromCharCode(...first.subarray(0, SIGNATURE_BYTES));
    return reader;
  }

  /**
   * A reader of another source, in the same call.
   * @param {Source} source
   * @param {number} [firstBytes]
   */
  open(source, firstBytes) {
    return Reader.open(source, this.transfer, firstBytes);
  }

  /**
   * Memory grows with what the file really has.
   * @param {Uint8Array} kept The bytes from `start` that are at hand.
   * @param {number} start
   * @param {number} end
   */
  async #extend(kept, start, end) {
    const { source, transfer } = this;
    let buffer = kept;
    /** @type {(chunk: Uint8Array, offset: number) => void} */
    const append = (chunk, offset) => {
      const needed = kept.length + offset + chunk.length;
      const most = Math.min(end, source.size ?? end) - start;
      if (needed > buffer.length) {
        const larger = allocateBytes(source.size ? most : Math.min(most, 2 * needed));
        larger.set(buffer);
        buffer = larger;
      }
      buffer.set(chunk, needed - chunk.length);
      transfer.advance(chunk.length, most - needed);
    };
    const count = await readRange(source, start + kept.length, end, append, transfer);
    return buffer.subarray(0, kept.length + count);
  }

  /**
   * The bytes from `start`: `length` of them unless the file ends, and any more that are at hand.
   * @param {number} start
   * @param {number} length
   * @param {number} [ahead] The least to fetch, if anything is. It grows while reading goes on in sequence.
   * @returns {Promise<Uint8Array>} They stay valid.
   */
  async peek(start, length, ahead) {
    const skipped = start - this.#start;
    const isInside = skipped >= 0 && skipped <= this.#bytes.length;
    const kept = this.#bytes.subarray(isInside ? skipped : Infinity);
    if (kept.length >= length || start + kept.length >= (this.source.size ?? Infinity)) return kept;
    const run = isInside ? this.#run : 0;
    ahead ??= Math.min(Math.max(run / 2, FIRST_BYTES), MOST_AHEAD_BYTES);
    const end = start + Math.max(length, kept.length + Math.ceil(ahead));
    const bytes = await this.#extend(kept, start, end);
    this.#start = start;
    this.#bytes = bytes;
    this.#run = run + bytes.length - kept.length;
    return bytes;
  }

  /**
   * Bytes that the file must have.
   * @param {number} start
   * @param {number} end
   */
  async take(start, end, ahead = 0) {
    if (start >= 0 && start <= end && end <= (this.source.size ?? Number.MAX_SAFE_INTEGER)) {
      const bytes = await this.peek(start, end - start, ahead);
      if (bytes.length >= end - start) return bytes.subarray(0, end - start);
    }
    const size = this.source.size ?? 'fewer';
    throw this.malformed(`is truncated: its metadata needs ${end} bytes, and it has ${size}`);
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
      const last = expected - 1;
      size = last + (await readRange(source, last, last + 2, () => {}, this.transfer));
    }
    if (size === undefined || size === expected || (size > expected && mayBeLonger)) return;
    const problem = size < expected ? 'is truncated' : 'has trailing bytes';
    const actual = source.size ?? (size < expected ? 'fewer' : 'more');
    throw this.malformed(
      `${problem}: its header describes ${expected} bytes, and it has ${actual}`,
    );
  }

  /**
   * A file must not lead out of its folder, on any system.
   * @param {unknown} path That this file names.
   * @returns {string[]} Its folders and its name.
   */
  requireInside(path) {
    const isPath = typeof path === 'string' && path.length <= MAX_PATH_CHARACTERS;
    const parts = isPath ? path.split(/\/+/).filter((part) => part !== '.') : [];
    const isPlain = parts.every((part) => !/^[. ]*$|[\\:\p{Cc}\p{Cs}]/u.test(part));
    if (parts.length > 0 && isPlain) return parts;
    throw this.malformed(
      `names ${quote(path)}, which is not a plain file name in its folder or a subfolder`,
    );
  }

  /**
   * A file that this one names.
   * @param {unknown} path
   */
  async sibling(path) {
    const parts = this.requireInside(path);
    const { source } = this;
    if (source.sibling && source.name !== undefined) return source.sibling(parts);
    throw failure(
      'DLW_IO',
      `${this.label} needs ${quote(path)} beside it: give a path, a URL or a list of Files`,
    );
  }

  /**
   * Maps items a few at a time. The first failure ends the call.
   * @template Item, Result
   * @param {readonly Item[]} items
   * @param {(item: Item, i: number) => Promise<Result>} work
   */
  each(items, work) {
    return mapAtOnce(items, work, FILES_AT_ONCE, this.transfer);
  }

  /**
   * A meta tensor for a layout that the file gives. C checks its sizes.
   * @param {string | undefined} name
   * @param {unknown} shape
   * @param {string} dtype
   * @param {readonly number[]} [strides]
   * @param {number} [offset]
   */
  describe(name, shape, dtype, strides, offset) {
    try {
      const meta = Tensor.meta(/** @type {number[]} */ (shape), dtype, strides && { strides });
      return offset ? meta.asStrided(meta.shape, meta.strides, offset) : meta;
    } catch (cause) {
      const { code, message } = /** @type {Error & {code: string}} */ (cause);
      if (code === 'DLW_UNSUPPORTED') throw cause;
      const problem = `gives ${name === undefined ? 'its array' : quote(name)} a bad shape: ${message}`;
      const hasTooManyAxes = code === 'DLW_OVERFLOW' && Object(shape).length > DLW_MAX_NDIM;
      throw hasTooManyAxes ? failure(code, `${this.label} ${problem}`) : this.malformed(problem);
    }
  }

  /**
   * @param {string} problem It follows the file's name.
   * @param {ErrorOptions} [options]
   * @returns {Error}
   */
  malformed(problem, options) {
    return failure('DLW_FORMAT', `${this.label} ${problem}`, options);
  }

  /**
   * @param {string} things
   * @param {number} limit
   */
  overLimit(things, limit) {
    return this.malformed(`has more than ${limit} ${things}, which is the limit`);
  }

  /**
   * @param {string} problem It follows the file's name.
   * @returns {Error}
   */
  unsupported(problem) {
    return failure('DLW_UNSUPPORTED', `${this.label} ${problem}`);
  }

  /**
   * For a file that does not start as it should: says what it is instead, if that is known.
   * @param {string} [expected] Without it, every format has been tried.
   * @param {string} [reason]
   * @returns {Error}
   */
  wrongKind(expected, reason) {
    return this.malformed(describeWrongKind(this.signature, expected, reason));
  }
}
