/** Python's classes: the defaults of each, and what it does. */
import { isObject } from '../../arguments.js';
import { failure, invalid, quote } from '../../errors.js';
import { Config } from './config.js';
import { ast, seamlessM4T, speech2Text } from './kaldi.js';
import { clap, gemma3nAudio, graniteSpeech, parakeet, whisper } from './spectrograms.js';
import { dac, encodec, normalizedWaveform } from './waveforms.js';

/** @import { Tensor } from '../../tensor/tensor.js' */

/**
 * @typedef {object} Extraction
 * @property {number} [maxLength] The most samples of a clip that Python does not cut.
 * @property {number} [truncatedLength] How many of a longer clip's are kept: `maxLength`.
 * @property {(clips: Tensor[]) => Record<string, Tensor>} run It may change the clips.
 */
/** @typedef {(config: Config) => Extraction} Build Reads all that it needs of a config. */

const COMMON_DEFAULTS = { sampling_rate: 16000, padding_value: 0 };

/** @type {Record<string, [Build, Record<string, unknown>]>} */
const CLASSES = {
  AST: [
    ast,
    { num_mel_bins: 128, max_length: 1024, do_normalize: true, mean: -4.2677393, std: 4.5689974 },
  ],
  Clap: [
    clap,
    {
      sampling_rate: 48000,
      feature_size: 64,
      hop_length: 480,
      max_length_s: 10,
      fft_window_size: 1024,
      frequency_min: 0,
      frequency_max: 14000,
    },
  ],
  Dac: [dac, { hop_length: 512 }],
  Encodec: [encodec, { sampling_rate: 24000 }],
  Gemma3nAudio: [
    gemma3nAudio,
    {
      feature_size: 128,
      frame_length_ms: 32,
      hop_length_ms: 10,
      min_frequency: 125,
      max_frequency: 7600,
      preemphasis: 0.97,
      preemphasis_htk_flavor: true,
      fft_overdrive: true,
      input_scale_factor: 1,
      mel_floor: 1e-5,
    },
  ],
  GraniteSpeech: [
    graniteSpeech,
    {
      n_fft: 512,
      win_length: 400,
      hop_length: 160,
      n_mels: 80,
      projector_window_size: 15,
      projector_downsample_rate: 5,
    },
  ],
  Parakeet: [
    parakeet,
    { feature_size: 80, hop_length: 160, n_fft: 512, win_length: 400, preemphasis: 0.97 },
  ],
  SeamlessM4T: [seamlessM4T, { num_mel_bins: 80, stride: 2, return_attention_mask: true }],
  Speech2Text: [
    speech2Text,
    { num_mel_bins: 80, do_ceptral_normalize: true, normalize_means: true, normalize_vars: true },
  ],
  SpeechT5: [normalizedWaveform, { return_attention_mask: true }],
  Wav2Vec2: [normalizedWaveform, { do_normalize: true }],
  Whisper: [whisper, { feature_size: 80, hop_length: 160, chunk_length: 30, n_fft: 400 }],
};

/** A model's other files, each with keys that give it away. A model's own has the most kinds. */
const OTHER_FILES = [
  {
    keys: ['model_type', 'architectures'],
    what: "a model's config.json: use the preprocessor_config.json that lies beside it",
  },
  {
    keys: ['video_processor_type', 'video_processor'],
    what: "a video config: use createVideoProcessor, of 'dlpack-wasm/processors'",
  },
  {
    keys: ['image_processor_type', 'image_processor', 'image_mean', 'do_resize', 'size'],
    what: "an image config: use createProcessor, of 'dlpack-wasm/processors'",
  },
  {
    keys: [
      'tokenizer_class',
      'model_max_length',
      'added_tokens',
      'added_tokens_decoder',
      'unk_token',
    ],
    what: "a tokenizer's config: use the model's preprocessor_config.json",
  },
];

/** @param {unknown} type */
function classOf(type) {
  const [, name] = (typeof type === 'string' && /^(\w+)FeatureExtractor$/.exec(type)) || [];
  return name && Object.hasOwn(CLASSES, name) ? CLASSES[name] : undefined;
}

/**
 * Names a file that is given by mistake, whatever class is asked for. A model that both hears and
 * sees may keep all its settings side by side, so a file with settings for sound always passes.
 * @param {Record<string, unknown>} keys
 */
function refuseOtherFiles(keys) {
  if (classOf(keys.feature_extractor_type)) return;
  if ('feature_extractor_type' in keys && 'sampling_rate' in keys) return;
  const other = OTHER_FILES.find((kind) => kind.keys.some((key) => key in keys));
  if (other) throw failure('DLW_UNSUPPORTED', `this is ${other.what}`);
}

/** @param {unknown} type */
function findClass(type) {
  if (type === undefined || type === null) {
    throw failure(
      'DLW_UNSUPPORTED',
      "the config has no feature_extractor_type: name its class, as in {type: 'WhisperFeatureExtractor'}",
    );
  }
  if (typeof type !== 'string') throw invalid('feature_extractor_type or type', 'a string', type);
  const found = classOf(type);
  if (found) return found;
  throw failure(
    'DLW_UNSUPPORTED',
    `${quote(type)} is not supported: the option type may name one of ${Object.keys(CLASSES).join(', ')}, with FeatureExtractor after it`,
  );
}

/**
 * @param {unknown} file A parsed `preprocessor_config.json` or `processor_config.json`.
 * @param {unknown} type The class's name, in place of the file's.
 * @returns {Extraction & {sampleRate: number}}
 */
export function readConfig(file, type) {
  if (!isObject(file)) throw invalid('config', 'an object, as JSON.parse gives', file);
  const section = file.feature_extractor ?? file.audio_processor ?? file;
  if (!isObject(section)) throw invalid('feature_extractor', 'an object', section);
  const keys = Object.fromEntries(
    Object.entries(section).filter(([, value]) => value !== undefined),
  );
  refuseOtherFiles(keys);
  const [build, defaults] = findClass(type ?? keys.feature_extractor_type);
  const config = new Config({ ...COMMON_DEFAULTS, ...defaults, ...keys });
  config.require('dither', 0, 'it adds random noise, so set it to 0');
  return { sampleRate: config.rate, ...build(config) };
}
