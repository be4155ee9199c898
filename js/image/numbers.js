/** The numbers in an image's options, checked for their JS types. */
import { isList, toInteger, toSize } from '../arguments.js';
import { failure, invalid } from '../errors.js';
import { OPEN } from '../runtime/types.js';

/** @typedef {(value: unknown, name: string) => number} Convert */

/** @type {Convert} */
export function toFinite(value, name) {
  if (Number.isFinite(value)) return /** @type {number} */ (value);
  throw invalid(name, 'a finite number', value);
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {Convert} [convert]
 * @returns {number} `OPEN` if it is absent.
 */
export function orOpen(value, name, convert = toSize) {
  return value === undefined ? OPEN : convert(value, name);
}

/**
 * @param {unknown} width
 * @param {unknown} height
 * @param {string} name
 */
export function toSides(width, height, name) {
  return [toSize(width, `${name}.width`), toSize(height, `${name}.height`)];
}

/**
 * @param {unknown} value
 * @param {number} length
 * @param {string} name
 * @param {Convert} [convert]
 */
export function toNumbers(value, length, name, convert = toInteger) {
  if (!isList(value) || value.length !== length) throw invalid(name, `${length} numbers`, value);
  return Array.from({ length }, (_, i) => convert(value[i], name));
}

/**
 * @param {unknown} value
 * @param {number} channels
 * @param {string} name
 * @param {Convert} [convert]
 * @returns {number[]} Always three.
 */
export function perChannel(value, channels, name, convert = toInteger) {
  if (isList(value) && value.length !== channels) {
    throw failure(
      'DLW_INVALID',
      `${name} has ${value.length} numbers, but the output has ${channels} channels: give one number, or one for each`,
    );
  }
  const list = isList(value) ? toNumbers(value, channels, name, convert) : [convert(value, name)];
  return [0, 1, 2].map((channel) => list[channel % list.length]);
}
