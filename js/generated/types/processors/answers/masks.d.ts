/**
 * Python's `post_process_masks`.
 * @param {Processor} processor
 * @param {ModelOutputs} outputs `pred_masks`: `[images, prompts, masks, height, width]`.
 * @param {MaskOptions} [options]
 * @returns {Tensor[]} For each image, `[prompts, masks, height, width]`: `bool`, or else `float32`.
 */
export function postProcessMasks(processor: Processor, outputs: ModelOutputs, options?: MaskOptions): Tensor[];
export type MaskSettings = {
    /**
     * A pixel is in the mask if its logit is above this. 0 by default.
     */
    maskThreshold?: number | undefined;
    /**
     * `false` gives the logits.
     */
    binarize?: boolean | undefined;
    /**
     * For Sam2 and Sam3: a pixel has one prompt.
     */
    applyNonOverlappingConstraints?: boolean | undefined;
    /**
     * For Sam2 and Sam3. As in Python, it has no effect.
     */
    maxHoleArea?: number | undefined;
    /**
     * Likewise.
     */
    maxSprinkleArea?: number | undefined;
};
export type MaskOptions = SizesOption & MaskSettings;
export type MaskModel = {
    /**
     * From a mask to a photo.
     */
    route: (config: Config, size: Size) => c.dlw_mask_route;
    /**
     * Its own options.
     */
    keys: string[];
};
import type { Processor } from '../processor.js';
import type { ModelOutputs } from './inputs.js';
import type { Tensor } from '../../tensor/tensor.js';
import type { SizesOption } from './inputs.js';
import type { Config } from '../config.js';
import type { Size } from '../config.js';
import * as c from '../../generated/postprocess/answer_masks.js';
