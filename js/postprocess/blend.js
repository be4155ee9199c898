/** Calls into C's interpolation. The processors import this file alone. */
import { interpolate } from '../generated/postprocess/interpolate.js';
import { viewOf, wrap } from '../tensor/tensor.js';

/** @import { Tensor } from '../tensor/tensor.js' */

/**
 * Options that have been checked.
 * @typedef {{width: number, height: number, mode?: string, alignCorners?: boolean, antialias?: boolean}} Sampling
 */

/** @param {Sampling} sampling */
export function optionsOf({ width, height, mode, alignCorners, antialias }) {
  return { width, height, is_cubic: mode === 'bicubic', align_corners: alignCorners, antialias };
}

/**
 * `interpolate`, in the modes `'bilinear'` and `'bicubic'`.
 * @param {Tensor} tensor
 * @param {Sampling} sampling
 */
export function blend(tensor, sampling) {
  return wrap(
    interpolate({ tensor: viewOf(tensor, 'the first argument'), options: optionsOf(sampling) }).out,
  );
}
