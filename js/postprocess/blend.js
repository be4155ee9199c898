/** Calls into C's interpolation. The processors import this file alone. */
import { MODULE } from '../generated/interpolate-module.js';
import { dlw_interpolate_options } from '../generated/interpolate.js';
import { toDType } from '../runtime/dtype.js';
import { putRecord } from '../runtime/record.js';
import { exportsOf } from '../runtime/side-module.js';
import { subject, takeOwner } from '../runtime/view.js';
import { viewOf, wrap } from '../tensor/tensor.js';

/** @import { Exports } from '../generated/interpolate.js' */
/** @import { Tensor } from '../tensor/tensor.js' */

/**
 * Options that have been checked.
 * @typedef {{width: number, height: number, mode?: string, alignCorners?: boolean, antialias?: boolean}} Sampling
 */

/**
 * @param {Tensor} tensor
 * @param {Sampling} sampling
 * @param {string} dtype Of the tensor that `call` returns.
 * @param {(exports: Exports) => number} call
 */
export function sample(tensor, sampling, dtype, call) {
  const { width, height, mode, alignCorners = false, antialias = false } = sampling;
  const known = toDType(dtype); // first, as reading a name goes through the record
  const is_cubic = mode === 'bicubic';
  putRecord(dlw_interpolate_options, {
    width,
    height,
    is_cubic,
    align_corners: alignCorners,
    antialias,
  });
  subject(viewOf(tensor, 'the first argument'));
  return wrap(takeOwner(call(exportsOf(MODULE)), known));
}

/**
 * `interpolate`, in the modes `'bilinear'` and `'bicubic'`.
 * @param {Tensor} tensor
 * @param {Sampling} sampling
 */
export function blend(tensor, sampling) {
  return sample(tensor, sampling, 'float32', (exports) => exports.interpolate());
}
