/** Writes WAV files. */
import { toOptions } from '../arguments.js';
import { failure, invalid } from '../errors.js';
import * as c from '../generated/audio/samples.js';
import { toDType } from '../runtime/dtype.js';
import { withBytes } from '../runtime/live-arrays.js';
import { scope } from '../tensor/scope.js';
import { Tensor, viewOf } from '../tensor/tensor.js';
import { allocateBytes } from '../tensor/to-bytes.js';
import { PIECE_SAMPLES } from './intake.js';
import { toRecording } from './recording.js';

/** @import { Audio, Extent } from './recording.js' */

/** @typedef {{dtype?: 'int16' | 'float32'}} EncodeWavOptions */

const MAX_RIFF_BYTES = 2 ** 32 - 1;
const INTEGER_CODEC = 1;
const FLOAT_CODEC = 3;

/** @type {(value: number, nbytes: number) => number[]} */
const littleEndian = (value, nbytes) =>
  Array.from({ length: nbytes }, (_, i) => (value >>> (8 * i)) & 255);

/** @param {string} text */
const ascii = (text) => Array.from(text, (character) => character.charCodeAt(0));

/**
 * @param {string} name
 * @param {number[]} bytes
 * @param {number} [laterBytes] Of the chunk, which are not among `bytes`.
 */
function chunk(name, bytes, laterBytes = 0) {
  return [...ascii(name), ...littleEndian(bytes.length + laterBytes, 4), ...bytes];
}

/**
 * All that comes before the samples. Only integers go without an extension's size and a `fact`.
 * @param {Extent} extent
 * @param {boolean} isFloat
 * @param {number} frameBytes
 */
function headerOf({ sampleRate, channels, length }, isFloat, frameBytes) {
  const format = [
    ...littleEndian(isFloat ? FLOAT_CODEC : INTEGER_CODEC, 2),
    ...littleEndian(channels, 2),
    ...littleEndian(sampleRate, 4),
    ...littleEndian(sampleRate * frameBytes, 4),
    ...littleEndian(frameBytes, 2),
    ...littleEndian((8 * frameBytes) / channels, 2),
    ...(isFloat ? littleEndian(0, 2) : []),
  ];
  const dataBytes = length * frameBytes;
  const chunks = [
    ...ascii('WAVE'),
    ...chunk('fmt ', format),
    ...(isFloat ? chunk('fact', littleEndian(length, 4)) : []),
    ...chunk('data', [], dataBytes),
  ];
  if (chunks.length + dataBytes <= MAX_RIFF_BYTES) return chunk('RIFF', chunks, dataBytes);
  throw failure('DLW_RANGE', `a WAV file holds 4 GiB, but the samples take ${dataBytes} bytes`);
}

/**
 * The bytes of a WAV file. To `int16` a sample is multiplied by 32,768, rounded half to even, and clamped.
 * @param {Audio} audio
 * @param {EncodeWavOptions} [options]
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function encodeWav(audio, options) {
  const { dtype: given = 'int16' } = toOptions(options, ['dtype']);
  const dtype = toDType(given);
  if (dtype.name !== 'int16' && dtype.name !== 'float32') {
    throw invalid('dtype', 'int16 or float32', dtype.name);
  }
  const recording = toRecording(audio, 'the audio');
  const { channels, length } = recording;
  const frameBytes = channels * dtype.ArrayClass.BYTES_PER_ELEMENT;
  const header = headerOf(recording, dtype.isFloat, frameBytes);
  const file = allocateBytes(header.length + length * frameBytes);
  file.set(header);
  const step = Math.ceil(PIECE_SAMPLES / channels);
  for (let start = 0; start < length; start += step) {
    scope(() => {
      const piece = Tensor.empty([channels, Math.min(step, length - start)]);
      recording.write(start, piece);
      const { out } = c.pcm_encode({ samples: viewOf(piece, 'samples'), dtype });
      withBytes(out, (bytes) => file.set(bytes, header.length + start * frameBytes));
    });
  }
  return file;
}
