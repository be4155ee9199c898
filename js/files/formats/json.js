/** The JSON of a safetensors header and of a shard index. */
import { isObject } from '../../arguments.js';
import { quote } from '../../errors.js';

/** @import { Reader } from '../reader.js' */

export const MAX_JSON_BYTES = 100_000_000;

/**
 * @param {Reader} reader
 * @param {Uint8Array} bytes
 * @param {string} problem What follows the file's name in an error.
 */
export function parseObject(reader, bytes, problem) {
  let text;
  let object;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    object = /** @type {unknown} */ (JSON.parse(text));
  } catch (cause) {
    throw reader.malformed(`${problem}: its JSON is malformed (${Object(cause).message})`, {
      cause,
    });
  }
  if (isObject(object)) return { text, object };
  throw reader.malformed(`${problem}: its JSON is ${quote(object)}, not an object`);
}

/**
 * How many members the outermost object has as it is written. `JSON.parse` keeps only the last of
 * those that share a name.
 * @param {string} text Valid JSON.
 */
export function countMembers(text) {
  let count = 0;
  for (let at = 0, depth = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      while (text[++at] !== '"') if (text[at] === '\\') at++;
    } else if (character === '{') depth++;
    else if (character === '}') depth--;
    else if (character === ':' && depth === 1) count++;
  }
  return count;
}
