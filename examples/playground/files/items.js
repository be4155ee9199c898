/** A file's tensors as a list to sort, search and add up. */
import { dtypeInfo } from 'dlpack-wasm';

/** @import { Tensor } from 'dlpack-wasm' */
/** @import { TensorFile } from 'dlpack-wasm/files' */

/**
 * @typedef {object} Item
 * @property {string} name
 * @property {Tensor} tensor A meta tensor: a shape and a dtype, with no data.
 * @property {string} encoding How it is stored: its dtype, or a name such as `Q4_K`.
 * @property {number} nbytes As stored.
 * @property {string} [sharedWith] For a tied weight, the first name of the same bytes.
 */

/**
 * In the order of their names, where `layers.2` comes before `layers.10`.
 * @param {TensorFile} file
 * @returns {Item[]}
 */
export function itemsOf(file) {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const items = Array.from(file.tensors, ([name, tensor]) => ({
    name,
    tensor,
    ...file.stored(name),
  }));
  return items.sort((a, b) => compare(a.name, b.name));
}

/**
 * One name for each stretch of bytes, since tied weights take their room once.
 * @param {Item[]} items
 */
export function withoutTies(items) {
  const names = new Set(items.map(({ name }) => name));
  return items.filter(({ sharedWith }) => {
    if (sharedWith === undefined) return true;
    const isFirst = !names.has(sharedWith);
    names.add(sharedWith);
    return isFirst;
  });
}

/** @param {{nbytes: number}[]} items */
export function totalBytes(items) {
  return items.reduce((sum, { nbytes }) => sum + nbytes, 0);
}

/** @param {string} word */
function dtypeNamed(word) {
  try {
    return dtypeInfo(word).name;
  } catch {
    return undefined;
  }
}

/**
 * A word finds any part of a name, or the start of an encoding. A dtype's name is found only
 * whole, so that `int8` does not find `uint8`.
 * @param {string} word In lower case.
 * @returns {(item: Item) => boolean}
 */
function matcher(word) {
  const dtype = dtypeNamed(word);
  if (!dtype) {
    return ({ name, encoding }) =>
      name.toLowerCase().includes(word) || encoding.toLowerCase().startsWith(word);
  }
  const whole = new RegExp(`(^|[^a-z\\d])${word}($|[^a-z\\d])`, 'i');
  return ({ name, encoding }) => encoding === dtype || whole.test(name);
}

/**
 * The items that have every word of `query`.
 * @param {Item[]} items
 * @param {string} query
 */
export function search(items, query) {
  const matchers = query.toLowerCase().split(/\s+/).map(matcher);
  return items.filter((item) => matchers.every((matches) => matches(item)));
}
