/** The classes whose models take the logarithm of a mel spectrogram. */
import { failure, invalid } from '../../errors.js';
import { dlw_edges } from '../../generated/audio/features.js';
import { Tensor } from '../../tensor/tensor.js';
import { centeredFrames, melFilters, powerOfTwoFrom } from './recipes.js';
import {
  bandsOf,
  forEachRow,
  joinFrames,
  lengthsOf,
  longest,
  maskOf,
  preemphasize,
  rescale,
  rescaleBands,
  roundUp,
  stackPadded,
  standardizeStarts,
  ZEROS,
} from './steps.js';

/** @import { Build } from './classes.js' */
/** @import { Config } from './config.js' */

const LOG10_OF_POWER = { exponent: 2, log_scale: Math.LOG10E, floor: 1e-10 };
/** Keeps 80 dB below a clip's peak, and brings that near the range from -1 to 1. */
const WHISPER_LEVEL = { range: 8, mean: -4, deviation: 4 };

/** @type {Build} */
export function whisper(config) {
  const size = config.frameSize('n_fft');
  const filters = melFilters('slaney', {
    count: config.count('feature_size'),
    rate: config.rate,
    size,
  });
  const recipe = {
    ...LOG10_OF_POWER,
    framing: centeredFrames(size, config.count('hop_length')),
    filters: { ...filters, high_hertz: 8000 },
    has_bands_first: true,
    drops_last_frame: true,
  };
  const length = config.duration('chunk_length');
  const padding = config.padding();
  const hasMask = config.flag('return_attention_mask');
  return {
    maxLength: length,
    run(clips) {
      const input_features = bandsOf(stackPadded(clips, length, padding), recipe);
      forEachRow(input_features, (row) => rescale(row, WHISPER_LEVEL));
      // The config's own switch gives a mask of samples, not of frames.
      const mask = hasMask && { attention_mask: maskOf(lengthsOf(clips), length, padding) };
      return { input_features, ...mask };
    },
  };
}

/** @type {Build} */
export function graniteSpeech(config) {
  const size = config.frameSize('n_fft');
  const hop = config.count('hop_length');
  const recipe = {
    ...LOG10_OF_POWER,
    framing: centeredFrames(size, hop, config.frameSize('win_length', size)),
    filters: melFilters('htk', { count: config.count('n_mels'), rate: config.rate, size }),
  };
  const blockFrames = config.count('projector_window_size');
  const blockTokens = Math.floor(blockFrames / config.count('projector_downsample_rate'));
  /** @param {number} length */
  const tokensOf = (length) => {
    const pairs = Math.floor((Math.floor(length / hop) + 1) / 2);
    return Math.ceil(pairs / blockFrames) * blockTokens;
  };
  return {
    run(clips) {
      const lengths = lengthsOf(clips);
      const features = bandsOf(stackPadded(clips, longest(lengths), ZEROS), recipe);
      forEachRow(features, (row) => rescale(row, WHISPER_LEVEL));
      const tokens = lengths.map(tokensOf);
      return {
        input_features: joinFrames(features, 2),
        audio_embed_sizes: Tensor.from(tokens, 'int64'),
        input_features_mask: maskOf(tokens, longest(tokens), ZEROS, 'bool'),
      };
    },
  };
}

/** @type {Build} */
export function parakeet(config) {
  const { rate } = config;
  const size = config.frameSize('n_fft');
  const hop = config.count('hop_length');
  const framing = centeredFrames(size, hop, config.frameSize('win_length', size));
  const filters = melFilters('slaney', { count: config.count('feature_size'), rate, size });
  const recipe = {
    framing: { ...framing, edges: dlw_edges.zeros, is_symmetric: true },
    filters: { ...filters, high_hertz: rate / 2, bin_hertz: rate / size },
    exponent: 2,
    log_scale: 1,
    guard: 2 ** -24,
  };
  const padding = config.padding();
  const preemphasis = config.has('preemphasis') ? config.real('preemphasis') : undefined;
  return {
    run(clips) {
      const lengths = lengthsOf(clips);
      const batch = stackPadded(clips, longest(lengths), padding);
      if (preemphasis !== undefined) {
        forEachRow(batch, (row, index) => {
          preemphasize(row, preemphasis);
          row.slice([lengths[index], null]).fill(0);
        });
      }
      const input_features = bandsOf(batch, recipe);
      const frames = lengths.map((length) => Math.max(0, Math.floor((length - (size % 2)) / hop)));
      standardizeStarts(input_features, frames, { is_sample_variance: true, outer_guard: 1e-5 }, 0);
      return {
        input_features,
        attention_mask: maskOf(frames, input_features.size(1), ZEROS, 'bool'),
      };
    },
  };
}

/**
 * @param {Config} config
 * @param {string} lowKey
 * @param {string} highKey
 */
function frequenciesOf(config, lowKey, highKey) {
  const low_hertz = config.real(lowKey);
  const high_hertz = config.positive(highKey);
  if (low_hertz >= 0 && low_hertz < high_hertz) return { low_hertz, high_hertz };
  throw invalid(lowKey, `at least 0, and below ${highKey}`, low_hertz);
}

/**
 * Fills `length` samples with copies of a clip.
 * @param {Tensor} clip
 * @param {number} length
 * @param {boolean} cutsLast Whether a part of a copy fills the rest, or zeros.
 */
function repeat(clip, length, cutsLast) {
  const period = clip.size(0);
  if (period === 0) throw failure('DLW_RANGE', 'a clip of 0 samples is too short to repeat');
  const copies = Math.floor(length / period);
  const filled = Tensor.zeros([length]);
  filled
    .slice([0, copies * period])
    .view(copies, period)
    .copyFrom(clip);
  if (cutsLast) filled.slice([copies * period, null]).copyFrom(clip.slice([0, length % period]));
  return filled;
}

/** @type {Build} */
export function clap(config) {
  const fuses = config.choice('truncation', ['fusion', 'rand_trunc']) === 'fusion';
  const filling = config.choice('padding', ['repeatpad', 'repeat', 'pad']);
  const size = config.frameSize('fft_window_size');
  const hop = config.count('hop_length');
  const bands = { count: config.count('feature_size'), rate: config.rate, size };
  const recipe = {
    ...LOG10_OF_POWER,
    log_scale: 10 * Math.LOG10E,
    framing: centeredFrames(size, hop),
    filters: {
      ...melFilters(fuses ? 'htk' : 'slaney', bands),
      ...frequenciesOf(config, 'frequency_min', 'frequency_max'),
    },
  };
  const length = config.duration('max_length_s');
  /** @param {Tensor} clip */
  const fill = (clip) => {
    if (clip.size(0) >= length) return clip;
    if (filling === 'pad') return stackPadded([clip], length, ZEROS).select(0, 0);
    return repeat(clip, length, filling === 'repeat');
  };
  return {
    // Fusion takes a longer clip whole, as long as that adds no frame.
    maxLength: fuses && size % 2 === 0 ? roundUp(length + 1, hop) - 1 : length,
    truncatedLength: length,
    run(clips) {
      const features = clips.map((clip) => bandsOf(fill(clip), recipe));
      const [frames] = features[0].shape;
      const shape = [clips.length, fuses ? 4 : 1, frames, bands.count];
      const is_longer = Tensor.zeros([clips.length, 1], 'bool');
      if (fuses) is_longer.select(0, 0).fill(1); // the model needs one, which Python picks at random
      return {
        input_features: stackPadded(features, frames, ZEROS)
          .unsqueeze(1)
          .broadcastTo(shape)
          .clone(),
        is_longer,
      };
    },
  };
}

const GEMMA_MAX_SAMPLES = 480_000;
const GEMMA_PADDING_STEP = 128;

/**
 * A time in milliseconds, as samples. Python rounds halves to even.
 * @param {Config} config
 * @param {string} key
 */
function samplesIn(config, key) {
  const exact = (config.rate * config.positive(key)) / 1000;
  const count = exact % 2 === 0.5 ? Math.floor(exact) : Math.round(exact);
  if (count >= 1) return count;
  throw invalid(key, 'at least one sample long', config.positive(key));
}

/** @type {Build} */
export function gemma3nAudio(config) {
  const { rate } = config;
  const count = config.count('feature_size');
  const length = samplesIn(config, 'frame_length_ms');
  const hop = samplesIn(config, 'hop_length_ms');
  const size = powerOfTwoFrom(length) * (config.flag('fft_overdrive') ? 2 : 1);
  const preemphasis = Math.max(0, config.real('preemphasis'));
  // HTK's way starts afresh in each frame. The other looks at the sample before it.
  const looksBack = preemphasis > 0 && !config.flag('preemphasis_htk_flavor');
  const gain = config.real('input_scale_factor');
  const recipe = {
    framing: {
      fft_size: size,
      length,
      window_length: length,
      hop,
      gain,
      preemphasis: looksBack ? 0 : preemphasis,
    },
    filters: {
      count,
      bin_hertz: rate / size,
      ...frequenciesOf(config, 'min_frequency', 'max_frequency'),
    },
    exponent: 1,
    log_scale: 1,
    floor: config.real('mel_floor'),
  };
  const padding = config.padding();
  const means = config.has('per_bin_mean') && config.reals('per_bin_mean', count);
  const deviations = config.has('per_bin_stddev') && config.reals('per_bin_stddev', count);
  /** @param {Tensor} batch Python's frames take one more sample than they use. */
  const featuresOf = (batch) => {
    if (batch.size(1) <= length) return Tensor.empty([batch.size(0), 0, count]);
    if (looksBack) forEachRow(batch, (row) => preemphasize(row, preemphasis));
    return bandsOf(batch.slice(null, looksBack ? [1, null] : [0, -1]), recipe);
  };
  return {
    maxLength: GEMMA_MAX_SAMPLES,
    run(clips) {
      const lengths = lengthsOf(clips);
      const padded = roundUp(longest(lengths), GEMMA_PADDING_STEP);
      const input_features = featuresOf(stackPadded(clips, padded, padding));
      if (means || deviations) {
        rescaleBands(
          input_features,
          means || Array(count).fill(0),
          deviations || Array(count).fill(1),
        );
      }
      const mask = maskOf(lengths, padded, padding, 'bool');
      return {
        input_features,
        input_features_mask: mask.slice(null, [0, input_features.size(1) * hop, hop]),
      };
    },
  };
}
