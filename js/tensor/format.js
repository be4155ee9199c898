/** Tensors, shapes and sizes as text. */

/** @import { Tensor } from './tensor.js' */
/** @import { Value } from '../runtime/scalar.js' */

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
 * @param {Value} value
 * @param {string} dtype
 * @returns {string} With no more digits than the dtype has.
 */
export function formatValue(value, dtype) {
  if (Array.isArray(value)) {
    const [re, im] = value.map((part) => formatValue(part, dtype));
    return `${re}${im.startsWith('-') ? '' : '+'}${im}i`;
  }
  if (Object.is(value, -0)) return '-0';
  const isShort = typeof value === 'number' && !/int|float64|complex128/.test(dtype);
  return String(isShort ? Number(value.toPrecision(7)) : value);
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
