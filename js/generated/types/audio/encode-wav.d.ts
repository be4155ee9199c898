/**
 * The bytes of a WAV file. To `int16` a sample is multiplied by 32,768, rounded half to even, and clamped.
 * @param {Audio} audio
 * @param {EncodeWavOptions} [options]
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function encodeWav(audio: Audio, options?: EncodeWavOptions): Uint8Array<ArrayBuffer>;
export type EncodeWavOptions = {
    dtype?: "int16" | "float32";
};
import type { Audio } from './recording.js';
