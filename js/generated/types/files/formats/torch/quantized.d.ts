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
/** @import { Channels, Parameters } from './channels.js' */
/** @typedef {Entry | unknown[]} Numbers One for each channel. Early versions saved a list. */
/** By the classes of their storages. */
export const QUANTIZED_ENCODINGS: Map<string, string>;
/**
 * One for each channel. Early versions saved a list.
 */
export type Numbers = Entry | unknown[];
import type { Reader } from '../../reader.js';
import type { Entry } from '../format.js';
