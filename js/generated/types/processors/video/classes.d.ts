/** @type {Record<string, VideoClass>} By name, without `VideoProcessor`. */
export const VIDEO_CLASSES: Record<string, VideoClass>;
export type VideoClass = {
    /**
     * What happens to the frames.
     */
    frames: ProcessorClass;
    sampler: import("./sampling.js").Sampler;
    /**
     * A first resize, by the clip's length.
     */
    clipSize?: import("./sizes.js").ClipSizeRule | undefined;
};
import type { ProcessorClass } from '../classes/base.js';
