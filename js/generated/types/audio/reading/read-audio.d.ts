/**
 * @param {unknown} source A Blob, a buffer or a path.
 * @param {Wanted} wanted
 * @param {Decode} [decode]
 * @returns {Promise<Sound>}
 */
export function readFile(source: unknown, wanted: Wanted, decode?: Decode): Promise<Sound>;
/** @param {unknown} decode */
export function toDecode(decode: unknown): Decode | undefined;
/**
 * Reads sound as `float32` samples. Decoded audio is copied before this returns.
 * @param {AudioSource} source
 * @param {ReadAudioOptions} [options]
 * @returns {Promise<Sound>}
 */
export function readAudio(source: AudioSource, options?: ReadAudioOptions): Promise<Sound>;
/**
 * A path needs Node.
 */
export type AudioSource = Audio | Blob | ArrayBufferLike | ArrayBufferView | string | URL;
export type ReadAudioOptions = {
    /**
     * To resample to.
     */
    sampleRate?: number | undefined;
    /**
     * The mean of the channels, `[T]`, or else `[channels, T]`: true.
     */
    mono?: boolean | undefined;
    /**
     * For all but uncompressed WAV files, in place of the page's decoder.
     */
    decode?: Decode | undefined;
};
export type Sound = {
    samples: Tensor;
    sampleRate: number;
};
import type { Wanted } from '../intake.js';
import type { Decode } from './compressed.js';
import type { Audio } from '../recording.js';
import { Tensor } from '../../tensor/tensor.js';
