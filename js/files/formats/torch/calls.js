/** What a call in a pickle stands for. Nothing is called: a few names only spell plain data. */
import { SCALAR, scalarOf } from './numpy.js';
import { Bytes, Inert, MAX_HELD_BYTES } from './values.js';

/** Protocols 1 and 2 have no bytes, and write them as a call of this with their Latin-1. */
export const ENCODE = '_codecs.encode';
const EMPTY_BYTES = /^(__builtin__|builtins)\.bytes$/;
/** Protocol 1 calls it with a class, the built-in class that this extends, and a value of that. */
const RECONSTRUCTOR = /^copy_?reg\._reconstructor$/;

/** @param {unknown[]} args */
function encodedBytes([text, encoding]) {
  if (encoding !== 'latin1') return undefined;
  if (text instanceof Bytes) return text; // it was passed over
  const isShort = typeof text === 'string' && text.length <= MAX_HELD_BYTES;
  return isShort && /^[\0-\xff]*$/.test(text) ? new Bytes(text) : undefined;
}

/** @param {unknown[]} args */
function reconstructed([type, base, value]) {
  if (!(type instanceof Inert)) return undefined;
  const object = new Inert(type.name, []);
  if (value instanceof Inert) object.items = value.items;
  if (Array.isArray(value) && String(Object(base).name).endsWith('.list')) object.elements = value;
  return object;
}

/**
 * @param {string} name
 * @param {unknown[]} args
 */
function plainResult(name, args) {
  if (name === ENCODE) return encodedBytes(args);
  if (SCALAR.test(name)) return scalarOf(args);
  if (RECONSTRUCTOR.test(name)) return reconstructed(args);
  return EMPTY_BYTES.test(name) && args.length === 0 ? new Bytes('') : undefined;
}

/**
 * @param {Inert} callee
 * @param {unknown[]} args
 */
export function resultOf(callee, args) {
  if (callee.args) return new Inert('builtins.object', args);
  return plainResult(callee.name, args) ?? new Inert(callee.name, args);
}
