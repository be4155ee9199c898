/** Finds a config's class, and reads the config once into all that processing needs. */
import { isObject } from '../arguments.js';
import { failure, invalid, quote } from '../errors.js';
import { CLASSES } from './classes.js';
import { flagOf, isSet, onBackend, toSizeKeys, unsupported } from './config.js';
import { alignLongAxis } from './steps.js';

/** @import { ProcessorClass } from './classes.js' */
/** @import { Config, Keys, Part } from './config.js' */

/** Python asks for these once a switch is on, even in a class that then ignores the switch. */
const NEEDED_BY = {
  do_resize: ['size', 'resample'],
  do_center_crop: ['crop_size'],
  do_rescale: ['rescale_factor'],
  do_normalize: ['image_mean', 'image_std'],
  do_convert_rgb: [], // every image becomes RGB, so only the switch's type is checked
};

/**
 * @param {Keys} keys
 * @returns {Keys}
 */
function withoutAbsent(keys) {
  return Object.fromEntries(Object.entries(keys).filter(([, value]) => value !== undefined));
}

/**
 * @param {unknown} type
 * @param {boolean} isPil
 */
function findClass(type, isPil) {
  if (!isSet(type)) {
    throw failure(
      'DLW_UNSUPPORTED',
      "the config has no image_processor_type: name its class, as in {type: 'ViTImageProcessor'}",
    );
  }
  if (typeof type !== 'string') throw invalid('image_processor_type or type', 'a string', type);
  const [, name, suffix] = /^(\w+)(?:ImageProcessor(Fast|Pil)?|FeatureExtractor)$/.exec(type) ?? [];
  if (!Object.hasOwn(CLASSES, name)) {
    const names = Object.keys(CLASSES).join(', ');
    throw unsupported(
      quote(type),
      `: the option type may name one of ${names}, with ImageProcessor after it`,
    );
  }
  if (CLASSES[name].lacksPil && (isPil || suffix === 'Pil')) {
    throw unsupported(quote(type), onBackend({ isPil: true }));
  }
  return CLASSES[name];
}

/**
 * @param {Keys} given
 * @param {ProcessorClass} processorClass
 * @param {boolean} isPil
 * @returns {Config}
 */
function complete(given, { defaults, oldKeys, lacksSize }, isPil) {
  /** @type {Config} */
  const config = {
    ...defaults,
    ...given,
    ...withoutAbsent(oldKeys?.(given, defaults) ?? {}),
    isPil,
  };
  for (const [flag, keys] of Object.entries(NEEDED_BY)) {
    const missing = flagOf(config, flag) && keys.find((key) => !isSet(config[key]));
    if (missing && !(lacksSize && flag === 'do_resize')) {
      throw failure('DLW_INVALID', `${flag} is true, but there is no ${missing}`);
    }
  }
  // Under the layout that the backend does not give an image, Python scrambles its axes.
  const layout = config.input_data_format;
  if (isSet(layout) && layout !== (isPil ? 'channels_last' : 'channels_first')) {
    throw unsupported(`input_data_format ${quote(layout)}`, onBackend(config));
  }
  config.size = toSizeKeys(config.size, 'size', flagOf(config, 'default_to_square'));
  for (const key of ['crop_size', 'pad_size']) config[key] = toSizeKeys(config[key], key);
  return config;
}

/**
 * @param {unknown} file A parsed `preprocessor_config.json` or `processor_config.json`.
 * @param {unknown} type The class's name, in place of the file's.
 * @param {boolean} isPil
 */
export function readRecipe(file, type, isPil) {
  if (!isObject(file)) throw invalid('config', 'an object, as JSON.parse gives', file);
  const keys = file.image_processor ?? file;
  if (!isObject(keys)) throw invalid('image_processor', 'an object', keys);
  const given = withoutAbsent(keys);
  const found = findClass(
    type ?? given.image_processor_type ?? given.feature_extractor_type,
    isPil,
  );
  const config = complete(given, found, isPil);
  /** @type {<Action>(parts: Part<Action>[]) => Action[]} */
  const actionsOf = (parts) => parts.flatMap((part) => part(config) || []);
  return {
    moves: actionsOf(found.steps),
    mayTurn: found.steps.includes(alignLongAxis) && Boolean(alignLongAxis(config)),
    encoding: found.encoding(config),
    draw: found.draw,
    outputs: actionsOf(found.outputs),
  };
}
