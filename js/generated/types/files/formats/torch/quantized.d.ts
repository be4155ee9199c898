/**
 * @param {Reader} reader
 * @param {string} name
 * @param {object} tensor
 * @param {Entry} tensor.codes As integers.
 * @param {string} tensor.encoding
 * @param {unknown} tensor.quantizer A scheme, a scale, a zero point, and any axis.
 * @param {(value: unknown) => Entry | string} toDenseEntry
 * @returns {Entry | string} Or the reason why it is none.
 */
export function toQuantizedEntry(reader: Reader, name: string, { codes, encoding, quantizer }: {
    codes: Entry;
    encoding: string;
    quantizer: unknown;
}, toDenseEntry: (value: unknown) => Entry | string): Entry | string;
/** @import { Tensor } from '../../../tensor/tensor.js' */
/** @import { Reader } from '../../reader.js' */
/** @import { Entry } from '../format.js' */
/** @typedef {Entry | unknown[]} Numbers One for each channel. Early versions saved a list. */
/** @typedef {{scales: ArrayLike<number>, zeroPoints: ArrayLike<number>}} Parameters */
/**
 * Element number `i` of a storage is in the channel `floor((i - offset) % period / stride)`.
 * @typedef {{offset: number, period: number, stride: number}} Channels
 */
/** By the classes of their storages. */
export const QUANTIZED_ENCODINGS: Map<string, string>;
/**
 * One for each channel. Early versions saved a list.
 */
export type Numbers = Entry | unknown[];
export type Parameters = {
    scales: ArrayLike<number>;
    zeroPoints: ArrayLike<number>;
};
/**
 * Element number `i` of a storage is in the channel `floor((i - offset) % period / stride)`.
 */
export type Channels = {
    offset: number;
    period: number;
    stride: number;
};
import type { Reader } from '../../reader.js';
import type { Entry } from '../format.js';
