/** Reads a config once, for its class, into all that processing needs. */
import { failure, quote } from '../errors.js';
import { flagOf, isSet, keepsGrey, onBackend, toSizeKeys, unsupported } from './config.js';
import { alignLongAxis } from './steps.js';

/** @import { ProcessorClass } from './classes/base.js' */
/** @import { Config, Keys, Part } from './config.js' */

/** @typedef {ReturnType<typeof readRecipe>} Recipe */

/** Python asks for these once a switch is on, even in a class that then ignores the switch. */
const NEEDED_BY = {
  do_resize: ['size', 'resample'],
  do_center_crop: ['crop_size'],
  do_rescale: ['rescale_factor'],
  do_normalize: ['image_mean', 'image_std'],
  do_convert_rgb: [], // only its type is checked
};

/**
 * @param {Keys} keys
 * @returns {Keys}
 */
export function withoutAbsent(keys) {
  return Object.fromEntries(Object.entries(keys).filter(([, value]) => value !== undefined));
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
    isPil,
    ...withoutAbsent(oldKeys?.(given, defaults) ?? {}),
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
 * @param {ProcessorClass} row
 * @param {Keys} given The file's keys.
 * @param {boolean} isPil
 */
export function readRecipe(row, given, isPil) {
  const config = complete(given, row, isPil);
  /** @type {<Action>(parts: Part<Action>[]) => Action[]} */
  const actionsOf = (parts) => parts.flatMap((part) => part(config) || []);
  const cut = row.tiling?.(config) || undefined;
  const moves = actionsOf(row.steps);
  const encoding = row.encoding(config);
  return {
    config,
    cut,
    moves,
    mayTurn: row.steps.includes(alignLongAxis) && Boolean(alignLongAxis(config)),
    encoding,
    keepsGrey: keepsGrey(config),
    // torchvision repeats a mean of one number for three channels, and NumPy's code refuses to.
    needsGrey: config.isPil && encoding.mean !== undefined,
    extra: row.extra,
    outputs: actionsOf(row.outputs),
  };
}
