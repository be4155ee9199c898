/** The numbers among the options. C reads 0 as "the default", so a caller's own 0 ends here. */
import { isInteger, toFinite, toInteger } from '../arguments.js';
import { failure, invalid, quote } from '../errors.js';
import { DLW_MAX_SAMPLE_RATE } from '../generated/audio/samples.js';

/**
 * @param {unknown} value
 * @param {string} name
 */
export function toCount(value, name) {
  if (isInteger(value) && value >= 1) return toInteger(value, name, 'DLW_RANGE');
  throw invalid(name, 'an integer of at least 1', value);
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function toRate(value, name) {
  const expected = `a sample rate, an integer from 1 to ${DLW_MAX_SAMPLE_RATE}`;
  if (!isInteger(value) || value < 1) throw invalid(name, expected, value);
  if (value <= DLW_MAX_SAMPLE_RATE) return Number(value);
  throw failure('DLW_RANGE', `${name} must be ${expected}, not ${quote(value)}`);
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function toPositive(value, name) {
  const number = toFinite(value, name);
  if (number > 0) return number;
  throw invalid(name, 'above 0', value);
}

/**
 * An option that may be absent.
 * @template {string} Key
 * @param {Partial<Record<Key, unknown>>} options
 * @param {Key} key
 * @param {(value: unknown, name: string) => number} convert
 */
export function optional(options, key, convert) {
  return options[key] === undefined ? undefined : convert(options[key], key);
}
