/** @import { Source, Task } from './source.js' */
/**
 * @typedef {object} TransferOptions
 * @property {AbortSignal} [signal] An abort rejects with its reason.
 * @property {(progress: {loaded: number, total: number}) => void} [onProgress] In bytes.
 * @property {typeof fetch} [fetch] Replaces the global one, such as to add a token.
 */
/** @typedef {Task & Pick<TransferOptions, 'onProgress'>} Transfer */
/**
 * @template {string} Key
 * @param {unknown} options
 * @param {Key[]} moreKeys
 * @returns {TransferOptions & Partial<Record<Key, unknown>>}
 */
export function toTransferOptions<Key extends string>(options: unknown, moreKeys: Key[]): TransferOptions & Partial<Record<Key, unknown>>;
/**
 * Runs `work` under `controller`, which also follows the caller's signal meanwhile.
 * @template Result
 * @param {TransferOptions} options
 * @param {AbortController} controller
 * @param {(transfer: Transfer) => Promise<Result>} work
 */
export function runTransfer<Result>({ signal, onProgress, fetch }: TransferOptions, controller: AbortController, work: (transfer: Transfer) => Promise<Result>): Promise<Result>;
/**
 * Reads a range into `sink`, which is never called after an abort.
 * @param {Source} source
 * @param {number} start
 * @param {number} end
 * @param {(chunk: Uint8Array, offset: number) => void} sink
 * @param {Transfer} transfer
 * @returns {Promise<number>} How many bytes there were.
 */
export function readRange(source: Source, start: number, end: number, sink: (chunk: Uint8Array, offset: number) => void, transfer: Transfer): Promise<number>;
export type TransferOptions = {
    /**
     * An abort rejects with its reason.
     */
    signal?: AbortSignal | undefined;
    /**
     * In bytes.
     */
    onProgress?: ((progress: {
        loaded: number;
        total: number;
    }) => void) | undefined;
    /**
     * Replaces the global one, such as to add a token.
     */
    fetch?: typeof fetch | undefined;
};
export type Transfer = Task & Pick<TransferOptions, "onProgress">;
import type { Source } from './source.js';
import type { Task } from './source.js';
