/**
 * Python's `post_process_depth_estimation`.
 * @param {Processor} processor
 * @param {ModelOutputs} outputs `predicted_depth`.
 * @param {DepthEstimationOptions} [options]
 * @returns {Tensor[]} For each image, `float32 [height, width]`.
 */
export function postProcessDepthEstimation(processor: Processor, outputs: ModelOutputs, options?: DepthEstimationOptions): Tensor[];
/**
 * Only ZoeDepth has these.
 */
export type DepthSettings = {
    /**
     * Those of the mirrored photos, to average with.
     */
    outputsFlipped?: Readonly<Record<string, Tensor>> | undefined;
    /**
     * The config's `do_pad` by default.
     */
    doRemovePadding?: boolean | undefined;
};
export type DepthEstimationOptions = SizesOption & DepthSettings;
export type DepthModel = {
    sampling: {
        mode: "bilinear" | "bicubic";
        alignCorners?: boolean;
    };
    /**
     * What `do_pad` adds on each side of a photo.
     */
    margin?: ((size: Size) => Size) | undefined;
};
import type { Processor } from '../processor.js';
import type { ModelOutputs } from './inputs.js';
import type { Tensor } from '../../tensor/tensor.js';
import type { SizesOption } from './inputs.js';
import type { Size } from '../config.js';
