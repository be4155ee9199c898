/** ONNX's linear quantization: a value is (code - zeroPoint) * scale. */
import { toList, toOptions, toSize } from '../arguments.js';
import { invalid } from '../errors.js';
import * as c from '../generated/quantize/quantize.js';
import { toDType } from '../runtime/dtype.js';
import { Tensor, viewOf, wrap } from '../tensor/tensor.js';

/** @import { Integers } from '../arguments.js' */
/** @import { DTypeLike } from '../runtime/dtype.js' */

/** @typedef {number | Tensor} Parameter A Tensor broadcasts, or has an element for each block. */
/**
 * @typedef {object} QuantizeOptions
 * @property {Parameter} [scale] By default, what takes the greatest magnitude to the dtype's greatest value.
 * @property {Parameter} [zeroPoint] The code that stands for 0: 0.
 * @property {Integers} [block] How many elements along each axis share a scale and a zero point.
 */
/**
 * @typedef {object} DequantizeOptions
 * @property {Parameter} scale
 * @property {Parameter} [zeroPoint] The code that stands for 0: 0.
 * @property {Integers} [block] How many elements along each axis share a scale and a zero point.
 * @property {DTypeLike} [dtype] The float dtype of the result: `float32`.
 * @property {unknown} [values] Ignored, so that what `quantize` gives serves as options.
 */
/**
 * @template {Parameter} [Scale=Parameter]
 * @typedef {object} Quantized
 * @property {Tensor} values The codes.
 * @property {Scale} scale
 * @property {Parameter} zeroPoint
 * @property {number[] | undefined} block
 */
/** @typedef {Pick<Quantized, 'zeroPoint' | 'block'>} Shared Options that both directions read alike. */

const LINEAR_KEYS = /** @type {const} */ (['scale', 'zeroPoint', 'block']);

/**
 * @param {unknown} value
 * @param {string} name
 * @returns {Parameter}
 */
function toParameter(value, name) {
  if (typeof value === 'number' || value instanceof Tensor) return value;
  throw invalid(name, 'a number or a Tensor', value);
}

/**
 * @param {{zeroPoint?: unknown, block?: unknown}} options
 * @returns {Shared}
 */
function toShared({ zeroPoint = 0, block }) {
  return {
    zeroPoint: toParameter(zeroPoint, 'zeroPoint'),
    block:
      block === undefined
        ? undefined
        : Array.from(toList(block, 'block'), (size) => toSize(size, 'a size in block')),
  };
}

/**
 * C's `dlw_quantize_options`.
 * @param {Parameter | undefined} scale
 * @param {Shared} shared
 */
function optionsOf(scale, { zeroPoint, block }) {
  return {
    ...(typeof scale === 'number'
      ? { has_scale: true, scale }
      : { scales: scale && viewOf(scale, 'scale') }),
    ...(typeof zeroPoint === 'number'
      ? { zero_point: zeroPoint }
      : { zero_points: viewOf(zeroPoint, 'zeroPoint') }),
    block,
    block_ndim: block?.length,
  };
}

/**
 * The values that codes stand for, as ONNX's `DequantizeLinear` in float32.
 * @param {Tensor} tensor
 * @param {DequantizeOptions} options
 * @returns {Tensor}
 */
export function dequantize(tensor, options) {
  const view = viewOf(tensor, 'the first argument');
  const given = toOptions(options, [...LINEAR_KEYS, 'dtype', 'values']);
  const { dtype = 'float32' } = given;
  const scale = toParameter(given.scale, 'scale');
  const shared = toShared(given);
  const floats = toDType(dtype);
  return wrap(c.dequantize({ tensor: view, dtype: floats, options: optionsOf(scale, shared) }).out);
}

/**
 * The nearest codes of `dtype`, as ONNX's `QuantizeLinear` in float32. It saturates.
 * @template {Parameter} [Scale=Tensor]
 * @param {Tensor} tensor
 * @param {DTypeLike} dtype
 * @param {QuantizeOptions & {scale?: Scale}} [options]
 * @returns {Quantized<Scale>}
 */
export function quantize(tensor, dtype, options) {
  const view = viewOf(tensor, 'the first argument');
  const codes = toDType(dtype);
  const given = toOptions(options, LINEAR_KEYS);
  const scale = given.scale === undefined ? undefined : toParameter(given.scale, 'scale');
  const shared = toShared(given);
  const made = c.quantize({ tensor: view, dtype: codes, options: optionsOf(scale, shared) });
  return {
    values: wrap(made.out),
    scale: /** @type {Scale} */ (scale ?? wrap(made.chosen_scales)),
    ...shared,
  };
}
