/** Passes lists, text and errors between JS and C. src/wasm/exchange.h is the other side. */
import { toList } from '../arguments.js';
import { escapeControls, failure } from '../errors.js';
import { maxMemoryBytes, runtime } from './module.js';

/** C's DLW_OPEN. */
export const OPEN = -Infinity;

/** By `dlw_status`, from 1. */
const CODES = /** @type {const} */ ([
  'DLW_INVALID',
  'DLW_RANGE',
  'DLW_OVERFLOW',
  'DLW_NO_MEMORY',
  'DLW_LAYOUT',
  'DLW_NO_DATA',
  'DLW_READ_ONLY',
  'DLW_UNSUPPORTED',
]);

/**
 * Passes a name. One that is too long to be valid is cut short.
 * @param {string} name
 */
export function putText(name) {
  runtime().text.set(new TextEncoder().encode(`${escapeControls(name.slice(0, 42))}\0`));
}

export function takeText() {
  const { text } = runtime();
  return new TextDecoder().decode(text.slice(0, text.indexOf(0)));
}

/** @param {number} status */
function errorOf(status) {
  const code = CODES[status - 1];
  const advice =
    code === 'DLW_NO_MEMORY'
      ? ` (liveBytes ${runtime().core.live_bytes()}, maxMemory ${maxMemoryBytes()}). Tensors are ` +
        'collected only between tasks: in a loop that never yields, use dispose() or scope()'
      : '';
  return failure(code, takeText() + advice);
}

/** @param {number} status What an export returned. */
export function check(status) {
  if (status !== 0) throw errorOf(status);
}

/**
 * Passes a list of integers. C refuses one that is too long by its length alone.
 * @param {unknown} value
 * @param {string} name What the caller calls the list.
 * @param {string} itemName
 * @param {(item: unknown, name: string) => number} convert
 * @param {number} [at] Where in the numbers it starts.
 * @returns {number} Its length.
 */
export function putList(value, name, itemName, convert, at = 0) {
  const list = toList(value, name);
  const { numbers } = runtime();
  const count = Math.min(list.length, numbers.length - at);
  for (let i = 0; i < count; i++) numbers[at + i] = convert(list[i], itemName);
  return Math.min(list.length, 2 ** 30);
}
