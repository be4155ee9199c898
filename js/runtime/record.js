/** Passes one C struct by the names of its fields. C finds it with DLW_JS_RECORD(). */
import { runtime } from './module.js';

/**
 * A field's offset and its content: what DataView calls a scalar, or the fields of a struct. An array
 * also has a length, and the bytes of an item.
 * @typedef {[offset: number, content: string | Fields, length?: number, step?: number]} Field
 */
/** @typedef {{[name: string]: Field}} Fields */
/**
 * What DLW_SHARE() generates for a struct whose fields hold `Values`.
 * @template Values
 * @typedef {Fields & {[VALUES]?: Values}} Layout
 */

/** Only a key for types. */
export const VALUES = /* @__PURE__ */ Symbol();

/**
 * @param {any} record A DataView.
 * @param {number} at
 * @param {Field[1]} content
 * @param {any} value
 */
function write(record, at, content, value) {
  if (typeof content !== 'string') writeFields(record, at, content, value);
  else if (content === 'Float64') record.setFloat64(at, value, true);
  else if (content === 'Uint32') record.setUint32(at, value, true);
  else if (content === 'Uint8') record.setUint8(at, value);
  else if (content[0] === 'B') record.setBigInt64(at, BigInt(value), true);
  else record[`set${content}`](at, value, true); // a name made at run time is slow to look up
}

/**
 * @param {DataView} record
 * @param {number} at
 * @param {Fields} fields
 * @param {any} values
 */
function writeFields(record, at, fields, values) {
  for (const name in fields) {
    const [offset, content, length, step = 0] = fields[name];
    const value = values[name];
    if (length === undefined) write(record, at + offset, content, value);
    for (let i = 0; length && i < length; i++) {
      write(record, at + offset + i * step, content, i < value.length ? value[i] : 0);
    }
  }
}

/**
 * @param {any} record A DataView.
 * @param {number} at
 * @param {Field[1]} content
 * @returns {any}
 */
function read(record, at, content) {
  if (typeof content === 'string') return Number(record[`get${content}`](at, true));
  return Object.fromEntries(
    Object.entries(content).map(([name, [offset, inner, length, step = 0]]) => [
      name,
      length
        ? Array.from({ length }, (_, i) => read(record, at + offset + i * step, inner))
        : read(record, at + offset, inner),
    ]),
  );
}

/**
 * An array is flat, whatever its dimensions in C, and the rest of one that is too short is 0.
 * @template Values
 * @param {Layout<Values>} layout
 * @param {NoInfer<Values>} values Plain numbers, and whole ones for integer fields.
 */
export function putRecord(layout, values) {
  writeFields(runtime().record, 0, layout, values);
}

/**
 * Every scalar comes as a number.
 * @template Values
 * @param {Layout<Values>} layout
 * @returns {Values}
 */
export function takeRecord(layout) {
  return read(runtime().record, 0, layout);
}
