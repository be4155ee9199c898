/** The files that come with a model: where their settings lie, and how to tell them apart. */
import { isObject } from '../arguments.js';
import { failure, invalid } from '../errors.js';
import { isSet } from './config.js';
import { withoutAbsent } from './recipe.js';

/** @import { Keys } from './config.js' */

/** @typedef {{keys: string[], what: string}} FileKind Any of `keys` gives it away. */

export const MODEL_FILE = {
  keys: ['model_type', 'architectures', 'pretrained_cfg'],
  what: "a model's config.json: use its preprocessor_config.json, and give this one as modelConfig",
};
export const VIDEO_FILE = {
  keys: ['video_processor_type', 'video_processor'],
  what: 'a video config: use createVideoProcessor',
};
export const AUDIO_FILE = {
  keys: ['sampling_rate', 'feature_size', 'feature_extractor', 'audio_processor'],
  what: "an audio config: use createAudioProcessor, of 'dlpack-wasm/audio'",
};
export const TOKENIZER_FILE = {
  keys: [
    'tokenizer_class',
    'model_max_length',
    'added_tokens',
    'added_tokens_decoder',
    'unk_token',
  ],
  what: "a tokenizer's config: use the model's preprocessor_config.json",
};

/**
 * @param {unknown} file Parsed.
 * @param {string} section The key that holds the settings, if this is a `processor_config.json`.
 * @returns {Keys}
 */
export function settingsIn(file, section) {
  if (!isObject(file)) throw invalid('config', 'an object, as JSON.parse gives', file);
  const keys = file[section] ?? file;
  if (!isObject(keys)) throw invalid(section, 'an object', keys);
  return withoutAbsent(keys);
}

/**
 * @param {Keys} given
 * @param {FileKind[]} kinds A model's own file may have the keys of any other, so it goes first.
 */
export function refuseFiles(given, kinds) {
  const found = kinds.find((kind) => kind.keys.some((key) => isSet(given[key])));
  if (found) throw failure('DLW_UNSUPPORTED', `this is ${found.what}`);
}
