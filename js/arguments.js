/** Checks on the JS types of arguments. What their values may be is decided in C. */
import { failure, invalid, kindOf, quote } from './errors.js';

/** @typedef {number | bigint} Integer */
/** @typedef {ArrayLike<Integer>} Integers An array or a typed array. */
/**
 * @template {ArrayBufferLike} [Buffer=ArrayBufferLike]
 * @typedef {Int8Array<Buffer> | Uint8Array<Buffer> | Int16Array<Buffer> | Uint16Array<Buffer> |
 *   Int32Array<Buffer> | Uint32Array<Buffer> | BigInt64Array<Buffer> | BigUint64Array<Buffer> |
 *   Float32Array<Buffer> | Float64Array<Buffer>} TypedArray
 */

/**
 * @param {unknown} value
 * @returns {value is Integer}
 */
export function isInteger(value) {
  return Number.isInteger(value) || typeof value === 'bigint';
}

/**
 * @param {unknown} value
 * @param {string} name What the caller calls it.
 * @param {'DLW_OVERFLOW' | 'DLW_RANGE'} [code] For an integer that a number cannot hold exactly.
 * @returns {number}
 */
export function toInteger(value, name, code = 'DLW_OVERFLOW') {
  if (Number.isSafeInteger(value)) return /** @type {number} */ (value);
  if (!isInteger(value)) throw invalid(name, 'an integer', value);
  if (Number.isSafeInteger(Number(value))) return Number(value);
  throw failure(code, `${name} is ${quote(value)}, which is past 2^53 - 1`);
}

/**
 * An axis or an index.
 * @param {unknown} value
 * @param {string} name
 */
export function toIndex(value, name) {
  return toInteger(value, name, 'DLW_RANGE');
}

/**
 * A size. A negative one is invalid, however large it is.
 * @param {unknown} value
 * @param {string} name
 */
export function toSize(value, name) {
  if (isInteger(value) && value < Number.MIN_SAFE_INTEGER) throw invalid(name, 'positive', value);
  return toInteger(value, name);
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function toFinite(value, name) {
  if (Number.isFinite(value)) return /** @type {number} */ (value);
  throw invalid(name, 'a finite number', value);
}

/**
 * @param {unknown} value
 * @param {string} name
 * @returns {boolean} `false` if it is absent.
 */
export function toFlag(value, name) {
  if (value === undefined || typeof value === 'boolean') return value === true;
  throw invalid(name, 'true or false', value);
}

/**
 * Not an array, a Map, a buffer or the like.
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export function isObject(value) {
  return kindOf(value) === 'Object';
}

/**
 * @param {unknown} value
 * @returns {value is TypedArray}
 */
export function isTypedArray(value) {
  return ArrayBuffer.isView(value) && 'length' in value;
}

/**
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
export function isList(value) {
  return Array.isArray(value) || isTypedArray(value);
}

/**
 * @param {unknown} value
 * @param {string} name
 * @returns {ArrayLike<unknown>}
 */
export function toList(value, name) {
  if (isList(value)) return value;
  throw invalid(name, 'an array', value);
}

/** Far more than any list of axes has. A longer one may be sparse, and vast. */
const MAX_SHORT_LIST = 1024;

/**
 * A short list, such as a shape, as plain numbers. Each item is read once.
 * @param {unknown} value
 * @param {string} name What the caller calls the list.
 * @param {string} itemName
 * @param {(item: unknown, name: string) => number} convert
 * @param {'DLW_INVALID' | 'DLW_OVERFLOW'} [code] For a list that is not short.
 * @returns {number[]}
 */
export function toIntegers(value, name, itemName, convert, code = 'DLW_INVALID') {
  const list = toList(value, name);
  const { length } = list;
  const items = [];
  for (let i = 0; i < length; i++) {
    if (i === MAX_SHORT_LIST) throw failure(code, `${name} has ${length} items, which is too many`);
    items.push(convert(list[i], itemName));
  }
  return items;
}

/** @param {unknown} shape */
export function toShape(shape) {
  return toIntegers(shape, 'shape', 'a dimension', toSize, 'DLW_OVERFLOW');
}

/**
 * @param {unknown} value
 * @returns {value is ArrayBufferLike | ArrayBufferView}
 */
export function isBytes(value) {
  return ArrayBuffer.isView(value) || kindOf(value).endsWith('ArrayBuffer');
}

/**
 * The bytes of a buffer, or just those that a view covers. Nothing is copied.
 * @param {unknown} value
 * @param {string} name
 * @returns {Uint8Array}
 */
export function toBytes(value, name) {
  if (!isBytes(value)) throw invalid(name, 'an ArrayBuffer or a view of one', value);
  try {
    return ArrayBuffer.isView(value)
      ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
      : new Uint8Array(value);
  } catch (cause) {
    throw failure('DLW_INVALID', `${name} cannot be read: was its buffer transferred?`, { cause });
  }
}

/**
 * A plain copy, for which each value is read once.
 * @template {string} Key
 * @param {unknown} value An object, or `undefined`.
 * @param {readonly Key[]} keys The keys that it may have.
 * @param {string} [name]
 * @returns {Partial<Record<Key, unknown>>}
 */
export function toOptions(value, keys, name = 'options') {
  if (value === undefined) return {};
  if (!isObject(value)) throw invalid(name, `an object with ${keys.join(', ')}`, value);
  /** @type {Record<string, unknown>} */
  const options = {};
  for (const key of Object.keys(value)) {
    if (!keys.includes(/** @type {Key} */ (key)) && value[key] !== undefined) {
      throw failure('DLW_INVALID', `unknown key ${quote(key)} in ${name}: use ${keys.join(', ')}`);
    }
  }
  for (const key of keys) {
    const item = value[key];
    if (item !== undefined) options[key] = item;
  }
  return /** @type {Partial<Record<Key, unknown>>} */ (options);
}

/**
 * Refuses what follows a function's last parameter, such as NumPy's `order`, which it would drop.
 * @param {unknown[]} extra
 */
export function refuseExtra(extra) {
  for (const value of extra) {
    if (value === undefined) continue;
    const cause = isObject(value)
      ? `this call takes no further options, such as {${Object.keys(value).slice(0, 8).join(', ')}}`
      : `${quote(value)} is one more than this call takes`;
    throw failure('DLW_INVALID', `too many arguments: ${cause}`);
  }
}

/**
 * @template {string} Choice
 * @param {unknown} value
 * @param {readonly Choice[]} choices The first is the default.
 * @param {string} name
 * @returns {Choice}
 */
export function toChoice(value, choices, name) {
  const choice = value === undefined ? choices[0] : choices.find((item) => item === value);
  if (choice === undefined) throw invalid(name, `one of ${choices.join(', ')}`, value);
  return choice;
}

/**
 * @param {unknown} value
 * @param {Readonly<Record<string, number>>} numbers A generated enum. Its first name is the default.
 * @param {string} name
 */
export function toEnum(value, numbers, name) {
  return numbers[toChoice(value, Object.keys(numbers), name)];
}
