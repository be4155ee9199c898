/** Parsing a file field by field, with no `await` for each field. */

/** @import { Reader } from '../reader.js' */

/** Thrown by a read that passes the bytes at hand. */
const SHORT = Symbol('short');
/** A jump this long passed a tensor's data, and another probably follows soon. */
const JUMP_BYTES = 2 ** 15;
const AFTER_JUMP_BYTES = 2 ** 12;
const MAX_TEXT_BYTES = 2 ** 27;

/** Its reads may only be called inside a step of `repeat` or `once`. */
export class Scanner {
  /** @type {Uint8Array} */
  #bytes = new Uint8Array();
  /** @type {DataView} */
  #view = new DataView(this.#bytes.buffer);
  #base;
  #at = 0;
  #decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  isLittleEndian = true;

  /** @param {Reader} reader */
  constructor(reader, start = 0) {
    this.reader = reader;
    this.#base = start;
  }

  get position() {
    return this.#base + this.#at;
  }

  /**
   * Calls `step` until it gives false. A step that runs out of bytes starts again once they have come,
   * so it must change nothing before its last read.
   * @param {() => boolean} step
   */
  async repeat(step) {
    for (let start = this.#at; ; start = 0) {
      try {
        while (step()) start = this.#at;
        return;
      } catch (error) {
        if (error !== SHORT) throw error;
        await this.#fetch(this.#base + start, this.position);
      }
    }
  }

  /**
   * @template Result
   * @param {() => Result} step
   */
  async once(step) {
    let result;
    await this.repeat(() => {
      result = step();
      return false;
    });
    return /** @type {Result} */ (result);
  }

  /** @param {number} start */
  #bytesAhead(start) {
    // Where each read starts over, doubling keeps the total to twice the file.
    if (this.reader.source.ignoresRanges) return start;
    const hasJumped = start - this.#base - this.#bytes.length > JUMP_BYTES;
    return hasJumped ? AFTER_JUMP_BYTES : undefined;
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  async #fetch(start, end) {
    const { reader } = this;
    const bytes =
      end <= (reader.source.size ?? Number.MAX_SAFE_INTEGER)
        ? await reader.peek(start, end - start, this.#bytesAhead(start))
        : undefined;
    if (!bytes || bytes.length < end - start) {
      throw reader.malformed(`is truncated: it ends before byte ${end}`);
    }
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#base = start;
    this.#at = 0;
  }

  /** @param {number} length */
  #take(length) {
    if ((this.#at += length) > this.#bytes.length) throw SHORT;
    return this.#at - length;
  }

  /**
   * Bytes that a step skips last are never fetched.
   * @param {number} length
   */
  skip(length) {
    this.#at += length;
  }

  /** @param {number} length */
  bytes(length) {
    return this.#bytes.subarray(this.#take(length), this.#at);
  }

  /** @param {number} length In bytes of UTF-8. */
  text(length) {
    if (length > MAX_TEXT_BYTES) throw this.reader.overLimit('bytes in a string', MAX_TEXT_BYTES);
    return this.#decoder.decode(this.bytes(length));
  }

  uint8() {
    return this.#bytes[this.#take(1)];
  }

  uint16() {
    return this.#view.getUint16(this.#take(2), this.isLittleEndian);
  }

  uint32() {
    return this.#view.getUint32(this.#take(4), this.isLittleEndian);
  }

  /** Rounded if it is past 2^53, where no size is valid. */
  uint64() {
    const first = this.uint32();
    const second = this.uint32();
    return this.isLittleEndian ? first + second * 2 ** 32 : first * 2 ** 32 + second;
  }

  bigUint64() {
    return this.#view.getBigUint64(this.#take(8), this.isLittleEndian);
  }

  float32() {
    return this.#view.getFloat32(this.#take(4), this.isLittleEndian);
  }

  float64(isLittleEndian = this.isLittleEndian) {
    return this.#view.getFloat64(this.#take(8), isLittleEndian);
  }
}
