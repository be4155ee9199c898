/** The numbers in an image's options, checked for their JS types. */
import { isList, toFinite, toInteger, toSize } from '../arguments.js';
import { failure, invalid } from '../errors.js';

/** @typedef {(value: unknown, name: string) => number} Convert */

/**
 * @param {unknown} value
 * @param {string} name
 * @param {Convert} convert
 */
export function toOptional(value, name, convert) {
  return value === undefined ? undefined : convert(value, name);
}

/**
 * C takes a size of 0 for an absent one, so it cannot be the one to refuse that.
 * @param {unknown} value
 * @param {string} name
 */
export function toOptionalSize(value, name) {
  const size = toOptional(value, name, toSize);
  if (size === 0) throw failure('DLW_INVALID', `${name} is 0, but must be at least 1`);
  return size;
}

/**
 * @param {{width?: unknown, height?: unknown}} given
 * @param {string} name
 */
export function toSides({ width, height }, name) {
  const sides = { width: toSize(width, `${name}.width`), height: toSize(height, `${name}.height`) };
  if (sides.width !== 0 && sides.height !== 0) return sides;
  throw failure('DLW_INVALID', `${name} is ${width}x${height}, but each side must be at least 1`);
}

/**
 * @param {{width?: unknown, height?: unknown}} given
 * @param {string} name
 */
export function toOptionalSides({ width, height }, name) {
  if (width !== undefined && height !== undefined) return toSides({ width, height }, name);
  return {
    width: toOptionalSize(width, `${name}.width`),
    height: toOptionalSize(height, `${name}.height`),
  };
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
 * @param {unknown} value One number, or one for each channel.
 * @param {number} channels
 * @param {string} name
 * @param {Convert} [convert]
 * @returns {number[] | undefined} Nothing if it is absent.
 */
export function perChannel(value, channels, name, convert = toInteger) {
  if (value === undefined) return undefined;
  if (!isList(value)) return Array(channels).fill(convert(value, name));
  if (value.length === channels) return toNumbers(value, channels, name, convert);
  throw failure(
    'DLW_INVALID',
    `${name} has ${value.length} numbers, but the output has ${channels} channels: give one number, or one for each`,
  );
}

/** @param {unknown} range The values that show as 0 and 255, if it is given. */
export function toRange(range) {
  if (range === undefined) return undefined;
  const [low, high] = toNumbers(range, 2, 'range', toFinite);
  return { low, high, is_given: true };
}
