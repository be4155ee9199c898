/** SAM's masks, at the size of their photo. */
import { toFlag, toOptions } from '../../arguments.js';
import * as c from '../../generated/postprocess/answer_masks.js';
import { toNumber } from '../../postprocess/options.js';
import { viewOf, wrap } from '../../tensor/tensor.js';
import { boxOf, flagOf } from '../config.js';
import { samSize } from '../sizes.js';
import { eachImage, readerOf, rowOf, sidesOfMaps, toThreshold } from './inputs.js';

/** @import { dlw_mask_route } from '../../generated/postprocess/answer_masks.js' */
/** @import { Tensor } from '../../tensor/tensor.js' */
/** @import { Config, Size } from '../config.js' */
/** @import { Processor } from '../processor.js' */
/** @import { ModelOutputs, SizesOption } from './inputs.js' */

/**
 * @typedef {object} MaskSettings
 * @property {number} [maskThreshold] A pixel is in the mask if its logit is above this. 0 by default.
 * @property {boolean} [binarize] `false` gives the logits.
 * @property {boolean} [applyNonOverlappingConstraints] For Sam2 and Sam3: a pixel has one prompt.
 * @property {number} [maxHoleArea] For Sam2 and Sam3. As in Python, it has no effect.
 * @property {number} [maxSprinkleArea] Likewise.
 */
/** @typedef {SizesOption & MaskSettings} MaskOptions */
/**
 * @typedef {object} MaskModel
 * @property {(config: Config, size: Size) => dlw_mask_route} route From a mask to a photo.
 * @property {string[]} keys Its own options.
 */

/** @type {MaskModel['route']} The masks span the padding too. */
function withoutPadding(config, size) {
  const padded = boxOf(config, 'pad_size');
  const resized = flagOf(config, 'do_resize') ? samSize(config)(size) : size;
  const unpadded = {
    width: Math.min(resized.width, padded.width),
    height: Math.min(resized.height, padded.height),
  };
  return { size, padded, unpadded, has_padding: true };
}

/** @type {MaskModel} */
const SAM2 = {
  route: (_, size) => ({ size }),
  keys: ['applyNonOverlappingConstraints', 'maxHoleArea', 'maxSprinkleArea'],
};

/** @type {Record<string, MaskModel>} */
const MASK_MODELS = { Sam: { route: withoutPadding, keys: [] }, Sam2: SAM2, Sam3: SAM2 };

/**
 * Python's `post_process_masks`.
 * @param {Processor} processor
 * @param {ModelOutputs} outputs `pred_masks`: `[images, prompts, masks, height, width]`.
 * @param {MaskOptions} [options]
 * @returns {Tensor[]} For each image, `[prompts, masks, height, width]`: `bool`, or else `float32`.
 */
export function postProcessMasks(processor, outputs, options) {
  const { row, config } = rowOf(processor, MASK_MODELS, 'postProcessMasks');
  const given = toOptions(options, ['sizes', 'maskThreshold', 'binarize', ...row.keys]);
  const { maskThreshold = 0, binarize = true, maxHoleArea = 0, maxSprinkleArea = 0 } = given;
  toNumber(maxHoleArea, 'maxHoleArea');
  toNumber(maxSprinkleArea, 'maxSprinkleArea');
  const settings = {
    threshold: toThreshold(maskThreshold, 'maskThreshold'),
    binarize: toFlag(binarize, 'binarize'),
    is_exclusive: toFlag(given.applyNonOverlappingConstraints, 'applyNonOverlappingConstraints'),
  };
  const batch = readerOf(outputs)('pred_masks', ['images', 'prompts', 'masks', 'height', 'width']);

  return eachImage(batch, given.sizes, (image, size) => {
    const route = size ? row.route(config, size) : { size: sidesOfMaps(batch) };
    const masks = viewOf(batch.select(0, image), 'the masks');
    return wrap(c.resize_prompt_masks({ masks, options: { ...settings, route } }).out);
  });
}
