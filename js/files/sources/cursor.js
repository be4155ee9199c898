/** For reading sources that ignore ranges in many steps, in any order, in at most two passes each. */
import { readRange } from './transfer.js';

/** @import { Source } from './source.js' */
/** @import { Transfer } from './transfer.js' */

/** @typedef {(source: Source, transfer: Transfer) => Promise<Source>} Copier Its copy can be read anywhere. */

/** One read of a whole source, which moves on only as its bytes are asked for. */
class Pass {
  #controller = new AbortController();
  #chunks;
  /** @type {Uint8Array} What has come from `at` on. */
  #ahead = new Uint8Array();
  at = 0;
  isBusy = false;

  /**
   * @param {Source} source
   * @param {Transfer} transfer
   */
  constructor(source, transfer) {
    this.source = source;
    /** @type {TransformStream<Uint8Array, Uint8Array>} */
    const { readable, writable } = new TransformStream();
    const writer = writable.getWriter();
    this.#chunks = readable.getReader();
    const end = source.size ?? Number.MAX_SAFE_INTEGER;
    const { signal } = this.#controller;
    readRange(source, 0, end, (chunk) => writer.write(new Uint8Array(chunk)), {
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
    this.isBusy = true;
    try {
      while (this.at < end) {
        const chunk = this.#ahead.length > 0 ? this.#ahead : (await this.#chunks.read()).value;
        if (!chunk) return;
        const passed = chunk.subarray(0, end - this.at);
        const wanted = passed.subarray(Math.max(start - this.at, 0));
        this.#ahead = chunk.subarray(passed.length);
        this.at += passed.length;
        if (wanted.length > 0) await sink(wanted);
      }
    } finally {
      this.isBusy = false;
    }
  }

  /** Goes on until the source's read has ended, and with it the checks that follow its last byte. */
  finish() {
    return this.read(Infinity, Infinity, () => {});
  }

  close() {
    this.#controller.abort();
    this.#chunks.cancel().catch(() => {}); // a failure has reached `read`, or lay past what was wanted
  }
}

/** Follows reads that go forwards through one source after another. Any other read is from a copy. */
export class Cursor {
  #copy;
  #finishes;
  /** @type {Pass | undefined} */
  #pass;
  /** @type {WeakSet<Source>} */
  #visited = new WeakSet();
  /** @type {WeakMap<Source, Promise<Source>>} */
  #copies = new WeakMap();

  /**
   * @param {Copier} copy
   * @param {{finishes: boolean}} options Whether a source is read to its end before it is left.
   */
  constructor(copy, { finishes }) {
    this.#copy = copy;
    this.#finishes = finishes;
  }

  /**
   * As `source.read`.
   * @param {Source} source
   * @param {Parameters<Source['read']>} range
   */
  async read(source, ...range) {
    const [start, end, sink, transfer] = range;
    let copy = this.#copies.get(source);
    const pass = this.#pass;
    if (!copy && !pass?.isBusy) {
      if (pass?.source === source && start >= pass.at) return pass.read(start, end, sink);
      if (!this.#visited.has(source)) {
        this.#visited.add(source);
        if (this.#finishes) await this.finish();
        this.close();
        this.#pass = new Pass(source, transfer);
        return this.#pass.read(start, end, sink);
      }
      if (pass?.source === source) this.close();
    }
    this.#copies.set(source, (copy ??= this.#copy(source, transfer)));
    return (await copy).read(...range);
  }

  async finish() {
    await this.#pass?.finish();
  }

  close() {
    this.#pass?.close();
    this.#pass = undefined;
  }
}
