/**
 * Maps items, a few at a time. The first failure aborts the transfer, and the rest are waited for.
 * @template Item, Result
 * @param {readonly Item[]} items
 * @param {(item: Item, i: number) => Promise<Result>} work
 * @param {number} width How many at a time.
 * @param {Transfer} transfer
 */
export function mapAtOnce<Item, Result>(items: readonly Item[], work: (item: Item, i: number) => Promise<Result>, width: number, { signal, abort }: Transfer): Promise<Result[]>;
/** @import { Transfer } from './transfer.js' */
/** As many as a browser's connections to one host. */
export const MOST_AT_ONCE: 6;
/** Runs `MOST_AT_ONCE` jobs at a time, in the order of their coming. */
export class Queue {
    /**
     * @template Result
     * @param {() => Promise<Result>} job
     * @param {AbortSignal} signal It ends the wait for a turn.
     */
    run<Result>(job: () => Promise<Result>, signal: AbortSignal): Promise<Result>;
    #private;
}
import type { Transfer } from './transfer.js';
