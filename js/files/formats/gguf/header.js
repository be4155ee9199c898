/** The start of a GGUF file: two counts, typed metadata, and a description of each tensor. */
import { quote } from '../../../errors.js';
import { DLW_MAX_NDIM } from '../../../generated/core.js';
import { Cursor, overLimit } from '../cursor.js';

/** @import { Reader } from '../../reader.js' */

/** @typedef {number | bigint | boolean | string} GgufScalar */
/** @typedef {GgufScalar | GgufArray} GgufValue */
/** @typedef {GgufValue[]} GgufArray */
/**
 * @typedef {object} Description
 * @property {string} name
 * @property {number[]} shape In NumPy's order.
 * @property {number} type ggml's number for its encoding.
 * @property {number} offset From the start of the data.
 */

const MAX_TENSORS = 2 ** 20;
const MAX_KEYS = 2 ** 20;
/** In all arrays together. The largest vocabularies need about 2 million. */
const MAX_ITEMS = 2 ** 24;
const MAX_DEPTH = 64;
const MAX_HEADER_BYTES = 2 ** 29;

const ARRAY = 9;

/** @param {Cursor} cursor */
function readString(cursor) {
  if (cursor.position > MAX_HEADER_BYTES) {
    throw overLimit(cursor.reader, 'bytes of metadata', MAX_HEADER_BYTES);
  }
  return cursor.text(cursor.uint64());
}

/** @type {Record<number, ((cursor: Cursor) => GgufScalar) | undefined>} By their types' numbers. */
const SCALARS = {
  0: (cursor) => cursor.uint8(),
  1: (cursor) => (cursor.uint8() << 24) >> 24,
  2: (cursor) => cursor.uint16(),
  3: (cursor) => (cursor.uint16() << 16) >> 16,
  4: (cursor) => cursor.uint32(),
  5: (cursor) => cursor.uint32() | 0,
  6: (cursor) => cursor.float32(),
  7: (cursor) => cursor.uint8() !== 0,
  8: readString,
  10: (cursor) => cursor.bigUint64(),
  11: (cursor) => BigInt.asIntN(64, cursor.bigUint64()),
  12: (cursor) => cursor.float64(),
};

/**
 * @param {Cursor} cursor
 * @param {number} count Of keys.
 */
async function readMetadata(cursor, count) {
  const { reader } = cursor;
  let itemsLeft = MAX_ITEMS;
  /** @type {(type: number, length: number, depth: number) => Promise<GgufArray>} */
  const readValues = async (type, length, depth) => {
    /** @type {GgufArray} */
    const values = [];
    const read = SCALARS[type];
    if (!read && type !== ARRAY) throw reader.malformed(`has metadata of the unknown type ${type}`);
    if (read && length > 0) await cursor.repeat(() => values.push(read(cursor)) < length);
    while (values.length < length) values.push(await readArray(depth + 1));
    return values;
  };
  /** @param {number} depth */
  const readArray = async (depth) => {
    const [type, length] = await cursor.once(() => [cursor.uint32(), cursor.uint64()]);
    if (depth > MAX_DEPTH) throw overLimit(reader, 'levels of arrays', MAX_DEPTH);
    if ((itemsLeft -= length) < 0) throw overLimit(reader, 'items in its arrays', MAX_ITEMS);
    return readValues(type, length, depth);
  };
  /** @type {Map<string, GgufValue>} */
  const metadata = new Map();
  while (metadata.size < count) {
    const { key, type } = await cursor.once(() => ({
      key: readString(cursor),
      type: cursor.uint32(),
    }));
    if (metadata.has(key)) throw reader.malformed(`has the key ${quote(key)} twice`);
    metadata.set(key, (await readValues(type, 1, 0))[0]);
  }
  return Object.fromEntries(metadata);
}

/**
 * @param {Cursor} cursor
 * @returns {Description}
 */
function readDescription(cursor) {
  const name = readString(cursor);
  const length = cursor.uint32();
  if (length > DLW_MAX_NDIM) throw overLimit(cursor.reader, `axes in ${quote(name)}`, DLW_MAX_NDIM);
  const shape = Array.from({ length }, () => cursor.uint64()).reverse();
  return { name, shape, type: cursor.uint32(), offset: cursor.uint64() };
}

/**
 * Also learns the byte order, which only the version shows.
 * @param {Cursor} cursor
 */
async function readVersion(cursor) {
  const word = await cursor.once(() => cursor.uint32());
  cursor.isLittleEndian = word % 2 ** 24 !== 0;
  const version = cursor.isLittleEndian ? word : word / 2 ** 24;
  if (version !== 2 && version !== 3) {
    throw cursor.reader.unsupported(`has GGUF version ${version}, and only 2 and 3 are read`);
  }
}

/** @param {Reader} reader */
export async function readHeader(reader) {
  const cursor = new Cursor(reader, 'GGUF'.length);
  await readVersion(cursor);
  const [tensorCount, keyCount] = await cursor.once(() => [cursor.uint64(), cursor.uint64()]);
  if (tensorCount > MAX_TENSORS) throw overLimit(reader, 'tensors', MAX_TENSORS);
  if (keyCount > MAX_KEYS) throw overLimit(reader, 'keys', MAX_KEYS);
  const metadata = await readMetadata(cursor, keyCount);
  /** @type {Description[]} */
  const tensors = [];
  if (tensorCount > 0) {
    await cursor.repeat(() => tensors.push(readDescription(cursor)) < tensorCount);
  }
  return { metadata, tensors, end: cursor.position, isLittleEndian: cursor.isLittleEndian };
}
