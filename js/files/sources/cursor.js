/** For reading a source that ignores ranges in many steps, without starting over at each. */
import { readRange } from './transfer.js';

/** @import { Source } from './source.js' */
/** @import { Transfer } from './transfer.js' */

/** One read to a source's end, which moves on only as its bytes are asked for. */
class Pass {
  #controller = new AbortController();
  #chunks;
  /** @type {Uint8Array} What has come from `at` on. */
  #ahead = new Uint8Array();

  /**
   * @param {Source} source
   * @param {number} start
   * @param {Transfer} transfer
   */
  constructor(source, start, transfer) {
    this.source = source;
    this.at = start;
    /** @type {TransformStream<Uint8Array, Uint8Array>} */
    const { readable, writable } = new TransformStream();
    const writer = writable.getWriter();
    this.#chunks = readable.getReader();
    const end = source.size ?? Number.MAX_SAFE_INTEGER;
    const { signal } = this.#controller;
    readRange(source, start, end, (chunk) => writer.write(new Uint8Array(chunk)), {
      ...transfer,
      signal,
    })
      .then(() => writer.close())
      .catch((error) => writer.abort(error));
  }

  /**
   * @param {number} start At or after `at`.
   * @param {number} end
   * @param {(chunk: Uint8Array) => unknown} sink
   */
  async read(start, end, sink) {
    while (this.at < end) {
      const chunk = this.#ahead.length > 0 ? this.#ahead : (await this.#chunks.read()).value;
      if (!chunk) return;
      const passed = chunk.subarray(0, end - this.at);
      const wanted = passed.subarray(Math.max(start - this.at, 0));
      this.#ahead = chunk.subarray(passed.length);
      this.at += passed.length;
      if (wanted.length > 0) await sink(wanted);
    }
  }

  close() {
    this.#controller.abort();
    this.#chunks.cancel().catch(() => {}); // a failure has reached `read`, or lay past what was wanted
  }
}

/** Keeps its place in one source at a time. Its reads must not overlap. */
export class Cursor {
  /** @type {Pass | undefined} */
  #pass;

  /**
   * @param {Source} source
   * @returns {Source}
   */
  over(source) {
    if (!source.ignoresRanges) return source;
    const { label, size } = source;
    /** @type {Source['read']} */
    const read = (start, end, sink, transfer) => {
      if (this.#pass?.source !== source || start < this.#pass.at) {
        this.close();
        this.#pass = new Pass(source, start, transfer);
      }
      return this.#pass.read(start, end, sink);
    };
    return { label, size, ignoresRanges: true, read };
  }

  close() {
    this.#pass?.close();
    this.#pass = undefined;
  }
}
