/** Options that several functions share. */
import { isObject, toList, toSize } from '../arguments.js';
import { invalid } from '../errors.js';

/** @import { Integer } from '../arguments.js' */

/** @typedef {{readonly width: Integer, readonly height: Integer}} Sides Such as a photo's pixels. */
/** @typedef {{scaleX: number, scaleY: number, offsetX: number, offsetY: number}} Placement */

/**
 * @param {unknown} value
 * @param {string} name
 */
export function toNumber(value, name) {
  if (typeof value === 'number' && !Number.isNaN(value)) return value;
  throw invalid(name, 'a number', value);
}

/**
 * A list of any length as plain numbers. Each item is read once.
 * @param {unknown} value
 * @param {string} name
 * @param {(value: unknown, name: string) => number} [convert]
 */
export function toNumbers(value, name, convert = toNumber) {
  const list = toList(value, name);
  const itemName = `each item of ${name}`;
  const numbers = [];
  for (let i = 0, { length } = list; i < length; i++) numbers.push(convert(list[i], itemName));
  return numbers;
}

/**
 * A count that may be `Infinity`.
 * @param {unknown} value
 * @param {string} name
 */
export function toLimit(value, name) {
  return value === Infinity ? Number.MAX_SAFE_INTEGER : toSize(value, name);
}

/**
 * A field of C's options with its `has_` flag, or nothing if the option is absent.
 * @template {string} Field
 * @param {Field} field
 * @param {unknown} value
 * @param {string} name
 * @param {(value: unknown, name: string) => number} [convert]
 * @returns {{[key in Field]?: number}}
 */
export function flagged(field, value, name, convert = toNumber) {
  if (value === undefined) return {};
  return /** @type {any} */ ({ [field]: convert(value, name), [`has_${field}`]: true });
}

/**
 * The sides of the upright image: a video frame that is stored turned states them before turning.
 * @param {unknown} value Any object with a width and a height.
 * @param {string} name
 */
export function toSides(value, name) {
  if (Object(value) !== value) throw invalid(name, 'an object with a width and a height', value);
  const { width, height, format, rotation } = /** @type {Record<string, unknown>} */ (value);
  const [across, down] = [toSize(width, `${name}.width`), toSize(height, `${name}.height`)];
  const isTurned = typeof format === 'string' && Math.abs(Number(rotation)) % 180 === 90;
  return isTurned ? { width: down, height: across } : { width: across, height: down };
}

/**
 * The scales and offsets of what `placement()` gave.
 * @param {unknown} value
 */
export function toPlacement(value) {
  if (!isObject(value)) throw invalid('placement', 'what placement() gives', value);
  return {
    scale_x: toNumber(value.scaleX, 'placement.scaleX'),
    scale_y: toNumber(value.scaleY, 'placement.scaleY'),
    offset_x: toNumber(value.offsetX, 'placement.offsetX'),
    offset_y: toNumber(value.offsetY, 'placement.offsetY'),
  };
}
