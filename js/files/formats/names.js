/** The names that a file gives its tensors and its metadata. */

/** @import { Reader } from '../reader.js' */

/**
 * V8 hashes a string of 16,384 characters or more by its length alone, so a Map of many such keys
 * takes quadratic time.
 */
export const LONG_NAME_CHARACTERS = 16_000;
const MAX_LONG_NAMES = 256;

/**
 * Gives a function that takes the length of each name before it becomes a key.
 * @param {Reader} reader
 * @returns {(length: number) => void}
 */
export function longNameCounter(reader) {
  let count = 0;
  return (length) => {
    if (length <= LONG_NAME_CHARACTERS || ++count <= MAX_LONG_NAMES) return;
    throw reader.overLimit(`names of over ${LONG_NAME_CHARACTERS} characters`, MAX_LONG_NAMES);
  };
}

/**
 * Fills a Map, in which a name that is taken gets `#2`, `#3` and so on.
 * @template Value
 */
export class UniqueNames {
  /** @type {Map<string, Value>} */
  values = new Map();
  /** @type {Map<string, number>} The last number that each name got. */
  #repeats = new Map();

  /**
   * @param {string} wanted
   * @param {Value} value
   */
  add(wanted, value) {
    let name = wanted;
    while (this.values.has(name)) {
      const number = (this.#repeats.get(wanted) ?? 1) + 1;
      this.#repeats.set(wanted, number);
      name = `${wanted}#${number}`;
    }
    this.values.set(name, value);
  }
}
