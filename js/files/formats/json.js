/** The JSON of a safetensors header and of a shard index. */
import { isObject } from '../../arguments.js';
import { quote } from '../../errors.js';
import { longNameCounter } from './names.js';

/** @import { Reader } from '../reader.js' */

export const MAX_JSON_BYTES = 100_000_000;
/** V8 all but stops on an object of 2^23 keys. A header that is full of tensors has fewer. */
const MAX_KEYS = 8_000_000;

/**
 * Goes through the keys as they are written. `JSON.parse` keeps only the last of those that are equal.
 * @param {string} text
 * @param {(length: number) => void} visit Gets the length of each key, at any depth.
 * @returns {number} How many the outermost object has.
 */
function scanKeys(text, visit) {
  let count = 0;
  for (let at = 0, depth = 0, length = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      for (length = 0; ++at < text.length && text[at] !== '"'; length++) {
        if (text[at] === '\\') at += text[at + 1] === 'u' ? 'u0000'.length : 1;
      }
    } else if (character === '{') depth++;
    else if (character === '}') depth--;
    else if (character === ':') {
      visit(length);
      if (depth === 1) count++;
    }
  }
  return count;
}

/**
 * @param {Reader} reader
 * @param {Uint8Array} bytes
 * @param {string} problem What follows the file's name in an error.
 */
export function parseObject(reader, bytes, problem) {
  /** @type {<Result>(step: () => Result) => Result} */
  const attempt = (step) => {
    try {
      return step();
    } catch (cause) {
      throw reader.malformed(`${problem}: its JSON is malformed (${Object(cause).message})`, {
        cause,
      });
    }
  };
  const text = attempt(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  const countName = longNameCounter(reader);
  let keys = 0;
  const members = scanKeys(text, (length) => {
    countName(length);
    if (++keys > MAX_KEYS) throw reader.overLimit('keys in its JSON', MAX_KEYS);
  });
  /** @type {unknown} */
  const object = attempt(() => JSON.parse(text));
  if (isObject(object)) return { text, object, members };
  throw reader.malformed(`${problem}: its JSON is ${quote(object)}, not an object`);
}
