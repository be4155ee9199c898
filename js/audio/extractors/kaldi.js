/** The classes whose models take Kaldi's features. */
import { Tensor } from '../../tensor/tensor.js';
import { kaldiRecipe } from './recipes.js';
import {
  bandsOf,
  joinFrames,
  lengthsOf,
  longest,
  maskOf,
  rescale,
  roundUp,
  stackPadded,
  standardize,
  standardizeStarts,
  ZEROS,
} from './steps.js';

/** @import { Build } from './classes.js' */

/** Kaldi's models learnt from 16-bit integers. */
const INTEGER_GAIN = 2 ** 15;

/** @type {Build} */
export function ast(config) {
  const count = config.count('num_mel_bins');
  const recipe = kaldiRecipe({ count, rate: config.rate, window: 'hann', gain: 1 });
  const frames = config.count('max_length');
  const level = config.flag('do_normalize') && {
    mean: config.real('mean'),
    deviation: 2 * config.positive('std'),
  };
  const { length, hop } = recipe.framing;
  return {
    maxLength: length + frames * hop - 1,
    run(clips) {
      const features = clips.map((clip) => bandsOf(clip, recipe));
      const input_values = stackPadded(features, frames, ZEROS);
      if (level) rescale(input_values, level);
      return { input_values };
    },
  };
}

/** @type {Build} */
export function speech2Text(config) {
  const count = config.count('num_mel_bins');
  const recipe = kaldiRecipe({ count, rate: config.rate, window: 'povey', gain: INTEGER_GAIN });
  const padding = config.padding();
  const rule = config.flag('do_ceptral_normalize') && {
    keeps_mean: !config.flag('normalize_means'),
    keeps_variance: !config.flag('normalize_vars'),
  };
  return {
    run(clips) {
      const features = clips.map((clip) => bandsOf(clip, recipe));
      const lengths = lengthsOf(features);
      const frames = longest(lengths);
      const input_features = stackPadded(features, frames, padding);
      if (rule) standardizeStarts(input_features, lengths, rule, padding.value);
      return { input_features, attention_mask: maskOf(lengths, frames, padding) };
    },
  };
}

/** @type {Build} */
export function seamlessM4T(config) {
  const count = config.count('num_mel_bins');
  const { rate } = config;
  const recipe = kaldiRecipe({
    count,
    rate,
    frameRate: 16000,
    window: 'povey',
    gain: INTEGER_GAIN,
  });
  const padding = config.padding();
  const stride = config.count('stride');
  const hasMask = config.flag('return_attention_mask');
  const { length, hop } = recipe.framing;
  /** @param {Tensor} clip */
  const featuresOf = (clip) => {
    // Python lets a clip pass that is short of one frame by no more than a hop.
    if (clip.size(0) < length && clip.size(0) >= length - hop) return Tensor.empty([0, count]);
    return standardize(bandsOf(clip, recipe), { is_sample_variance: true, inner_guard: 1e-7 });
  };
  return {
    run(clips) {
      const features = clips.map(featuresOf);
      const lengths = lengthsOf(features);
      const frames = roundUp(longest(lengths), 2);
      const input_features = joinFrames(stackPadded(features, frames, padding), stride);
      // Joined frames count if their second does.
      const end = stride > 1 ? input_features.size(1) * stride : 0;
      const attention_mask = maskOf(lengths, frames, padding).slice(null, [1, end, stride]);
      return { input_features, ...(hasMask && { attention_mask }) };
    },
  };
}
