/** From one sample rate to another. */
import { toEnum, toFinite, toOptions } from '../arguments.js';
import * as c from '../generated/audio/samples.js';
import { Tensor, viewOf, wrap } from '../tensor/tensor.js';
import { takeIn } from './intake.js';
import { optional, toCount, toPositive, toRate } from './numbers.js';
import { recordingOf } from './recording.js';
import { toSamples } from './samples.js';

/** @import { Samples } from './samples.js' */

/**
 * @typedef {object} FilterOptions
 * @property {number} [width] The filter's zero crossings on each side: 6. More is sharper, and slower.
 * @property {number} [rolloff] Its cutoff, as a part of half the lower rate: 0.99.
 * @property {'hann' | 'kaiser'} [window]
 * @property {number} [beta] The shape of Kaiser's window.
 */
/** @typedef {{from: number, to: number} & FilterOptions} ResampleOptions */

export const FILTER_KEYS = /** @type {const} */ (['width', 'rolloff', 'window', 'beta']);

/**
 * @param {Partial<Record<keyof FilterOptions, unknown>>} given
 * @returns {c.dlw_resample_options}
 */
export function toFilter(given) {
  return {
    width: optional(given, 'width', toCount),
    rolloff: optional(given, 'rolloff', toPositive),
    window: toEnum(given.window, c.dlw_sinc_window, 'window'),
    has_beta: given.beta !== undefined,
    beta: optional(given, 'beta', toFinite),
  };
}

/**
 * As `torchaudio.functional.resample`, on the last axis.
 * @param {Samples} samples
 * @param {ResampleOptions} options
 * @returns {Tensor} `float32 [..., ceil(T * to / from)]`
 */
export function resample(samples, options) {
  const given = toOptions(options, ['from', 'to', ...FILTER_KEYS]);
  const from = toRate(given.from, 'from');
  const to = toRate(given.to, 'to');
  const filter = toFilter(given);
  if (samples instanceof Tensor) {
    const view = viewOf(samples, 'samples');
    return wrap(c.resample({ samples: view, options: { ...filter, from, to } }).out);
  }
  const recording = recordingOf(toSamples(samples, 'samples'), from);
  return takeIn(recording, { sampleRate: to, mono: true, filter }).samples;
}
