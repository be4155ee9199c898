/** Spectra and mel features. */
import { toChoice, toEnum, toFinite, toFlag, toOptions, toSize } from '../arguments.js';
import { invalid } from '../errors.js';
import * as c from '../generated/audio/spectra.js';
import { viewOf, wrap } from '../tensor/tensor.js';
import { optional, toCount, toPositive, toRate } from './numbers.js';
import { isSamples, withSamples } from './samples.js';

/** @import { View } from '../runtime/view.js' */
/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { Samples } from './samples.js' */

/**
 * @typedef {object} StftOptions
 * @property {number} nFft The samples of a frame, from 2 to 65,536.
 * @property {number} [hopLength] From one frame to the next: `nFft / 4`.
 * @property {number} [winLength] Of the window, which lies in the middle of a frame: `nFft`.
 * @property {'hann' | 'hamming' | Samples} [window] The named ones are periodic.
 * @property {boolean} [center] Whether frames are centered on their times: true.
 * @property {'reflect' | 'constant'} [padMode] What centered frames see past the ends.
 */
/** @typedef {StftOptions & {length?: number}} IstftOptions `length` is the result's. */
/**
 * @typedef {object} MelOptions
 * @property {number} sampleRate
 * @property {number} [nMels] The bands: 128.
 * @property {number} [fMin] In hertz: 0.
 * @property {number} [fMax] Half the sample rate.
 * @property {number} [power] The exponent of the magnitudes: 2.
 * @property {'slaney' | null} [norm] `'slaney'` gives every filter the same area.
 * @property {'htk' | 'slaney'} [melScale]
 */
/**
 * Here `nFft` is 400 by default, and `hopLength` half the window.
 * @typedef {MelOptions & Partial<StftOptions>} MelSpectrogramOptions
 */
/**
 * @typedef {object} FbankOptions
 * @property {number} [sampleRate] 16,000.
 * @property {number} [nMels] The bands: 23.
 * @property {'povey' | 'hamming' | 'hanning' | 'rectangular'} [window]
 * @property {number} [frameLength] In milliseconds: 25.
 * @property {number} [frameShift] In milliseconds: 10.
 * @property {number} [fMin] In hertz: 20.
 * @property {number} [fMax] Unless it is positive, it counts from half the sample rate: 0.
 * @property {number} [preemphasis] 0.97.
 * @property {boolean} [snipEdges] Whether frames stay inside the clip: true.
 */

const STFT_KEYS = /** @type {const} */ ([
  'nFft',
  'hopLength',
  'winLength',
  'window',
  'center',
  'padMode',
]);

/**
 * Lends `use` the options as C takes them.
 * @param {Partial<Record<keyof StftOptions, unknown>>} given
 * @param {(options: c.dlw_stft_options) => {out: View}} use
 */
function withStftOptions(given, use) {
  const { window, center = true } = given;
  const options = {
    n_fft: optional(given, 'nFft', toCount),
    hop_length: optional(given, 'hopLength', toCount),
    win_length: optional(given, 'winLength', toCount),
    uncentered: !toFlag(center, 'center'),
    pad_zeros: toChoice(given.padMode, ['reflect', 'constant'], 'padMode') === 'constant',
  };
  if (isSamples(window)) {
    return wrap(
      withSamples(window, 'window', (view) => use({ ...options, window_samples: view })).out,
    );
  }
  if (window !== undefined && typeof window !== 'string') {
    throw invalid('window', 'a name, a Float32Array or a float Tensor', window);
  }
  return wrap(use({ ...options, window: toEnum(window, c.dlw_stft_window, 'window') }).out);
}

/**
 * As `torch.stft`, one-sided.
 * @param {Samples} samples
 * @param {StftOptions} options
 * @returns {Tensor} `complex64 [..., nFft / 2 + 1, frames]`
 */
export function stft(samples, options) {
  const given = toOptions(options, STFT_KEYS);
  toCount(given.nFft, 'nFft');
  return withStftOptions(given, (options) =>
    withSamples(samples, 'samples', (view) => c.stft({ samples: view, options })),
  );
}

/**
 * As `torch.istft`: the samples that have this spectrum.
 * @param {Tensor} spectrum Complex, `[..., nFft / 2 + 1, frames]`.
 * @param {IstftOptions} options
 * @returns {Tensor} `float32 [..., T]`
 */
export function istft(spectrum, options) {
  const view = viewOf(spectrum, 'the spectrum');
  const given = toOptions(options, [...STFT_KEYS, 'length']);
  toCount(given.nFft, 'nFft');
  const length = given.length === undefined ? undefined : [toSize(given.length, 'length')];
  return withStftOptions(given, (options) => c.istft({ spectrum: view, options, length }));
}

/**
 * As torchaudio's `MelSpectrogram`.
 * @param {Samples} samples
 * @param {MelSpectrogramOptions} options
 * @returns {Tensor} `float32 [..., nMels, frames]`
 */
export function melSpectrogram(samples, options) {
  const given = toOptions(options, [
    'sampleRate',
    'nMels',
    'fMin',
    'fMax',
    'power',
    'norm',
    'melScale',
    ...STFT_KEYS,
  ]);
  const { norm = null } = given;
  if (norm !== null && norm !== 'slaney') throw invalid('norm', "null or 'slaney'", norm);
  const mel = {
    sample_rate: toRate(given.sampleRate, 'sampleRate'),
    n_mels: optional(given, 'nMels', toCount),
    f_min: optional(given, 'fMin', toFinite),
    f_max: optional(given, 'fMax', toPositive),
    power: optional(given, 'power', toPositive),
    mel_scale: toEnum(given.melScale, c.dlw_mel_scale, 'melScale'),
    slaney_norm: norm !== null,
  };
  return withStftOptions(given, (stft) =>
    withSamples(samples, 'samples', (view) =>
      c.mel_spectrogram({ samples: view, options: { ...mel, stft } }),
    ),
  );
}

/**
 * As `torchaudio.compliance.kaldi.fbank`: the logarithms of mel bands' energies.
 * @param {Samples} samples `[T]`
 * @param {FbankOptions} [options]
 * @returns {Tensor} `float32 [frames, nMels]`
 */
export function fbank(samples, options) {
  const given = toOptions(options, [
    'sampleRate',
    'nMels',
    'window',
    'frameLength',
    'frameShift',
    'fMin',
    'fMax',
    'preemphasis',
    'snipEdges',
  ]);
  const { snipEdges = true } = given;
  const kaldi = {
    sample_rate: optional(given, 'sampleRate', toRate),
    n_mels: optional(given, 'nMels', toCount),
    window: toEnum(given.window, c.dlw_fbank_window, 'window'),
    frame_length_ms: optional(given, 'frameLength', toPositive),
    frame_shift_ms: optional(given, 'frameShift', toPositive),
    has_f_min: given.fMin !== undefined,
    f_min: optional(given, 'fMin', toFinite),
    f_max: optional(given, 'fMax', toFinite),
    has_preemphasis: given.preemphasis !== undefined,
    preemphasis: optional(given, 'preemphasis', toFinite),
    keep_edges: !toFlag(snipEdges, 'snipEdges'),
  };
  return withSamples(samples, 'samples', (view) =>
    wrap(c.fbank({ samples: view, options: kaldi }).out),
  );
}
