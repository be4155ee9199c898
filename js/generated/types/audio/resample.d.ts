/**
 * @param {Partial<Record<keyof FilterOptions, unknown>>} given
 * @returns {c.dlw_resample_options}
 */
export function toFilter(given: Partial<Record<keyof FilterOptions, unknown>>): c.dlw_resample_options;
/**
 * As `torchaudio.functional.resample`, on the last axis.
 * @param {Samples} samples
 * @param {ResampleOptions} options
 * @returns {Tensor} `float32 [..., ceil(T * to / from)]`
 */
export function resample(samples: Samples, options: ResampleOptions): Tensor;
/** @import { Samples } from './samples.js' */
/**
 * @typedef {object} FilterOptions
 * @property {number} [width] The filter's zero crossings on each side: 6. More is sharper, and slower.
 * @property {number} [rolloff] Its cutoff, as a part of half the lower rate: 0.99.
 * @property {'hann' | 'kaiser'} [window]
 * @property {number} [beta] The shape of Kaiser's window.
 */
/** @typedef {{from: number, to: number} & FilterOptions} ResampleOptions */
export const FILTER_KEYS: readonly ["width", "rolloff", "window", "beta"];
export type FilterOptions = {
    /**
     * The filter's zero crossings on each side: 6. More is sharper, and slower.
     */
    width?: number | undefined;
    /**
     * Its cutoff, as a part of half the lower rate: 0.99.
     */
    rolloff?: number | undefined;
    window?: "hann" | "kaiser" | undefined;
    /**
     * The shape of Kaiser's window.
     */
    beta?: number | undefined;
};
export type ResampleOptions = {
    from: number;
    to: number;
} & FilterOptions;
import * as c from '../generated/audio/samples.js';
import type { Samples } from './samples.js';
import { Tensor } from '../tensor/tensor.js';
