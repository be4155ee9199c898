/**
 * Python's `post_process_semantic_segmentation`.
 * @param {Processor} processor
 * @param {ModelOutputs} outputs
 * @param {SemanticSegmentationOptions} [options]
 * @returns {Tensor[]} For each image, `int32 [height, width]`.
 */
export function postProcessSemanticSegmentation(processor: Processor, outputs: ModelOutputs, options?: SemanticSegmentationOptions): Tensor[];
export type SemanticSegmentationOptions = SizesOption;
/**
 * Takes a class's outputs. `scoresOf` gives an image's `[classes, height, width]`.
 */
export type Segmenter = (read: Reader) => {
    batch: Tensor;
    scoresOf: (image: number) => Tensor;
};
import type { Processor } from '../processor.js';
import type { ModelOutputs } from './inputs.js';
import type { Tensor } from '../../tensor/tensor.js';
import type { SizesOption } from './inputs.js';
import type { Reader } from './inputs.js';
