/** Resizing a model's output. */
import { toEnum, toFlag, toOptions, toSize } from '../arguments.js';
import { dlw_interpolate_options, dlw_interpolation } from '../generated/postprocess.js';
import { putRecord } from '../runtime/record.js';
import { viewOf } from '../tensor/tensor.js';
import { on, resultOf } from './calls.js';

/** @import { Integer } from '../arguments.js' */
/** @import { Tensor } from '../tensor/tensor.js' */

/**
 * @typedef {object} SegmentOptions
 * @property {Integer} width Of the result.
 * @property {Integer} height
 * @property {boolean} [alignCorners] Lines up the centres of the corner pixels, not their outer edges.
 */

/**
 * @typedef {object} InterpolateOptions
 * @property {Integer} width Of the result.
 * @property {Integer} height
 * @property {'bilinear' | 'bicubic' | 'nearest'} [mode] `'bilinear'` by default.
 * @property {boolean} [alignCorners] Lines up the centres of the corner pixels, not their outer edges.
 * @property {boolean} [antialias] When shrinking, averages all the values that an output covers.
 */

/**
 * @param {unknown} options
 * @param {(keyof InterpolateOptions)[]} keys
 */
function readOptions(options, keys) {
  const { width, height, mode, alignCorners, antialias } = toOptions(options, keys);
  return {
    width: toSize(width, 'width'),
    height: toSize(height, 'height'),
    mode: toEnum(mode, dlw_interpolation, 'mode'),
    align_corners: toFlag(alignCorners, 'alignCorners'),
    antialias: toFlag(antialias, 'antialias'),
  };
}

/**
 * Resizes the last two axes, as PyTorch's `interpolate` does.
 * @param {Tensor} tensor
 * @param {InterpolateOptions} options
 * @returns {Tensor} `float32`, or with `'nearest'` the tensor's own dtype.
 */
export function interpolate(tensor, options) {
  const view = viewOf(tensor, 'the first argument');
  const record = readOptions(options, ['width', 'height', 'mode', 'alignCorners', 'antialias']);
  const dtype = record.mode === dlw_interpolation.nearest ? view.dtype.name : 'float32';
  return resultOf(dtype, () => {
    putRecord(dlw_interpolate_options, record);
    return on(view).interpolate();
  });
}

/**
 * Each pixel's best class: `argmax` over C of the bilinear `interpolate`, which is never stored.
 * @param {Tensor} logits `[C, H, W]` or `[N, C, H, W]`.
 * @param {SegmentOptions} options
 * @returns {Tensor} `int32`: `[height, width]` or `[N, height, width]`.
 */
export function segment(logits, options) {
  const view = viewOf(logits, 'logits');
  const record = readOptions(options, ['width', 'height', 'alignCorners']);
  return resultOf('int32', () => {
    putRecord(dlw_interpolate_options, record);
    return on(view).segment();
  });
}
