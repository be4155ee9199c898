/** Passes lists, text and errors between JS and C. src/wasm/exchange.h is the other side. */
import { escapeControls, failure } from '../errors.js';
import { dlw_exchange, DLW_MAX_INTEGERS, dlw_status } from '../generated/core.js';
import { maxMemoryBytes, runtime } from './module.js';

/** C's DLW_OPEN. */
export const OPEN = -(2 ** 63);

/** The word at which the integers start. They end `words`, so a write past them does nothing. */
export const INTEGERS = dlw_exchange.integers / 4;

/**
 * Writes an `int64_t`, without the cost of a BigInt.
 * @param {Int32Array} words
 * @param {number} at
 * @param {number} value
 */
export function putInteger(words, at, value) {
  words[at] = value;
  words[at + 1] = Math.floor(value / 2 ** 32);
}

/**
 * @param {number} low
 * @param {number} high
 */
function joinWords(low, high) {
  const value = high * 2 ** 32 + (low >>> 0);
  if (Number.isSafeInteger(value)) return value;
  // C limits all else: only a view of a meta tensor gets this far, and it holds no storage.
  throw failure('DLW_OVERFLOW', `an offset or stride of about ${value} is past 2^53 - 1`);
}

/**
 * @param {Int32Array} words
 * @param {number} at
 */
export function takeInteger(words, at) {
  const low = words[at];
  return words[at + 1] === low >> 31 ? low : joinWords(low, words[at + 1]);
}

/**
 * Passes a name. One that is too long to be valid is cut short.
 * @param {string} name
 */
export function putName(name) {
  runtime().name.set(new TextEncoder().encode(`${escapeControls(name.slice(0, 42))}\0`));
}

/** @param {Uint8Array} text */
function decode(text) {
  return new TextDecoder().decode(text.slice(0, text.indexOf(0)));
}

export function takeName() {
  return decode(runtime().name);
}

/** @param {number} status */
function errorOf(status) {
  const [name] = Object.entries(dlw_status).find(([, value]) => value === status) ?? [''];
  const code = /** @type {import('../errors.js').ErrorCode} */ (`DLW_${name.toUpperCase()}`);
  const advice =
    code === 'DLW_NO_MEMORY'
      ? ` (liveBytes ${runtime().core.live_bytes()}, maxMemory ${maxMemoryBytes()}). Tensors are ` +
        'collected only between tasks: in a loop that never yields, use dispose() or scope()'
      : '';
  return failure(code, decode(runtime().message) + advice);
}

/** @param {number} status What an export returned. */
export function check(status) {
  if (status !== 0) throw errorOf(status);
}

/**
 * Passes a list of integers. C refuses one that is too long by its length alone.
 * @param {readonly number[]} list From `toIntegers`, and never a caller's own.
 * @param {number} [at] Where in the integers it starts.
 * @returns {number} Its length.
 */
export function putIntegers(list, at = 0) {
  const { words } = runtime();
  for (let i = 0; i < list.length && at + i < DLW_MAX_INTEGERS; i++) {
    putInteger(words, INTEGERS + 2 * (at + i), list[i]);
  }
  return list.length;
}
