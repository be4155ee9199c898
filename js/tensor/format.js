/** Tensors, shapes and sizes as text. */
import { round_real } from '../generated/core/data.js';
import { toDType } from '../runtime/dtype.js';

/** @import { Tensor } from './tensor.js' */
/** @import { DType } from '../runtime/dtype.js' */
/** @import { Value } from './scalars.js' */

const MAX_VALUES = 100;

/** @param {number} nbytes */
export function formatSize(nbytes) {
  const units = ['B', 'kB', 'MB', 'GB', 'TB', 'PB'];
  let unit = 0;
  for (; nbytes >= 999.95; unit++) nbytes /= 1000;
  return `${unit === 0 ? nbytes : nbytes.toFixed(1)} ${units[unit]}`;
}

/** @param {readonly number[]} shape */
export function formatShape(shape) {
  return `[${shape.join(', ')}]`;
}

/**
 * The number of the fewest digits that a float dtype reads as `value`.
 * @param {number} value Finite, and not negative.
 * @param {DType} dtype
 */
function shorten(value, dtype) {
  for (let decimals = 0; decimals < 16; decimals++) {
    const [digits, exponent] = value
      .toExponential(decimals)
      .replace('.', '')
      .split('e')
      .map(Number);
    // More numbers round to a power of two from above than from below.
    for (const candidate of [digits, digits + 1]) {
      const number = Number(`${candidate}e${exponent - decimals}`);
      if (round_real({ value: number, dtype }).rounded === value) return number;
    }
  }
  return value;
}

/**
 * @param {Value} value
 * @param {string} name Of its dtype.
 * @returns {string} The shortest text that reads back as the same value.
 */
export function formatValue(value, name) {
  if (Array.isArray(value)) {
    const [re, im] = value.map((part) => formatValue(part, name));
    return `${re}${im.startsWith('-') ? '' : '+'}${im}i`;
  }
  if (Object.is(value, -0)) return '-0';
  const dtype = toDType(name);
  if (typeof value !== 'number' || !Number.isFinite(value) || dtype.isInteger) return String(value);
  const short = String(Math.sign(value) * shorten(Math.abs(value), dtype));
  return short.length < String(value).length ? short : String(value); // 448, and not 450
}

/** @param {Tensor} tensor It has values. */
function formatValues(tensor) {
  let left = MAX_VALUES;
  /** @type {(index: number[]) => string} */
  const nest = (index) => {
    if (index.length === tensor.ndim) {
      left--;
      return formatValue(tensor.get(...index), tensor.dtype);
    }
    const size = tensor.shape[index.length];
    const items = [];
    while (items.length < size && left > 0) items.push(nest([...index, items.length]));
    if (items.length < size) items.push('...');
    return `[${items.join(', ')}]`;
  };
  return tensor.numel() === 0 ? '[]' : nest([]);
}

/**
 * @param {Tensor} tensor
 * @param {boolean} hasValues Whether its dtype has.
 */
export function formatTensor(tensor, hasValues) {
  const head = `Tensor(${tensor.dtype}, shape ${formatShape(tensor.shape)}, strides ${formatShape(tensor.strides)}`;
  if (tensor.disposed) return `${head}, disposed)`;
  if (tensor.isMeta) return `${head}, meta on ${tensor.device})`;
  return hasValues ? `${head}) ${formatValues(tensor)}` : `${head})`;
}
