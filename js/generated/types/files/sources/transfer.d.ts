/**
 * @param {Partial<Record<keyof OpenOptions, unknown>>} options
 * @param {Settings} inherited
 */
export function toSettings(options: Partial<Record<keyof OpenOptions, unknown>>, inherited: Settings): {
    settings: Settings;
    signal: AbortSignal | undefined;
    onProgress: ((progress: {
        loaded: number;
        total: number;
    }) => void) | undefined;
};
/**
 * Runs `work` under `controller`, which also follows the caller's signal meanwhile.
 * @template Result
 * @param {ReturnType<typeof toSettings>} options
 * @param {AbortController} controller
 * @param {(transfer: Transfer) => Promise<Result>} work
 */
export function runTransfer<Result>({ settings, signal, onProgress }: ReturnType<typeof toSettings>, controller: AbortController, work: (transfer: Transfer) => Promise<Result>): Promise<Result>;
/**
 * Reads a range into `sink`, which is awaited, and never called after an abort.
 * @param {Source} source
 * @param {number} start
 * @param {number} end
 * @param {(chunk: Uint8Array, offset: number) => unknown} sink
 * @param {Transfer} transfer
 * @returns {Promise<number>} How many bytes there were.
 */
export function readRange(source: Source, start: number, end: number, sink: (chunk: Uint8Array, offset: number) => unknown, transfer: Transfer): Promise<number>;
/**
 * Reads from the `size` bytes at `base` in a source, as if they were a file.
 * @param {Source} source
 * @param {number} base
 * @param {number} size
 * @param {Parameters<Source['read']>} range
 */
export function readWindow(source: Source, base: number, size: number, start: number, end: number, sink: (chunk: Uint8Array) => unknown, transfer: Transfer): Promise<void>;
/** @import { Queue } from './queue.js' */
/** @import { Source } from './source.js' */
/** @typedef {NonNullable<RequestInit['headers']>} HeaderList */
/**
 * Reads inherit `fetch`, `headers`, `retries` and `timeout` from the call that opened the file.
 * @typedef {object} OpenOptions
 * @property {AbortSignal} [signal] An abort rejects with its reason.
 * @property {(progress: {loaded: number, total: number}) => void} [onProgress] In bytes.
 * @property {typeof fetch} [fetch] Replaces the global one.
 * @property {HeaderList} [headers] Sent with each request, such as a token.
 * @property {number} [retries] How often a busy server or a lost connection is tried again: 3.
 * @property {number} [timeout] The milliseconds that a server may send nothing for. No limit by default.
 */
/**
 * What the calls on one file share.
 * @typedef {object} Settings
 * @property {typeof fetch} [fetch]
 * @property {Record<string, string>} [headers]
 * @property {number} [retries]
 * @property {number} [timeout]
 * @property {Queue} requests
 */
/**
 * @typedef {object} Call
 * @property {AbortSignal} signal
 * @property {(reason: unknown) => void} abort
 * @property {(count: number, left: number) => void} advance Reports `count` more bytes, with `left` to come.
 */
/** @typedef {Settings & Call} Transfer */
export const TRANSFER_KEYS: readonly ["signal", "onProgress", "fetch", "headers", "retries", "timeout"];
export type HeaderList = NonNullable<RequestInit["headers"]>;
/**
 * Reads inherit `fetch`, `headers`, `retries` and `timeout` from the call that opened the file.
 */
export type OpenOptions = {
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
     * Replaces the global one.
     */
    fetch?: typeof fetch | undefined;
    /**
     * Sent with each request, such as a token.
     */
    headers?: HeaderList | undefined;
    /**
     * How often a busy server or a lost connection is tried again: 3.
     */
    retries?: number | undefined;
    /**
     * The milliseconds that a server may send nothing for. No limit by default.
     */
    timeout?: number | undefined;
};
/**
 * What the calls on one file share.
 */
export type Settings = {
    fetch?: typeof fetch | undefined;
    headers?: Record<string, string> | undefined;
    retries?: number | undefined;
    timeout?: number | undefined;
    requests: Queue;
};
export type Call = {
    signal: AbortSignal;
    abort: (reason: unknown) => void;
    /**
     * Reports `count` more bytes, with `left` to come.
     */
    advance: (count: number, left: number) => void;
};
export type Transfer = Settings & Call;
import type { Source } from './source.js';
import type { Queue } from './queue.js';
