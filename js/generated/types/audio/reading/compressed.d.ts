/**
 * What a file that is no WAV file is, such as 'an MP3 file'.
 * @param {File} file
 * @param {string} signature
 */
export function describeFormat({ label }: File, signature: string): string;
/**
 * @param {File} file
 * @param {string} format In words.
 * @param {{decode?: Decode, sampleRate?: number}} options
 * @returns {Promise<Recording>}
 */
export function decodeCompressed(file: File, format: string, { decode, sampleRate }: {
    decode?: Decode;
    sampleRate?: number;
}): Promise<Recording>;
/** @import { Audio, Recording } from '../recording.js' */
/** @import { File } from './file.js' */
/** @typedef {(bytes: Uint8Array<ArrayBuffer>) => Audio | PromiseLike<Audio>} Decode */
export const SIGNATURE_BYTES: 64;
export type Decode = (bytes: Uint8Array<ArrayBuffer>) => Audio | PromiseLike<Audio>;
import type { File } from './file.js';
import type { Recording } from '../recording.js';
import type { Audio } from '../recording.js';
