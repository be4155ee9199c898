/** The models to choose from: the config of each, and how its input is laid out. */

/** @import { Tensor } from 'dlpack-wasm' */

/**
 * @typedef {object} Model
 * @property {Record<string, string | number>} config All that differs from its class's defaults.
 * @property {string} note
 * @property {string} key The name of its main input.
 * @property {number} [maxSeconds] The longest clip that it takes.
 * @property {(input: Tensor) => Tensor} [bandsOf] A view `[bands, frames]`. A model without one
 *   takes samples.
 * @property {string} [filling] What follows a short clip's frames, if that is not padding.
 */

/** Of every model here that takes bands. */
export const FRAMES_PER_SECOND = 100;

/** @param {Tensor} input `[1, bands, frames]` */
const bandsFirst = (input) => input.select(0, 0);
/** @param {Tensor} input `[1, frames, bands]` */
const framesFirst = (input) => input.select(0, 0).transpose(0, 1);

/** @type {Record<string, Model>} */
export const MODELS = {
  Whisper: {
    config: { feature_extractor_type: 'WhisperFeatureExtractor' },
    note: 'Speech to text. It always takes 30 seconds, so a shorter clip is padded with silence.',
    key: 'input_features',
    maxSeconds: 30,
    bandsOf: bandsFirst,
  },
  'Whisper large-v3': {
    config: { feature_extractor_type: 'WhisperFeatureExtractor', feature_size: 128 },
    note: 'As Whisper, with 128 bands of frequency in place of 80.',
    key: 'input_features',
    maxSeconds: 30,
    bandsOf: bandsFirst,
  },
  Parakeet: {
    config: { feature_extractor_type: 'ParakeetFeatureExtractor' },
    note: 'Speech to text, at any length. Each band is brought to a mean of 0 over the clip.',
    key: 'input_features',
    bandsOf: framesFirst,
  },
  'Gemma 3n': {
    config: { feature_extractor_type: 'Gemma3nAudioFeatureExtractor' },
    note: 'A language model that listens, to up to 30 seconds.',
    key: 'input_features',
    maxSeconds: 30,
    bandsOf: framesFirst,
  },
  AST: {
    config: { feature_extractor_type: 'ASTFeatureExtractor' },
    note: 'Names what a sound is, from 1,024 frames: about 10 seconds.',
    key: 'input_values',
    maxSeconds: 10.24,
    bandsOf: framesFirst,
  },
  CLAP: {
    config: { feature_extractor_type: 'ClapFeatureExtractor' },
    note: 'Matches sounds with text. It takes 10 seconds at 48 kHz, in four channels that are alike here.',
    key: 'input_features',
    maxSeconds: 10,
    bandsOf: (input) => framesFirst(input.select(1, 0)),
    filling: 'repeats and padding',
  },
  Wav2Vec2: {
    config: { feature_extractor_type: 'Wav2Vec2FeatureExtractor' },
    note: 'Speech to text from the samples themselves, brought to a mean of 0 and a variance of 1.',
    key: 'input_values',
  },
};
