/** Reads the values of a config. Each is checked where a class uses it, so others may be anything. */
import { isList, isObject, toFlag } from '../arguments.js';
import { failure, invalid, quote } from '../errors.js';

/** @typedef {{width: number, height: number}} Size */
/** @typedef {Record<string, unknown>} Keys Python's names, with their values in JSON. */
/** @typedef {Keys & {isPil: boolean}} Config A file's keys over its class's defaults. */
/**
 * A piece of a class. It reads the config once, and gives what it does to images, if anything.
 * @template Action
 * @typedef {(config: Config) => Action | false} Part
 */

export const NEAREST = 0;
export const LANCZOS = 1;
export const BILINEAR = 2;
export const BICUBIC = 3;
/** By Pillow's numbers, which `resample` holds. */
const FILTERS = /** @type {const} */ (['nearest', 'lanczos', 'bilinear', 'bicubic', 'box']);
const HAMMING = 5;

/** The keys that a size may have, sorted. */
const SIZE_FORMS = [
  'height, width',
  'shortest_edge',
  'longest_edge',
  'longest_edge, shortest_edge',
  'max_height, max_width',
  'max_pixels, min_pixels',
];

/** @param {unknown} value */
export function isSet(value) {
  return value !== undefined && value !== null;
}

/**
 * @param {string} what A setting, as the config spells it.
 * @param {string} [where]
 */
export function unsupported(what, where = '') {
  return failure('DLW_UNSUPPORTED', `${what} is not supported${where}`);
}

/** @param {Config} config */
export function onBackend({ isPil }) {
  return ` with the backend '${isPil ? 'pil' : 'torchvision'}'`;
}

/**
 * A switch. As in Python, a number is on unless it is 0.
 * @param {Keys} keys
 * @param {string} key
 */
export function flagOf(keys, key) {
  const value = keys[key] ?? undefined;
  return Number.isFinite(value) ? value !== 0 : toFlag(value, key);
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function toCount(value, name, least = 1) {
  if (Number.isSafeInteger(value) && Number(value) >= least) return Number(value);
  throw invalid(name, `an integer of at least ${least}`, value);
}

/**
 * @param {Keys} keys
 * @param {string} key
 */
export function countOf(keys, key, least = 1) {
  return toCount(keys[key], key, least);
}

/**
 * @param {Keys} keys
 * @param {string} key
 */
export function factorOf(keys, key) {
  const value = keys[key];
  if (Number.isFinite(value) && Number(value) > 0) return Number(value);
  throw invalid(key, 'a positive number', value);
}

/**
 * Whether an image of one channel stays so.
 * @param {Config} config
 */
export function keepsGrey(config) {
  const mean = config.image_mean;
  return isList(mean) && mean.length === 1 && !flagOf(config, 'do_convert_rgb');
}

/**
 * @param {Config} config
 * @param {string} key
 * @returns {number[]} One for each channel.
 */
export function channelsOf(config, key) {
  const value = config[key];
  const list = isList(value) ? Array.from(value) : [value];
  // torchvision broadcasts a list of one, which NumPy's code takes only for a grey image.
  const isOne = list.length === 1 && (!config.isPil || !isList(value) || keepsGrey(config));
  const numbers = /** @type {number[]} */ (isOne ? Array(3).fill(list[0]) : list);
  const hasZeroStd = key === 'image_std' && numbers.includes(0);
  if (numbers.length === 3 && numbers.every(Number.isFinite) && !hasZeroStd) return numbers;
  throw invalid(key, `a number or a list of three${hasZeroStd ? ', other than 0' : ''}`, value);
}

/**
 * @param {Config} config
 * @returns The options of `preprocess` that resample as the backend does.
 */
export function samplingOf(config, resample = config.resample ?? BILINEAR) {
  const { isPil } = config;
  const code = toCount(resample, 'resample', 0);
  if (code > HAMMING) throw invalid('resample', "one of Pillow's filters, 0 to 5", code);
  if (code === HAMMING || (code > BICUBIC && !isPil)) {
    throw unsupported(`resample ${code}`, onBackend(config));
  }
  return {
    // transformers falls back to bicubic, since torchvision before 0.27 has no Lanczos.
    filter: FILTERS[code === LANCZOS && !isPil ? BICUBIC : code],
    resampler: isPil ? /** @type {const} */ ('pillow') : /** @type {const} */ ('torchvision'),
  };
}

/**
 * Any spelling of a size, as the object that Python makes of it.
 * @param {unknown} value
 * @param {string} name
 * @param {boolean} isSquare Whether a lone integer is both sides, or the shortest.
 * @returns {Keys | undefined}
 */
export function toSizeKeys(value, name, isSquare = true) {
  if (!isSet(value)) return undefined;
  if (Number.isInteger(value)) {
    return isSquare ? { height: value, width: value } : { shortest_edge: value };
  }
  const size = isList(value) ? { height: value[0], width: value[1] } : value;
  if (!isObject(size)) throw invalid(name, 'an integer, a list or an object', value);
  const entries = Object.entries(size);
  const keys = Object.keys(size).sort();
  if (!SIZE_FORMS.includes(keys.join(', '))) {
    throw invalid(`the keys of ${name}`, `[${SIZE_FORMS.join('] or [')}]`, keys);
  }
  for (const [key, side] of entries) {
    if (side !== null && !Number.isInteger(side)) {
      throw invalid(`${name}.${key}`, 'an integer', side);
    }
  }
  return Object.fromEntries(entries);
}

/**
 * The numbers that a class needs of a size.
 * @param {Config} config
 * @param {string} key
 * @param {string[]} names
 */
export function sidesOf(config, key, ...names) {
  const size = /** @type {Keys} */ (config[key] ?? {});
  const given = Object.keys(size).filter((name) => isSet(size[name]));
  if (names.every((name) => given.includes(name))) {
    return names.map((name) => toCount(size[name], `${key}.${name}`));
  }
  throw failure('DLW_INVALID', `${key} needs ${names.join(' and ')}, but has ${quote(given)}`);
}

/**
 * @param {Config} config
 * @param {string} key
 * @returns {Size}
 */
export function boxOf(config, key = 'size') {
  const [height, width] = sidesOf(config, key, 'height', 'width');
  return { width, height };
}

/**
 * A part that a switch turns on.
 * @template Action
 * @param {string} key
 * @param {Part<Action>} part
 * @returns {Part<Action>}
 */
export function when(key, part) {
  return (config) => flagOf(config, key) && part(config);
}

/**
 * A part that a switch turns off.
 * @template Action
 * @param {string} key
 * @param {Part<Action>} part
 * @returns {Part<Action>}
 */
export function unless(key, part) {
  return (config) => !flagOf(config, key) && part(config);
}

/**
 * @template Action
 * @param {Part<Action>} torchvision
 * @param {Part<Action>} [pil] Without it, the Pillow class lacks the part.
 * @returns {Part<Action>}
 */
export function byBackend(torchvision, pil = () => false) {
  return (config) => (config.isPil ? pil : torchvision)(config);
}

/**
 * A setting of a switch that is not built, mostly because Python fails on it.
 * @param {string} key
 * @returns {Part<never>}
 */
export function refuse(key, setting = true) {
  return (config) => {
    if (flagOf(config, key) !== setting) return false;
    throw unsupported(`${key}: ${setting}`, ` in this class${onBackend(config)}`);
  };
}
