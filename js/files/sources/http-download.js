/** A range on its way. It outlives a request, so that the next one goes on where that one stopped. */

/** @import { Transfer } from './transfer.js' */

const TAIL_BYTES = 64;

export class Download {
  /** @type {number[]} The bytes just before `at`. */
  #tail = [];
  #isTailDoubted = false;
  #sink;
  /** The most bytes to ask for at once. */
  most = Infinity;

  /**
   * @param {number} start
   * @param {number} end
   * @param {(chunk: Uint8Array) => unknown} sink
   * @param {Transfer} transfer
   */
  constructor(start, end, sink, transfer) {
    this.at = start;
    this.end = end;
    this.#sink = sink;
    this.transfer = transfer;
  }

  /** Where the next request starts. */
  get start() {
    return this.#isTailDoubted ? this.at - this.#tail.length : this.at;
  }

  /** Has the next request ask for the last bytes again. */
  doubtTail() {
    this.#isTailDoubted = true;
  }

  /**
   * @param {Uint8Array} chunk
   * @param {number} at Where in the file it claims to be.
   * @returns {string | undefined} The objection, if it differs from the last bytes that came before.
   */
  testTail(chunk, at) {
    if (at >= this.at) return undefined;
    const first = this.at - this.#tail.length - at;
    const isSame = this.#tail.every((byte, i) => (chunk[first + i] ?? byte) === byte);
    return isSame ? undefined : 'the server gave other bytes when it was asked again';
  }

  /** @param {Uint8Array} bytes Those at `at`. */
  accept(bytes) {
    this.#tail = [...this.#tail, ...bytes.subarray(-TAIL_BYTES)].slice(-TAIL_BYTES);
    this.#isTailDoubted = false;
    this.at += bytes.length;
    return this.#sink(bytes);
  }
}
