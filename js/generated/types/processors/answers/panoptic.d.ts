/**
 * Python's `post_process_panoptic_segmentation`.
 * @param {Processor} processor
 * @param {ModelOutputs} outputs
 * @param {PanopticSegmentationOptions} [options]
 * @returns {PanopticSegmentation[]} One for each image.
 */
export function postProcessPanopticSegmentation(processor: Processor, outputs: ModelOutputs, options?: PanopticSegmentationOptions): PanopticSegmentation[];
export type PanopticSettings = {
    /**
     * A query needs a score above this. 0.5 by default.
     */
    threshold?: number | undefined;
    /**
     * From this on, a query claims a pixel. 0.5 by default.
     */
    maskThreshold?: number | undefined;
    /**
     * It must win more than this share of as many pixels as it claims. 0.8 by default.
     */
    overlapMaskAreaThreshold?: number | undefined;
    /**
     * Labels that have one segment at most.
     */
    labelIdsToFuse?: Integers | ReadonlySet<Integer> | undefined;
};
export type PanopticSegmentationOptions = SizesOption & PanopticSettings;
export type Segment = {
    id: number;
    label: number;
    score: number;
};
export type PanopticSegmentation = {
    /**
     * `int32 [height, width]`: a segment's id, or 0 for none. All -1 if
     * no query passes `threshold`.
     */
    segmentation: Tensor;
    segments: Segment[];
};
export type Query = {
    index: number;
    label: number;
    score: number;
};
import type { Processor } from '../processor.js';
import type { ModelOutputs } from './inputs.js';
import type { Integers } from '../../arguments.js';
import type { Integer } from '../../arguments.js';
import type { SizesOption } from './inputs.js';
import { Tensor } from '../../tensor/tensor.js';
