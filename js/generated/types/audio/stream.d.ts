/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { FilterOptions } from './resample.js' */
/** @import { Samples } from './samples.js' */
/**
 * @typedef {object} StreamShape
 * @property {number} from The sample rate that comes in.
 * @property {number} [to] The one that goes out: `from`.
 * @property {number} [size] Results are frames of this many samples.
 * @property {number} [hop] From one frame's start to the next: `size`.
 */
/** @typedef {StreamShape & FilterOptions} AudioStreamOptions */
/**
 * @typedef {object} AudioStream
 * @property {(samples: Samples) => Tensor} push Takes the next samples, and gives what is ready:
 *   `[n]`, or with `size` `[n, size]`. `n` may be 0.
 * @property {() => Tensor} flush Gives the rest, and starts afresh.
 * @property {() => void} dispose
 */
/**
 * However its input is cut, a stream gives the very samples of one `resample`. No scope disposes of it.
 * @param {AudioStreamOptions} options
 * @returns {AudioStream}
 */
export function createAudioStream(options: AudioStreamOptions): AudioStream;
export type StreamShape = {
    /**
     * The sample rate that comes in.
     */
    from: number;
    /**
     * The one that goes out: `from`.
     */
    to?: number | undefined;
    /**
     * Results are frames of this many samples.
     */
    size?: number | undefined;
    /**
     * From one frame's start to the next: `size`.
     */
    hop?: number | undefined;
};
export type AudioStreamOptions = StreamShape & FilterOptions;
export type AudioStream = {
    /**
     * Takes the next samples, and gives what is ready:
     * `[n]`, or with `size` `[n, size]`. `n` may be 0.
     */
    push: (samples: Samples) => Tensor;
    /**
     * Gives the rest, and starts afresh.
     */
    flush: () => Tensor;
    dispose: () => void;
};
import type { FilterOptions } from './resample.js';
import type { Samples } from './samples.js';
import type { Tensor } from '../tensor/tensor.js';
