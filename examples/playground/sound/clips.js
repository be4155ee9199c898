/** Reading a clip, with each failure in words for someone who has only this page. */
import { scope } from 'dlpack-wasm';
import { readAudio } from 'dlpack-wasm/audio';
import { sum } from 'dlpack-wasm/math';
import { formatSize } from '../common/format.js';
import { explain } from '../common/job.js';
import { MODELS } from './models.js';

/** @import { Tensor } from 'dlpack-wasm' */
/** @import { Audio } from 'dlpack-wasm/audio' */

/** @typedef {{name: string, source: Blob | Audio}} Clip A file, or a recording that still grows. */

/** A browser decodes a compressed file whole, to many times its size. */
const MAX_FILE_BYTES = 60e6;
const MAX_MINUTES = 10;

/** @param {number} seconds */
export function formatSeconds(seconds) {
  return `${Number(seconds.toFixed(seconds < 0.1 ? 4 : 2))} s`;
}

/**
 * What makes samples of no use here, if anything does.
 * @param {Tensor} samples
 * @param {number} sampleRate
 */
function flawOf(samples, sampleRate) {
  const minutes = samples.numel() / sampleRate / 60;
  if (minutes === 0) return 'has no samples';
  if (minutes > MAX_MINUTES) {
    return `is longer than the ${MAX_MINUTES} minutes that this page takes`;
  }
  const total = scope(() => sum(samples).get());
  return Number.isFinite(total) ? undefined : 'has samples that are NaN or infinite';
}

/**
 * @param {Clip} clip
 * @param {number} sampleRate
 * @returns {Promise<Tensor>} The caller's to dispose of.
 */
export async function readSamples({ name, source }, sampleRate) {
  if (source instanceof Blob && source.size > MAX_FILE_BYTES) {
    const sizes = `${formatSize(source.size)}, and this page takes ${formatSize(MAX_FILE_BYTES)}`;
    throw new Error(`${name} has ${sizes}. Pick a shorter clip.`);
  }
  const { samples } = await readAudio(source, { sampleRate }).catch((cause) => {
    if (cause.code !== 'DLW_FORMAT') throw explain(`Cannot read ${name}`, cause);
    const advice = 'Pick a whole WAV, MP3, FLAC, Ogg or M4A file.';
    throw new Error(`${name} has no sound that this browser can read. ${advice}`, { cause });
  });
  const flaw = flawOf(samples, sampleRate);
  if (!flaw) return samples;
  samples.dispose();
  throw new Error(`${name} ${flaw}. Pick another clip.`);
}

/**
 * @param {string} name The clip's.
 * @param {number} seconds
 * @param {string} modelName
 * @param {unknown} [cause]
 */
export function lengthProblem(name, seconds, modelName, cause) {
  const { maxSeconds = Infinity } = MODELS[modelName];
  const problem =
    seconds > maxSeconds
      ? `and ${modelName} takes ${formatSeconds(maxSeconds)}. Choose “keep its start” under “If too long”, or another model`
      : `which is too short for ${modelName}. Pick a longer clip`;
  return new Error(`${name} lasts ${formatSeconds(seconds)}, ${problem}.`, { cause });
}
