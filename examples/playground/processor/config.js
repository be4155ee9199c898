/** Reads and changes the text of a preprocessor_config.json. Errors are in the user's words. */
import { createProcessor } from 'dlpack-wasm/processors';

/** @typedef {Record<string, any>} Config */

/** The one class with no `ImageProcessor` after its name. */
const GENERIC = 'ImageFeatureExtractor';

/**
 * A processor_config.json holds the settings under a key, beside those for text.
 * @param {Config} config
 * @returns {Config}
 */
export function settingsOf(config) {
  return config.image_processor ?? config;
}

/**
 * The class that a config names, without its suffix, or '' if it names none.
 * @param {Config} config
 */
export function classOf(config) {
  const settings = settingsOf(config);
  const type = String(settings.image_processor_type ?? settings.feature_extractor_type ?? '');
  return type === GENERIC ? type : type.replace(/(ImageProcessor|FeatureExtractor).*/, '');
}

/**
 * The same settings for another class.
 * @param {Config} config
 * @param {string} name
 * @returns {Config}
 */
export function withClass(config, name) {
  const named = { image_processor_type: name === GENERIC ? name : `${name}ImageProcessor` };
  const settings = { ...named, ...settingsOf(config), ...named }; // first, and with the last word
  return config.image_processor ? { ...config, image_processor: settings } : settings;
}

/**
 * A line for each key.
 * @param {Config} config
 */
export function formatConfig(config) {
  const lines = Object.entries(config).map(([key, value]) => {
    const oneLine = JSON.stringify(value, null, 1).replace(/\n */g, ' ');
    return `  ${JSON.stringify(key)}: ${oneLine}`;
  });
  return `{\n${lines.join(',\n')}\n}`;
}

/**
 * The library knows a model's other files, and names them, as in "this is an audio config: …".
 * @param {Config} config
 */
function otherFileOf(config) {
  try {
    createProcessor(config);
    return undefined;
  } catch (error) {
    return /^this is (.+?):/.exec(Object(error).message)?.[1];
  }
}

/**
 * Throws for text that is not the settings for an image, which no choice of class would mend.
 * @param {string} text
 * @returns {Config}
 */
export function parseConfig(text) {
  const advice = "Paste the whole of a model's preprocessor_config.json.";
  let config;
  try {
    config = JSON.parse(text.trim() || '{}');
  } catch (cause) {
    throw new Error(`this is not JSON (${Object(cause).message}). ${advice}`, { cause });
  }
  if (config?.constructor !== Object) throw new Error(`this is not a JSON object. ${advice}`);
  const other = otherFileOf(config);
  if (!other) return config;
  const instead = other.includes('audio')
    ? 'The Sound panel shows what such a model hears.'
    : 'Use the preprocessor_config.json that lies beside it.';
  throw new Error(`this is ${other}, which does not say how to prepare a photo. ${instead}`);
}
