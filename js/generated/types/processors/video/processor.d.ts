/**
 * Reads a model's video settings, to give the frames and tensors that Python's transformers 5.17 gives.
 * @param {object} config A parsed `video_preprocessor_config.json` or `processor_config.json`.
 * @param {{type?: string}} [options] `type` is the class, in place of the config's.
 * @returns {VideoProcessor}
 */
export function createVideoProcessor(config: object, options?: {
    type?: string;
}): VideoProcessor;
export type VideoProcessor = {
    /**
     * The class, such as `'Qwen2VLVideoProcessor'`.
     */
    type: string;
    /**
     *   Makes a model's inputs, under Python's names, from all of `frames`: one clip, in its order.
     */
    process: (frames: Pixels | readonly Pixels[], options?: {
        dtype?: string;
    }) => Record<string, Tensor>;
    /**
     *   Which frames the model takes of a video that has `count` of them, `fps` in each second.
     */
    sampleFrames: (video: {
        count: number;
        fps?: number;
    }) => number[];
};
import type { Pixels } from '../../image/pixels.js';
import type { Tensor } from '../../tensor/tensor.js';
