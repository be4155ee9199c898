/**
 * Also a file that ends before it can tell.
 * @param {string} signature
 */
export function isWav(signature: string): boolean;
/**
 * @param {File} file
 * @param {string} signature Its start.
 * @returns {Promise<Wav | CompressedWav>}
 */
export function readWavHeader(file: File, signature: string): Promise<Wav | CompressedWav>;
export type Wav = Extent & {
    format: c.dlw_pcm_format;
    frameBytes: number;
    dataStart: number;
};
export type CompressedWav = {
    codec: string;
};
/**
 * Without its header.
 */
export type Chunk = {
    start: number;
    nbytes: number;
};
import type { File } from './file.js';
import type { Extent } from '../recording.js';
import * as c from '../../generated/audio/samples.js';
