/** Numbers, shapes and sizes as text. */

/** @import { Tensor } from 'dlpack-wasm' */

/** @param {number} nbytes */
export function formatSize(nbytes) {
  if (nbytes < 1000) return `${nbytes} B`;
  const units = ['kB', 'MB', 'GB', 'TB', 'PB'];
  const unit = units.findLastIndex((_, i) => nbytes >= 999.95 * 1000 ** i);
  return `${(nbytes / 1000 ** (unit + 1)).toFixed(1)} ${units[unit]}`;
}

/** @param {readonly unknown[]} items */
export function formatList(items) {
  return `[${items.join(', ')}]`;
}

/**
 * Rounds to four digits, but never the digits before the point.
 * @param {number | bigint} value
 */
export function formatNumber(value) {
  if (typeof value === 'bigint') return String(value);
  const isWhole = Math.abs(value) >= 1000 && Number.isSafeInteger(Math.round(value));
  return String(isWhole ? Math.round(value) : Number(value.toPrecision(4)));
}

/**
 * @param {number} number
 * @param {string} noun Its plural adds an s.
 */
export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

/** @param {Tensor} tensor */
export function factsOf(tensor) {
  return {
    shape: formatList(tensor.shape),
    'strides, in elements': formatList(tensor.strides),
    dtype: tensor.dtype,
    size: formatSize(tensor.nbytes),
    contiguous: tensor.isContiguous() ? 'yes' : 'no',
  };
}
