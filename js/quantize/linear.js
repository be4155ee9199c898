/** ONNX's linear quantization: a value is (code - zeroPoint) * scale. */
import { toList, toOptions, toSize } from '../arguments.js';
import { invalid } from '../errors.js';
import * as c from '../generated/quantize/quantize.js';
import { toDType } from '../runtime/dtype.js';
import { Tensor, viewOf, wrap } from '../tensor/tensor.js';

/** @import { Integers } from '../arguments.js' */
/** @import { DType, DTypeLike } from '../runtime/dtype.js' */
/** @import { View } from '../runtime/view.js' */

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
/** @typedef {Omit<Quantized, 'values'>} Linear */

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
 * @param {unknown} scale
 * @param {{zeroPoint?: unknown, block?: unknown}} options
 * @returns {Linear}
 */
function toLinear(scale, { zeroPoint = 0, block }) {
  return {
    scale: toParameter(scale, 'scale'),
    zeroPoint: toParameter(zeroPoint, 'zeroPoint'),
    block:
      block === undefined
        ? undefined
        : Array.from(toList(block, 'block'), (size) => toSize(size, 'a size in block')),
  };
}

/** @param {Parameter} value */
function parameterOf(value) {
  return typeof value === 'number'
    ? { number: value }
    : { tensor: viewOf(value, 'a scale or zeroPoint') };
}

/**
 * @param {typeof c.quantize} exported
 * @param {View} tensor
 * @param {Linear} linear
 * @param {DType} dtype
 */
function call(exported, tensor, { scale, zeroPoint, block }, dtype) {
  const linear = {
    scale: parameterOf(scale),
    zero_point: parameterOf(zeroPoint),
    block,
    block_ndim: block?.length,
  };
  return wrap(exported({ tensor, linear, dtype }).out);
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
  const { scale, dtype = 'float32' } = given;
  return call(c.dequantize, view, toLinear(scale, given), toDType(dtype));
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
  const { scale } = given;
  const linear = toLinear(scale === undefined ? 1 : scale, given);
  const chosen = scale === undefined ? call(c.quantize_scale, view, linear, codes) : undefined;
  try {
    linear.scale = chosen ?? linear.scale;
    const values = call(c.quantize, view, linear, codes);
    return /** @type {Quantized<Scale>} */ ({ values, ...linear });
  } catch (error) {
    chosen?.dispose();
    throw error;
  }
}
