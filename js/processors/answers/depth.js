/** A depth map, at the size of its photo. */
import { toFlag, toOptions } from '../../arguments.js';
import { failure } from '../../errors.js';
import { add, mul } from '../../math/binary.js';
import { interpolate } from '../../postprocess/interpolate.js';
import { flagOf } from '../config.js';
import { mapSides } from '../sizes.js';
import { zoeDepthMargin } from '../steps.js';
import { eachImage, readerOf, rowOf } from './inputs.js';

/** @import { Tensor } from '../../tensor/tensor.js' */
/** @import { Size } from '../config.js' */
/** @import { Processor } from '../processor.js' */
/** @import { ModelOutputs, SizesOption } from './inputs.js' */

/**
 * @typedef {object} DepthSettings Only ZoeDepth has these.
 * @property {ModelOutputs} [outputsFlipped] Those of the mirrored photos, to average with.
 * @property {boolean} [doRemovePadding] The config's `do_pad` by default.
 */
/** @typedef {SizesOption & DepthSettings} DepthEstimationOptions */
/**
 * @typedef {object} DepthModel
 * @property {{mode: 'bilinear' | 'bicubic', alignCorners?: boolean}} sampling
 * @property {(size: Size) => Size} [margin] What `do_pad` adds on each side of a photo.
 */

/** @type {Record<string, DepthModel>} */
const DEPTH_MODELS = {
  CHMv2: { sampling: { mode: 'bilinear', alignCorners: true } },
  DPT: { sampling: { mode: 'bicubic' } },
  GLPN: { sampling: { mode: 'bicubic' } },
  ZoeDepth: { sampling: { mode: 'bicubic' }, margin: zoeDepthMargin },
};

/**
 * @param {Tensor} depth Of a photo with its margin.
 * @param {Size} size Of the photo.
 * @param {Size} margin
 * @param {DepthModel['sampling']} sampling
 */
function withoutMargin(depth, size, margin, sampling) {
  const padded = mapSides(size, (side, axis) => side + 2 * margin[axis]);
  return interpolate(depth, { ...padded, ...sampling })
    .slice([margin.height, -margin.height], [margin.width, -margin.width])
    .clone();
}

/**
 * Python's `post_process_depth_estimation`.
 * @param {Processor} processor
 * @param {ModelOutputs} outputs `predicted_depth`.
 * @param {DepthEstimationOptions} [options]
 * @returns {Tensor[]} For each image, `float32 [height, width]`.
 */
export function postProcessDepthEstimation(processor, outputs, options) {
  const { row, config } = rowOf(processor, DEPTH_MODELS, 'postProcessDepthEstimation');
  const ownKeys = row.margin ? ['outputsFlipped', 'doRemovePadding'] : [];
  const given = toOptions(options, ['sizes', ...ownKeys]);
  const { sizes, outputsFlipped, doRemovePadding = row.margin && flagOf(config, 'do_pad') } = given;
  const margin = toFlag(doRemovePadding, 'doRemovePadding') && row.margin;
  if (margin && sizes === undefined) {
    throw failure(
      'DLW_INVALID',
      'removing the padding needs sizes: or give doRemovePadding: false',
    );
  }
  const batch = readerOf(outputs)('predicted_depth', ['images', 'height', 'width']);
  const flipped =
    outputsFlipped !== undefined &&
    readerOf(outputsFlipped, 'outputsFlipped')('predicted_depth', [...batch.shape]);

  return eachImage(batch, sizes, (image, size) => {
    const depth = batch.select(0, image).to('float32');
    if (flipped) mul(add(depth, flipped.select(0, image).flip(1)), 0.5, { out: depth });
    if (!size) return depth;
    if (margin) return withoutMargin(depth, size, margin(size), row.sampling);
    return interpolate(depth, { ...size, ...row.sampling });
  });
}
