/**
 * @param {Recording} recording
 * @param {Wanted} wanted
 */
export function takeIn(recording: Recording, wanted: Wanted): {
    samples: Tensor;
    sampleRate: number;
};
/** @import { View } from '../runtime/view.js' */
/** @import { Extent, Recording } from './recording.js' */
/**
 * @typedef {object} Wanted
 * @property {number} [sampleRate] The sound's own by default.
 * @property {boolean} mono
 * @property {c.dlw_resample_options} [filter] Without its rates.
 * @property {(length: number) => number} [keep] How many of the resampled samples.
 */
/** @typedef {{start: number, target: Tensor}} Piece To be filled, as by a Recording's `write`. */
/** Of all channels together. So many stay in the processor's cache. */
export const PIECE_SAMPLES: number;
export class Intake {
    /**
     * @param {Extent} extent
     * @param {Wanted} wanted
     */
    constructor(extent: Extent, { sampleRate, mono, filter, keep }: Wanted);
    /** @type {Tensor} The caller's to dispose of. It is whole once every piece is filled. */
    samples: Tensor;
    sampleRate: number;
    /**
     * @param {number} [pieceSamples] Of all channels together.
     * @returns {Generator<Piece>} Each is filled before the next is asked for.
     */
    pieces(pieceSamples?: number): Generator<Piece>;
    #private;
}
export type Wanted = {
    /**
     * The sound's own by default.
     */
    sampleRate?: number | undefined;
    mono: boolean;
    /**
     * Without its rates.
     */
    filter?: c.dlw_resample_options | undefined;
    /**
     * How many of the resampled samples.
     */
    keep?: ((length: number) => number) | undefined;
};
/**
 * To be filled, as by a Recording's `write`.
 */
export type Piece = {
    start: number;
    target: Tensor;
};
import type { Recording } from './recording.js';
import { Tensor } from '../tensor/tensor.js';
import type { Extent } from './recording.js';
import * as c from '../generated/audio/samples.js';
