/** One call of open or read: its options, its abort and its progress. */
import { failure, invalid, kindOf } from '../../errors.js';
import { onAbort } from './abort.js';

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

export const TRANSFER_KEYS = /** @type {const} */ ([
  'signal',
  'onProgress',
  'fetch',
  'headers',
  'retries',
  'timeout',
]);

/**
 * @param {HeaderList} given
 * @returns {Record<string, string>} With names in lower case.
 */
function toHeaders(given) {
  let headers;
  try {
    headers = Object.fromEntries(new Headers(given));
  } catch (cause) {
    // The value at fault may be a secret, so it is not quoted.
    throw failure('DLW_INVALID', 'headers must be valid HTTP header names and values', { cause });
  }
  if ('range' in headers) throw failure('DLW_INVALID', 'headers cannot have a Range: reads set it');
  return headers;
}

/**
 * @param {Partial<Record<keyof OpenOptions, unknown>>} options
 * @param {Settings} inherited
 */
export function toSettings(options, inherited) {
  const {
    signal,
    onProgress,
    fetch = inherited.fetch,
    headers,
    retries = inherited.retries,
    timeout = inherited.timeout,
  } = /** @type {OpenOptions} */ (options);
  /** @type {(name: string, value: unknown, isRight: boolean, expected: string) => void} */
  const expect = (name, value, isRight, expected) => {
    if (value !== undefined && !isRight) throw invalid(name, expected, value);
  };
  expect('signal', signal, kindOf(signal) === 'AbortSignal', 'an AbortSignal');
  expect('onProgress', onProgress, typeof onProgress === 'function', 'a function');
  expect('fetch', fetch, typeof fetch === 'function', 'a function');
  expect('retries', retries, Number.isInteger(retries) && Number(retries) >= 0, 'a whole number');
  expect('timeout', timeout, typeof timeout === 'number' && timeout > 0, 'a positive number');
  /** @type {Settings} */
  const settings = { ...inherited, fetch, retries, timeout };
  if (headers !== undefined) settings.headers = { ...inherited.headers, ...toHeaders(headers) };
  return { settings, signal, onProgress };
}

/**
 * Runs `work` under `controller`, which also follows the caller's signal meanwhile.
 * @template Result
 * @param {ReturnType<typeof toSettings>} options
 * @param {AbortController} controller
 * @param {(transfer: Transfer) => Promise<Result>} work
 */
export async function runTransfer({ settings, signal, onProgress }, controller, work) {
  const leave = signal && onAbort(signal, () => controller.abort(signal.reason));
  let loaded = 0;
  try {
    controller.signal.throwIfAborted();
    return await work({
      ...settings,
      signal: controller.signal,
      abort: (reason) => controller.abort(reason),
      advance(count, left) {
        loaded += count;
        onProgress?.({ loaded, total: loaded + left });
      },
    });
  } finally {
    leave?.();
  }
}

/**
 * Reads a range into `sink`, which is awaited, and never called after an abort.
 * @param {Source} source
 * @param {number} start
 * @param {number} end
 * @param {(chunk: Uint8Array, offset: number) => unknown} sink
 * @param {Transfer} transfer
 * @returns {Promise<number>} How many bytes there were.
 */
export async function readRange(source, start, end, sink, transfer) {
  const { signal } = transfer;
  let count = 0;
  /** @param {Uint8Array} chunk */
  const receive = (chunk) => {
    signal.throwIfAborted();
    count += chunk.length;
    return sink(chunk, count - chunk.length);
  };
  signal.throwIfAborted();
  await source.read(start, end, receive, transfer);
  signal.throwIfAborted();
  return count;
}

/**
 * Reads from the `size` bytes at `base` in a source, as if they were a file.
 * @param {Source} source
 * @param {number} base
 * @param {number} size
 * @param {Parameters<Source['read']>} range
 */
export function readWindow(source, base, size, ...[start, end, sink, transfer]) {
  return source.read(base + Math.min(start, size), base + Math.min(end, size), sink, transfer);
}
