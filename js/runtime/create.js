/** New tensors. */
import { toInteger, toIntegers, toShape } from '../arguments.js';
import { failure } from '../errors.js';
import * as c from '../generated/core/data.js';
import { deviceOf, DLDeviceType } from './device.js';

/** @import { Device } from './device.js' */
/** @import { DType } from './dtype.js' */
/** @import { View } from './view.js' */

/**
 * A caller's shape and strides, as C takes them.
 * @param {unknown} sizes
 * @param {unknown} [steps] `undefined` for row-major.
 */
export function toLayout(sizes, steps) {
  const shape = toShape(sizes);
  const ndim = shape.length;
  const strides =
    steps === undefined ? undefined : toIntegers(steps, 'strides', 'a stride', toInteger);
  if (strides === undefined || strides.length === ndim) return { shape, strides, ndim };
  throw failure('DLW_INVALID', `${ndim} axes need ${ndim} strides, not ${strides.length}`);
}

/**
 * @param {unknown} sizes
 * @param {DType} dtype
 * @param {unknown} [steps]
 */
export function createEmpty(sizes, dtype, steps) {
  const { shape, strides, ndim } = toLayout(sizes, steps);
  return c.empty({ shape, strides, ndim, dtype }).out;
}

/**
 * @param {unknown} sizes
 * @param {DType} dtype
 */
export function createZeros(sizes, dtype) {
  const shape = toShape(sizes);
  return c.zeros({ shape, ndim: shape.length, dtype }).out;
}

/**
 * @param {unknown} sizes
 * @param {DType} dtype
 * @param {unknown} [steps]
 * @param {Device} [onDevice]
 */
export function createMeta(sizes, dtype, steps, onDevice = deviceOf(DLDeviceType.kDLCPU, 0)) {
  const { shape, strides, ndim } = toLayout(sizes, steps);
  return c.meta({ shape, strides, ndim, dtype, device: onDevice }).out;
}

/**
 * A row-major copy.
 * @param {View} tensor
 * @param {DType} dtype
 * @param {boolean} [saturate]
 */
export function cast(tensor, dtype, saturate = false) {
  return c.to({ tensor, dtype, saturate }).out;
}
