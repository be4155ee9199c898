/** Resizing a model's output. */
import { toChoice, toFlag, toOptions, toSize } from '../arguments.js';
import { failure } from '../errors.js';
import * as c from '../generated/postprocess/interpolate.js';
import { scope } from '../tensor/scope.js';
import { take } from '../tensor/operations.js';
import { viewOf, wrap } from '../tensor/tensor.js';
import { blend, optionsOf } from './blend.js';

/** @import { Integer } from '../arguments.js' */
/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { Sampling } from './blend.js' */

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
 * @returns {Sampling}
 */
function readOptions(options, keys) {
  const { width, height, mode, alignCorners, antialias } = toOptions(options, keys);
  return {
    width: toSize(width, 'width'),
    height: toSize(height, 'height'),
    mode: toChoice(mode, ['bilinear', 'bicubic', 'nearest'], 'mode'),
    alignCorners: toFlag(alignCorners, 'alignCorners'),
    antialias: toFlag(antialias, 'antialias'),
  };
}

/**
 * @param {Tensor} tensor
 * @param {Sampling} sampling
 */
function nearest(tensor, sampling) {
  if (sampling.alignCorners || sampling.antialias) {
    throw failure('DLW_INVALID', "mode 'nearest' takes neither alignCorners nor antialias");
  }
  return scope(() => {
    const [rows, columns] = [-2, -1].map((axis) =>
      wrap(
        c.nearest_positions({
          tensor: viewOf(tensor, 'the first argument'),
          options: optionsOf(sampling),
          axis,
        }).out,
      ),
    );
    // Whole rows are the quicker to take, so columns are taken where there are fewer rows.
    return sampling.height < tensor.size(-2)
      ? take(take(tensor, rows, -2), columns, -1)
      : take(take(tensor, columns, -1), rows, -2);
  });
}

/**
 * Resizes the last two axes, as PyTorch's `interpolate` does.
 * @param {Tensor} tensor
 * @param {InterpolateOptions} options
 * @returns {Tensor} `float32`, or with `'nearest'` the tensor's own dtype.
 */
export function interpolate(tensor, options) {
  const sampling = readOptions(options, ['width', 'height', 'mode', 'alignCorners', 'antialias']);
  return (sampling.mode === 'nearest' ? nearest : blend)(tensor, sampling);
}

/**
 * Each pixel's best class: `argmax` over C of the bilinear `interpolate`, which is never stored.
 * @param {Tensor} logits `[C, H, W]` or `[N, C, H, W]`.
 * @param {SegmentOptions} options
 * @returns {Tensor} `int32`: `[height, width]` or `[N, height, width]`.
 */
export function segment(logits, options) {
  const sampling = readOptions(options, ['width', 'height', 'alignCorners']);
  return wrap(
    c.segment({ logits: viewOf(logits, 'the first argument'), options: optionsOf(sampling) }).out,
  );
}
