/** Limits on how much runs at once. */
import { untilAborted } from './abort.js';

/** @import { Transfer } from './transfer.js' */

/** As many as a browser's connections to one host. */
export const MOST_AT_ONCE = 6;

/** Runs `MOST_AT_ONCE` jobs at a time, in the order of their coming. */
export class Queue {
  #free = MOST_AT_ONCE;
  /** @type {(() => void)[]} The latest last. */
  #arrived = [];
  /** @type {(() => void)[]} The earliest last, since `shift` is slow on a long array. */
  #due = [];

  #pass = () => {
    if (this.#due.length === 0) this.#due = this.#arrived.splice(0).reverse();
    const next = this.#due.pop();
    if (next) next();
    else this.#free++;
  };

  /**
   * @template Result
   * @param {() => Promise<Result>} job
   * @param {AbortSignal} signal It ends the wait for a turn.
   */
  async run(job, signal) {
    /** @type {Promise<void> | undefined} */
    let turn;
    if (this.#free > 0) this.#free--;
    else turn = new Promise((resolve) => this.#arrived.push(resolve));
    try {
      await (turn && untilAborted(turn, signal));
      signal.throwIfAborted();
      return await job();
    } finally {
      if (turn) turn.then(this.#pass);
      else this.#pass();
    }
  }
}

/**
 * Maps items, a few at a time. The first failure aborts the transfer, and the rest are waited for.
 * @template Item, Result
 * @param {readonly Item[]} items
 * @param {(item: Item, i: number) => Promise<Result>} work
 * @param {number} width How many at a time.
 * @param {Transfer} transfer
 */
export async function mapAtOnce(items, work, width, { signal, abort }) {
  /** @type {Result[]} */
  const results = [];
  let next = 0;
  const drain = async () => {
    while (next < items.length && !signal.aborted) {
      const i = next++;
      results[i] = await work(items[i], i);
    }
  };
  await Promise.all(items.slice(0, width).map(() => drain().catch(abort)));
  signal.throwIfAborted();
  return results;
}
