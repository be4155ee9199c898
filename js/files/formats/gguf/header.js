/** The start of a GGUF file: two counts, typed metadata, and a description of each tensor. */
import { quote } from '../../../errors.js';
import { DLW_MAX_NDIM } from '../../../generated/core/exchange.js';
import { longNameCounter } from '../names.js';
import { Scanner } from '../scanner.js';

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

/** @param {Scanner} scanner */
function readString(scanner) {
  const text = scanner.text(scanner.uint64());
  if (scanner.position <= MAX_HEADER_BYTES) return text;
  throw scanner.reader.overLimit('bytes of metadata', MAX_HEADER_BYTES);
}

/** @type {Record<number, ((scanner: Scanner) => GgufScalar) | undefined>} By their types' numbers. */
const SCALARS = {
  0: (scanner) => scanner.uint8(),
  1: (scanner) => (scanner.uint8() << 24) >> 24,
  2: (scanner) => scanner.uint16(),
  3: (scanner) => (scanner.uint16() << 16) >> 16,
  4: (scanner) => scanner.uint32(),
  5: (scanner) => scanner.uint32() | 0,
  6: (scanner) => scanner.float32(),
  7: (scanner) => scanner.uint8() !== 0,
  8: readString,
  10: (scanner) => scanner.bigUint64(),
  11: (scanner) => BigInt.asIntN(64, scanner.bigUint64()),
  12: (scanner) => scanner.float64(),
};

/**
 * @param {Scanner} scanner
 * @param {number} count Of keys.
 * @param {(length: number) => void} countName
 */
async function readMetadata(scanner, count, countName) {
  const { reader } = scanner;
  let itemsLeft = MAX_ITEMS;
  /** @type {(type: number, length: number, depth: number) => Promise<GgufArray>} */
  const readValues = async (type, length, depth) => {
    /** @type {GgufArray} */
    const values = [];
    const read = SCALARS[type];
    if (!read && type !== ARRAY) throw reader.malformed(`has metadata of the unknown type ${type}`);
    if (read && length > 0) await scanner.repeat(() => values.push(read(scanner)) < length);
    while (values.length < length) values.push(await readArray(depth + 1));
    return values;
  };
  /** @param {number} depth */
  const readArray = async (depth) => {
    const [type, length] = await scanner.once(() => [scanner.uint32(), scanner.uint64()]);
    if (depth > MAX_DEPTH) throw reader.overLimit('levels of arrays', MAX_DEPTH);
    if ((itemsLeft -= length) < 0) throw reader.overLimit('items in its arrays', MAX_ITEMS);
    return readValues(type, length, depth);
  };
  /** @type {Map<string, GgufValue>} */
  const metadata = new Map();
  while (metadata.size < count) {
    const { key, type } = await scanner.once(() => ({
      key: readString(scanner),
      type: scanner.uint32(),
    }));
    countName(key.length);
    if (metadata.has(key)) throw reader.malformed(`has the key ${quote(key)} twice`);
    metadata.set(key, (await readValues(type, 1, 0))[0]);
  }
  return Object.fromEntries(metadata);
}

/**
 * @param {Scanner} scanner
 * @returns {Description}
 */
function readDescription(scanner) {
  const name = readString(scanner);
  const length = scanner.uint32();
  if (length > DLW_MAX_NDIM) {
    throw scanner.reader.overLimit(`axes in ${quote(name)}`, DLW_MAX_NDIM);
  }
  const shape = Array.from({ length }, () => scanner.uint64()).reverse();
  return { name, shape, type: scanner.uint32(), offset: scanner.uint64() };
}

/**
 * Also learns the byte order, which only the version shows.
 * @param {Scanner} scanner
 */
async function readVersion(scanner) {
  const word = await scanner.once(() => scanner.uint32());
  scanner.isLittleEndian = word % 2 ** 24 !== 0;
  const version = scanner.isLittleEndian ? word : word / 2 ** 24;
  if (version !== 2 && version !== 3) {
    throw scanner.reader.unsupported(`has GGUF version ${version}, and only 2 and 3 are read`);
  }
}

/** @param {Reader} reader */
export async function readHeader(reader) {
  const scanner = new Scanner(reader, 'GGUF'.length);
  await readVersion(scanner);
  const [tensorCount, keyCount] = await scanner.once(() => [scanner.uint64(), scanner.uint64()]);
  if (tensorCount > MAX_TENSORS) throw reader.overLimit('tensors', MAX_TENSORS);
  if (keyCount > MAX_KEYS) throw reader.overLimit('keys', MAX_KEYS);
  const countName = longNameCounter(reader);
  const metadata = await readMetadata(scanner, keyCount, countName);
  /** @type {Description[]} */
  const tensors = [];
  if (tensorCount > 0) {
    await scanner.repeat(() => tensors.push(readDescription(scanner)) < tensorCount);
  }
  for (const { name } of tensors) countName(name.length);
  return { metadata, tensors, end: scanner.position, isLittleEndian: scanner.isLittleEndian };
}
