/**
 * @param {Tensor} meta
 * @param {number} axis
 * @returns {Channels | undefined} Nothing, if the channels are woven into each other.
 */
export function channelsOf(meta: Tensor, axis: number): Channels | undefined;
/**
 * @param {Tensor} codes A run of a storage.
 * @param {number} first The number of its first element there.
 * @param {Channels} channels
 * @param {Parameters} parameters
 * @returns {Tensor} Their values, as float32.
 */
export function decode(codes: Tensor, first: number, { offset, period, stride }: Channels, { scales, zeroPoints }: Parameters): Tensor;
/** @type {Channels} */
export const ONE_CHANNEL: Channels;
/**
 * One for each channel.
 */
export type Parameters = {
    scales: Float64Array;
    zeroPoints: Float64Array;
};
/**
 * Element number `i` of a storage is in the channel `floor((i - offset) % period / stride)`.
 */
export type Channels = {
    offset: number;
    period: number;
    stride: number;
};
import type { Tensor } from '../../../tensor/tensor.js';
