/** The classes whose models take the samples themselves. */
import { invalid } from '../../errors.js';
import { lengthsOf, longest, maskOf, roundUp, stackPadded, standardizeStarts } from './steps.js';

/** @import { Build, Extraction } from './classes.js' */
/** @import { Config } from './config.js' */

/** @type {Build} */
export function normalizedWaveform(config) {
  const padding = config.padding();
  const normalizes = config.flag('do_normalize');
  const hasMask = config.flag('return_attention_mask');
  return {
    run(clips) {
      const lengths = lengthsOf(clips);
      const length = longest(lengths);
      const input_values = stackPadded(clips, length, padding);
      // With no mask, Python counts the padding as sound.
      const counted = hasMask ? lengths : lengths.map(() => length);
      if (normalizes) {
        standardizeStarts(input_values, counted, { inner_guard: 1e-7 }, padding.value);
      }
      return { input_values, ...(hasMask && { attention_mask: maskOf(lengths, length, padding) }) };
    },
  };
}

/**
 * @param {Config} config
 * @param {(length: number) => number} paddedLength
 * @returns {Extraction}
 */
function codecInput(config, paddedLength) {
  config.require('feature_size', 1, 'only mono sound is');
  const padding = config.padding();
  return {
    run(clips) {
      const lengths = lengthsOf(clips);
      const length = paddedLength(longest(lengths));
      return {
        input_values: stackPadded(clips, length, padding).unsqueeze(1),
        padding_mask: maskOf(lengths, length, padding),
      };
    },
  };
}

/** @type {Build} */
export function dac(config) {
  const hop = config.count('hop_length');
  return codecInput(config, (length) => roundUp(length, hop));
}

/** @type {Build} */
export function encodec(config) {
  if (!config.has('chunk_length_s') || !config.has('overlap')) {
    return codecInput(config, (length) => length);
  }
  const overlap = config.real('overlap');
  if (overlap < 0 || overlap > 1) throw invalid('overlap', 'from 0 to 1', overlap);
  const chunk = Math.max(1, Math.floor(config.positive('chunk_length_s') * config.rate));
  const stride = Math.max(1, Math.floor((1 - overlap) * chunk));
  return codecInput(config, (length) => roundUp(length, stride) - stride + chunk);
}
