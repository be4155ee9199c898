/**
 * Calls `call` at an abort, or at once after one. A signal gets one listener, however many follow it, since Node warns of
 * more than ten.
 * @param {AbortSignal} signal
 * @param {() => void} call
 * @returns {() => void} Stops following.
 */
export function onAbort(signal: AbortSignal, call: () => void): () => void;
/**
 * Settles as `promise` does, or at an abort, which a caller's own `fetch` may not notice.
 * @template Result
 * @param {Promise<Result>} promise
 * @param {AbortSignal} signal
 * @returns {Promise<Result>}
 */
export function untilAborted<Result>(promise: Promise<Result>, signal: AbortSignal): Promise<Result>;
/**
 * @param {number} ms
 * @param {AbortSignal} signal
 */
export function sleep(ms: number, signal: AbortSignal): Promise<void>;
