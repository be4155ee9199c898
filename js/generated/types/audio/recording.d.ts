/** @import { Samples } from './samples.js' */
/**
 * @typedef {{samples: Samples, sampleRate: number} |
 *   {channelData: readonly Float32Array[], sampleRate: number} |
 *   {numberOfChannels: number, sampleRate: number, getChannelData(channel: number): Float32Array} |
 *   {numberOfChannels: number, numberOfFrames: number, sampleRate: number, copyTo: Function}} Audio
 *   Samples `[T]` or `[channels, T]` and their rate, a decoder's result, an AudioBuffer or AudioData.
 */
/**
 * @typedef {object} Extent
 * @property {number} sampleRate
 * @property {number} channels
 * @property {number} length The samples of one channel.
 */
/**
 * `write` fills `target` with the sound from `start` on: `[channels, n]`, or `[n]` for their mean.
 * @typedef {Extent & {write: (start: number, target: Tensor) => void}} Recording
 */
/** @param {unknown} value */
export function isAudio(value: unknown): boolean;
/**
 * @param {Samples} samples
 * @param {number} sampleRate
 */
export function recordingOf(samples: Samples, sampleRate: number): Recording;
/**
 * @param {any} audio
 * @param {string} name
 * @returns {Recording}
 */
export function toRecording(audio: any, name: string): Recording;
/**
 * Samples `[T]` or `[channels, T]` and their rate, a decoder's result, an AudioBuffer or AudioData.
 */
export type Audio = {
    samples: Samples;
    sampleRate: number;
} | {
    channelData: readonly Float32Array[];
    sampleRate: number;
} | {
    numberOfChannels: number;
    sampleRate: number;
    getChannelData(channel: number): Float32Array;
} | {
    numberOfChannels: number;
    numberOfFrames: number;
    sampleRate: number;
    copyTo: Function;
};
export type Extent = {
    sampleRate: number;
    channels: number;
    /**
     * The samples of one channel.
     */
    length: number;
};
/**
 * `write` fills `target` with the sound from `start` on: `[channels, n]`, or `[n]` for their mean.
 */
export type Recording = Extent & {
    write: (start: number, target: Tensor) => void;
};
import type { Samples } from './samples.js';
import { Tensor } from '../tensor/tensor.js';
