/** JSON for values that JSON's numbers cannot hold, which become strings. */
import { isTypedArray } from '../arguments.js';

/**
 * @param {string} _key
 * @param {unknown} value
 */
function exactly(_key, value) {
  if (isTypedArray(value)) return [...value];
  if (typeof value !== 'number' && typeof value !== 'bigint') return value;
  const fits = typeof value === 'bigint' ? Number.isSafeInteger : Number.isFinite;
  return fits(Number(value)) ? Number(value) : String(value);
}

/**
 * @param {unknown} value
 * @param {number} [indent]
 */
export function toJson(value, indent) {
  return JSON.stringify(value, exactly, indent);
}

/**
 * A value of a file's metadata, as text.
 * @param {unknown} value
 */
export function toText(value) {
  return typeof value === 'object' ? toJson(value) : String(value);
}
