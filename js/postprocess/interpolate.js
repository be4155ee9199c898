/** Resizing a model's output. */
import { toEnum, toFlag, toOptions, toSize } from '../arguments.js';
import * as c from '../generated/postprocess/interpolate.js';
import { viewOf, wrap } from '../tensor/tensor.js';
import { toPlacement, toSides } from './options.js';

/** @import { Integer } from '../arguments.js' */
/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { Placement, Sides } from './options.js' */

/**
 * @typedef {object} SegmentOptions
 * @property {Integer} width Of the result.
 * @property {Integer} height
 * @property {boolean} [alignCorners] Lines up the centres of the corner pixels, not their outer edges.
 * @property {Placement & Sides} [placement] What `placement()` gave, to undo a letterbox or a crop.
 */

/**
 * @typedef {object} InterpolateOptions
 * @property {Integer} width Of the result.
 * @property {Integer} height
 * @property {'bilinear' | 'bicubic' | 'nearest'} [mode] `'bilinear'` by default.
 * @property {boolean} [alignCorners] Lines up the centres of the corner pixels, not their outer edges.
 * @property {boolean} [antialias] When shrinking, averages all the values that an output covers.
 * @property {Placement & Sides} [placement] What `placement()` gave, to undo a letterbox or a crop.
 */

/**
 * @param {unknown} options
 * @param {(keyof InterpolateOptions)[]} keys
 */
function readOptions(options, keys) {
  const { width, height, mode, alignCorners, antialias, placement } = toOptions(options, keys);
  return {
    size: { width: toSize(width, 'width'), height: toSize(height, 'height') },
    options: {
      mode: toEnum(mode, c.dlw_interpolate_mode, 'mode'),
      align_corners: toFlag(alignCorners, 'alignCorners'),
      antialias: toFlag(antialias, 'antialias'),
      placement:
        placement === undefined
          ? undefined
          : { ...toPlacement(placement), ...toSides(placement, 'placement') },
    },
  };
}

/**
 * Resizes the last two axes, as PyTorch's `interpolate` does.
 * @param {Tensor} tensor
 * @param {InterpolateOptions} options
 * @returns {Tensor} `float32`, or with `'nearest'` the tensor's own dtype.
 */
export function interpolate(tensor, options) {
  const given = readOptions(options, [
    'width',
    'height',
    'mode',
    'alignCorners',
    'antialias',
    'placement',
  ]);
  return wrap(c.interpolate({ map: viewOf(tensor, 'the first argument'), ...given }).out);
}

/**
 * Each pixel's best class: `argmax` over C of the bilinear `interpolate`, which is never stored.
 * @param {Tensor} logits `[C, H, W]` or `[N, C, H, W]`.
 * @param {SegmentOptions} options
 * @returns {Tensor} `int32`: `[height, width]` or `[N, height, width]`.
 */
export function segment(logits, options) {
  const given = readOptions(options, ['width', 'height', 'alignCorners', 'placement']);
  return wrap(c.segment({ logits: viewOf(logits, 'the first argument'), ...given }).out);
}
