/** Every form of decoded sound, read piece by piece in one way. */
import { toBytes } from '../arguments.js';
import { failure, invalid, kindOf, quote } from '../errors.js';
import * as c from '../generated/audio/samples.js';
import { writeBytes } from '../runtime/live-arrays.js';
import { scope } from '../tensor/scope.js';
import { Tensor, viewOf, wrap } from '../tensor/tensor.js';
import { toRate } from './numbers.js';
import { isFloat32Array, toSamples } from './samples.js';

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
export function isAudio(value) {
  const object = Object(value);
  return ['samples', 'channelData', 'getChannelData', 'numberOfFrames'].some(
    (key) => key in object,
  );
}

/** @param {number} channels */
function requireChannels(channels) {
  if (channels >= 1 && channels <= c.DLW_MAX_AUDIO_CHANNELS) return;
  throw failure(
    'DLW_INVALID',
    `sound has 1 to ${c.DLW_MAX_AUDIO_CHANNELS} channels, not ${channels}: its shape is [channels, T]`,
  );
}

/**
 * @param {Tensor} channels `[channels, n]`
 * @param {Tensor} target
 */
function writeMean(channels, target) {
  target.copyFrom(wrap(c.mix_down({ samples: viewOf(channels, 'samples') }).out));
}

/**
 * @param {Tensor} samples
 * @param {number} sampleRate
 * @returns {Recording}
 */
function recordingOfTensor(samples, sampleRate) {
  if (!viewOf(samples, 'samples').dtype.isFloat) {
    throw failure('DLW_UNSUPPORTED', `samples are floats from -1 to 1, not ${samples.dtype}`);
  }
  if (samples.ndim !== 1 && samples.ndim !== 2) {
    throw invalid("the samples' shape", '[T] or [channels, T]', samples.shape);
  }
  const rows = samples.ndim === 1 ? samples.unsqueeze(0) : samples;
  const [channels, length] = rows.shape;
  requireChannels(channels);
  /** @type {Recording['write']} */
  const write = (start, target) => {
    const part = rows.slice(null, [start, start + target.size(-1)]);
    if (target.ndim === 2) target.copyFrom(part);
    else if (channels === 1) target.copyFrom(part.select(0, 0));
    else scope(() => writeMean(part, target));
  };
  return { sampleRate, channels, length, write };
}

/**
 * @param {unknown} channelData
 * @param {number} sampleRate
 * @returns {Recording}
 */
function recordingOfArrays(channelData, sampleRate) {
  if (!Array.isArray(channelData)) throw invalid('channelData', 'an array', channelData);
  requireChannels(channelData.length);
  const arrays = Array.from(channelData, (array) => {
    if (isFloat32Array(array)) return toBytes(array, 'a channel');
    throw invalid('a channel', 'a Float32Array', array);
  });
  const size = Float32Array.BYTES_PER_ELEMENT;
  const lengths = arrays.map((bytes) => bytes.length / size);
  if (lengths.some((length) => length !== lengths[0])) {
    throw failure('DLW_INVALID', `the channels differ in length: ${quote(lengths)}`);
  }
  const channels = arrays.length;
  /** @type {Recording['write']} */
  const write = (start, target) => {
    const count = target.size(-1);
    const mixes = target.ndim === 1 && channels > 1;
    scope(() => {
      const rows = mixes ? Tensor.empty([channels, count]) : target;
      arrays.forEach((bytes, channel) => {
        const row = viewOf(rows.ndim === 1 ? rows : rows.select(0, channel), 'a channel');
        writeBytes(row, bytes.subarray(size * start, size * (start + count)));
      });
      if (mixes) writeMean(rows, target);
    });
  };
  return { sampleRate, channels, length: lengths[0], write };
}

/**
 * @param {Samples} samples
 * @param {number} sampleRate
 */
export function recordingOf(samples, sampleRate) {
  return samples instanceof Tensor
    ? recordingOfTensor(samples, sampleRate)
    : recordingOfArrays([samples], sampleRate);
}

/**
 * The channels of an AudioBuffer, or copies of an AudioData's.
 * @param {any} audio
 */
function channelsOf(audio) {
  requireChannels(audio.numberOfChannels);
  return Array.from({ length: audio.numberOfChannels }, (_, planeIndex) => {
    if (typeof audio.getChannelData === 'function') return audio.getChannelData(planeIndex);
    const channel = new Float32Array(audio.numberOfFrames);
    audio.copyTo(channel, { planeIndex, format: 'f32-planar' });
    return channel;
  });
}

/**
 * @param {any} audio
 * @param {string} name
 * @returns {Recording}
 */
export function toRecording(audio, name) {
  if (kindOf(audio) === 'AudioData' && audio.format === null) {
    throw failure('DLW_INVALID', 'the AudioData is closed');
  }
  const { samples, channelData, getChannelData, copyTo } = Object(audio);
  if (!isAudio(audio) || !(samples ?? channelData ?? getChannelData ?? copyTo)) {
    const forms = '{samples, sampleRate}, {channelData, sampleRate}, an AudioBuffer or AudioData';
    throw invalid(name, forms, audio);
  }
  const sampleRate = toRate(audio.sampleRate, `the sampleRate of ${name}`);
  if (samples) return recordingOf(toSamples(samples, 'samples'), sampleRate);
  return recordingOfArrays(channelData ?? channelsOf(audio), sampleRate);
}
