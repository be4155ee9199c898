/** Finds the image settings in a file, and their class. */
import { isObject } from '../arguments.js';
import { failure, invalid, quote } from '../errors.js';
import { CLASSES } from './classes/index.js';
import { classOfModel } from './classes/models.js';
import { isSet, onBackend, unsupported } from './config.js';
import {
  AUDIO_FILE,
  MODEL_FILE,
  refuseFiles,
  settingsIn,
  TOKENIZER_FILE,
  VIDEO_FILE,
} from './files.js';

/** @import { Keys } from './config.js' */

/** The one class that only transformers.js has. Its name has no `ImageProcessor` in it. */
const GENERIC = 'ImageFeatureExtractor';

/**
 * @param {unknown} type
 * @returns The key in `CLASSES`, if there is one, and any `Fast` or `Pil` after the name.
 */
function parseType(type) {
  if (type === GENERIC) return { name: GENERIC };
  const pattern = /^(\w+)(?:ImageProcessor(Fast|Pil)?|FeatureExtractor)$/;
  const [, name, suffix] = (typeof type === 'string' && pattern.exec(type)) || [];
  return name && name !== GENERIC && Object.hasOwn(CLASSES, name) ? { name, suffix } : undefined;
}

/**
 * @param {unknown} file A parsed `preprocessor_config.json` or `processor_config.json`.
 * @returns {Keys}
 */
export function imageKeysOf(file) {
  const given = settingsIn(file, 'image_processor');
  if (!isSet(given.image_processor_type) && !parseType(given.feature_extractor_type)) {
    refuseFiles(given, [MODEL_FILE, VIDEO_FILE, AUDIO_FILE, TOKENIZER_FILE]);
  }
  return given;
}

/** @param {unknown} modelConfig */
function typeOfModel(modelConfig) {
  if (!isObject(modelConfig)) {
    throw failure(
      'DLW_UNSUPPORTED',
      "the config has no image_processor_type: give the model's config.json as modelConfig, or name the class, as in {type: 'ViTImageProcessor'}",
    );
  }
  const { image_processor_type: type, model_type: model } = modelConfig;
  if (isSet(type)) return type;
  const name = typeof model === 'string' && classOfModel(model);
  if (name) return `${name}ImageProcessor`;
  throw unsupported(`the model_type ${quote(model)}`, ': the option type may name a class');
}

/**
 * @param {Keys} given
 * @param {{type?: unknown, modelConfig?: unknown, backend?: string}} options
 */
export function findClass(given, { type: chosen, modelConfig, backend }) {
  if (modelConfig !== undefined && !isObject(modelConfig)) {
    throw invalid('modelConfig', 'an object, as JSON.parse gives', modelConfig);
  }
  const type =
    chosen ??
    given.image_processor_type ??
    given.feature_extractor_type ??
    typeOfModel(modelConfig);
  if (typeof type !== 'string') throw invalid('image_processor_type or type', 'a string', type);
  const { name, suffix } = parseType(type) ?? {};
  if (!name) {
    if (/^VideoMAE|VideoProcessor$/.test(type)) {
      throw unsupported(quote(type), ' here: use createVideoProcessor');
    }
    const names = Object.keys(CLASSES).filter((key) => key !== GENERIC);
    throw unsupported(
      quote(type),
      `: the option type may name one of ${names.sort().join(', ')}, with ImageProcessor after it`,
    );
  }
  const row = CLASSES[name];
  const isPil = backend === undefined ? Boolean(row.prefersPil) : backend === 'pil';
  if (row.lacksPil && (isPil || suffix === 'Pil')) {
    throw unsupported(quote(type), onBackend({ isPil: true }));
  }
  return { type: name === GENERIC ? name : `${name}ImageProcessor`, row, isPil };
}
