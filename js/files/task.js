/** One call of open or read: its options, its abort and its progress. */
import { toOptions } from '../arguments.js';
import { invalid } from '../errors.js';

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
export function toTransferOptions(options, moreKeys) {
  const given = toOptions(options, ['signal', 'onProgress', 'fetch', ...moreKeys]);
  for (const key of /** @type {const} */ (['onProgress', 'fetch'])) {
    if (given[key] !== undefined && typeof given[key] !== 'function') {
      throw invalid(key, 'a function', given[key]);
    }
  }
  if (given.signal !== undefined && !(given.signal instanceof AbortSignal)) {
    throw invalid('signal', 'an AbortSignal', given.signal);
  }
  return /** @type {TransferOptions & Partial<Record<Key, unknown>>} */ (given);
}

/**
 * Runs `work` under `controller`, which also follows the caller's signal meanwhile.
 * @template Result
 * @param {TransferOptions} options
 * @param {AbortController} controller
 * @param {(transfer: Transfer) => Promise<Result>} work
 */
export async function runTransfer({ signal, onProgress, fetch }, controller, work) {
  const abort = () => controller.abort(signal?.reason);
  signal?.throwIfAborted();
  signal?.addEventListener('abort', abort);
  try {
    return await work({ signal: controller.signal, onProgress, fetch });
  } finally {
    signal?.removeEventListener('abort', abort);
  }
}

/**
 * Reads a range into `sink`, which is never called after an abort.
 * @param {Source} source
 * @param {number} start
 * @param {number} end
 * @param {(chunk: Uint8Array, offset: number) => void} sink
 * @param {Transfer} transfer
 * @returns {Promise<number>} How many bytes there were.
 */
export async function readRange(source, start, end, sink, transfer) {
  const { signal, onProgress } = transfer;
  let loaded = 0;
  /** @param {Uint8Array} chunk */
  const receive = (chunk) => {
    signal.throwIfAborted();
    sink(chunk, loaded);
    loaded += chunk.length;
    onProgress?.({ loaded, total: Math.min(end, source.size ?? end) - start });
  };
  signal.throwIfAborted();
  await source.read(start, end, receive, transfer);
  signal.throwIfAborted();
  return loaded;
}
