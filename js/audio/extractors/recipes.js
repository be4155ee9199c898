/** The two families of mel features, as C's one pipeline takes them. */
import { dlw_band_scale, dlw_edges, dlw_window } from '../../generated/audio/features.js';

/** @import * as c from '../../generated/audio/features.js' */

const FLOAT32_EPSILON = 2 ** -23;

/** @param {number} length */
export const powerOfTwoFrom = (length) => 2 ** Math.ceil(Math.log2(length));

/**
 * Frames as `torch.stft` centers them, under a periodic Hann window.
 * @param {number} size
 * @param {number} hop
 * @returns {c.dlw_framing}
 */
export function centeredFrames(size, hop, window_length = size) {
  return { fft_size: size, length: size, window_length, hop, edges: dlw_edges.reflect, gain: 1 };
}

/**
 * Filters on HTK's scale, or librosa's.
 * @param {'htk' | 'slaney'} kind
 * @param {{count: number, rate: number, size: number}} bands `size` is the FFT's.
 * @returns {c.dlw_filters}
 */
export function melFilters(kind, { count, rate, size }) {
  const nyquist = Math.floor(rate / 2);
  return {
    count,
    scale: dlw_band_scale[kind],
    has_equal_areas: kind === 'slaney',
    high_hertz: nyquist,
    bin_hertz: nyquist / Math.floor(size / 2),
  };
}

/**
 * Kaldi's `fbank`. Its frames have 25 ms, and start every 10.
 * @param {object} settings
 * @param {number} settings.count
 * @param {number} settings.rate
 * @param {'povey' | 'hann'} settings.window
 * @param {number} settings.gain
 * @param {number} [settings.frameRate] The rate at which those times are counted.
 */
export function kaldiRecipe({ count, rate, window, gain, frameRate = rate }) {
  const length = Math.floor(frameRate * 25 * 0.001);
  const size = powerOfTwoFrom(Math.max(length, 1));
  return {
    framing: {
      fft_size: size,
      length,
      window_length: length,
      hop: Math.floor(frameRate * 10 * 0.001),
      window: dlw_window[window],
      is_symmetric: true,
      gain,
      removes_mean: true,
      preemphasis: 0.97,
    },
    filters: {
      count,
      scale: dlw_band_scale.kaldi,
      low_hertz: 20,
      high_hertz: rate / 2,
      bin_hertz: rate / size,
    },
    exponent: 2,
    log_scale: 1,
    floor: FLOAT32_EPSILON,
  };
}
