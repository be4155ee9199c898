/**
 * What the first versions of `torch.save` wrote: a tar of `storages`, of the `tensors` that view them,
 * and of a `pickle` that refers to both by their keys.
 */
import { quote } from '../../../errors.js';
import { DLW_MAX_NDIM } from '../../../generated/core/exchange.js';
import { Scanner } from '../scanner.js';
import { tarFiles } from '../tar.js';
import { readPickle } from './pickle.js';
import { toStorage } from './storage.js';
import { Inert, isCount, persistent } from './values.js';

/** @import { Reader } from '../../reader.js' */
/** @import { Span } from '../spans.js' */
/** @import { Container } from './tensor.js' */

/** @typedef {Map<string, unknown>} Objects The storages and tensors, by their keys. */

const FILES = ['storages', 'tensors', 'pickle'];
const FIRST_FILES = ['sys_info', ...FILES];
const PAX_NAME = '././@PaxHeader';
const MAX_RECORDS = 2 ** 18;
/** A key is an address in memory. */
const MAX_KEY_CHARACTERS = 32;

/** @param {Reader} reader */
export async function isTar(reader) {
  const [first] = reader.signature.split('\0');
  if (!reader.signature.startsWith('ustar', 257)) return false;
  const name = first === PAX_NAME ? (await tarFiles(reader).next()).value?.name : first;
  return FIRST_FILES.includes(name);
}

/** @param {Reader} reader */
async function findFiles(reader) {
  /** @type {Map<string, Span>} */
  const files = new Map();
  for await (const file of tarFiles(reader)) {
    if (FILES.includes(file.name)) files.set(file.name, file);
    if (files.size < FILES.length) continue;
    await reader.requireSize(file.end, true);
    return FILES.map((name) => /** @type {Span} */ (files.get(name)));
  }
  throw reader.malformed(`is a tar with no ${quote(FILES.find((name) => !files.has(name)))}`);
}

/**
 * The records give a key as a number, and the pickle as a string.
 * @param {Reader} reader
 * @param {unknown} value
 */
function toKey(reader, value) {
  const key = typeof value === 'object' ? '' : String(value);
  if (key !== '' && key.length <= MAX_KEY_CHARACTERS) return key;
  throw reader.malformed(`has the bad key ${quote(value)} in its tar`);
}

/**
 * @param {Scanner} scanner
 * @param {Span} file
 */
function requireInside({ reader, position }, { end }) {
  if (position > end) throw reader.malformed(`is damaged: a record of its tar passes byte ${end}`);
}

/**
 * @param {Scanner} scanner
 * @returns {Promise<unknown[]>}
 */
async function readList(scanner) {
  const { value } = await readPickle(scanner);
  if (Array.isArray(value)) return value;
  throw scanner.reader.malformed(`has ${quote(value)} in its tar, where a list should be`);
}

/**
 * A count is followed by as many records, each of which starts with a pickled tuple.
 * @param {Scanner} scanner
 * @param {Span} file
 * @param {(tuple: unknown[]) => Promise<void>} readRest
 */
async function readRecords(scanner, file, readRest) {
  const { reader } = scanner;
  const { value: count } = await readPickle(scanner);
  if (!isCount(count)) throw reader.malformed(`counts ${quote(count)} records in its tar`);
  if (count > MAX_RECORDS) throw reader.overLimit('storages or tensors in its tar', MAX_RECORDS);
  for (let i = 0; i < count; i++) {
    await readRest(await readList(scanner));
    requireInside(scanner, file);
  }
}

/**
 * After the storages comes a list of those that are a part of another.
 * @param {Reader} reader
 * @param {Span} file
 * @param {Objects} objects
 * @returns {Promise<Map<string, Span>>} Where the bytes of each are.
 */
async function readStorages(reader, file, objects) {
  const scanner = new Scanner(reader, file.start);
  /** @type {Map<string, Span & {id: unknown[]}>} */
  const places = new Map();
  await readRecords(scanner, file, async ([key, , type]) => {
    const numel = await scanner.once(() => scanner.uint64());
    const id = ['storage', type, toKey(reader, key), 'cpu', numel];
    const storage = toStorage(reader, id);
    const start = scanner.position;
    scanner.skip(storage.nbytes);
    places.set(storage.key, { start, end: scanner.position, id });
    objects.set(storage.key, persistent(id));
  });
  for (const view of await readList(scanner)) {
    const [key, whole, offset] = Array.isArray(view) ? view : [];
    const id = places.get(toKey(reader, whole))?.id;
    if (!id) throw reader.malformed(`lacks the storage ${quote(whole)}`);
    objects.set(toKey(reader, key), persistent([...id, [key, offset]]));
  }
  return places;
}

/**
 * @param {Scanner} scanner
 * @returns {unknown[]} An offset, a shape and strides.
 */
function readLayout(scanner) {
  const length = scanner.uint32();
  if (length > DLW_MAX_NDIM) throw scanner.reader.overLimit('axes in a tensor', DLW_MAX_NDIM);
  scanner.skip(4);
  const [shape, strides] = [0, 1].map(() => Array.from({ length }, () => scanner.uint64()));
  return [scanner.uint64(), shape, strides];
}

/**
 * @param {Reader} reader
 * @param {Span} file
 * @param {Objects} objects
 */
async function readTensors(reader, file, objects) {
  const scanner = new Scanner(reader, file.start);
  await readRecords(scanner, file, async ([key, storageKey]) => {
    const layout = await scanner.once(() => readLayout(scanner));
    const storage = storageKey === null ? null : objects.get(toKey(reader, storageKey));
    objects.set(
      toKey(reader, key),
      new Inert('torch._utils._rebuild_tensor', [storage, ...layout]),
    );
  });
}

/** @param {Reader} reader */
export async function readTar(reader) {
  const [storages, tensors, pickle] = await findFiles(reader);
  /** @type {Objects} */
  const objects = new Map();
  const places = await readStorages(reader, storages, objects);
  await readTensors(reader, tensors, objects);
  const scanner = new Scanner(reader, pickle.start);
  const root = await readPickle(scanner, (id) => {
    if (Array.isArray(id)) return id[0]; // a class of module, with its source code
    const object = objects.get(toKey(reader, id));
    if (object) return object;
    throw reader.malformed(`lacks the tensor or storage ${quote(id)}`);
  });
  requireInside(scanner, pickle);
  /** @type {Container} */
  const container = {
    isBigEndian: false,
    place({ key, nbytes }) {
      const span = places.get(key);
      if (!span || span.end - span.start < nbytes) return undefined;
      return { source: reader.source, start: span.start };
    },
  };
  return { roots: [root], container };
}
