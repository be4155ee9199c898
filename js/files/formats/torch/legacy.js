/**
 * What `torch.save` wrote before version 1.6. Five pickles hold a magic number, a version, facts of the
 * system, the value and the order of the storages. Then comes each storage, after its length.
 */
import { quote } from '../../../errors.js';
import { Scanner } from '../scanner.js';
import { readPickle } from './pickle.js';
import { isStorageId, toStorage } from './storage.js';
import { persistent } from './values.js';

/** @import { Reader } from '../../reader.js' */
/** @import { Source } from '../../sources/source.js' */
/** @import { Entry } from '../format.js' */
/** @import { Storage } from './storage.js' */
/** @import { Container } from './tensor.js' */

/** The magic number in binary, after the protocol and any frame, or in protocol 1's decimal. */
const START =
  /^(\x80[\x02-\x05](\x95[^]{8})?\x8a\n\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19|L119547037146038801333356)/;
const VERSION = 1001;
const LENGTH_BYTES = 8;

/** @param {Reader} reader */
export function isLegacy(reader) {
  return START.test(reader.signature);
}

/**
 * The length in the file is checked at the first read, since each would cost a request.
 * @param {Source} source
 * @param {number} start
 * @param {Storage} storage
 * @returns {Pick<Entry, 'source' | 'start' | 'locate'>}
 */
function placeOf(source, start, { key, numel }) {
  /** @param {Reader} reader */
  const locate = async (reader) => {
    const bytes = await reader.take(start - LENGTH_BYTES, start);
    const length = bytes.reduceRight((sum, byte) => sum * 256 + byte, 0);
    if (length === numel) return { source, start };
    throw reader.malformed(`has ${length} elements in the storage ${quote(key)}, not ${numel}`);
  };
  return { source, start, locate };
}

/**
 * @param {Reader} reader
 * @param {unknown[]} ids
 * @param {unknown} keys In the order of the storages.
 * @param {number} end Of the pickles.
 */
async function layOut(reader, ids, keys, end) {
  // Where two ids have one key, the first counts.
  const storages = ids.map((id) => toStorage(reader, id));
  const byKey = new Map(storages.reverse().map((storage) => [storage.key, storage]));
  /** @type {Map<string, {start: number, storage: Storage}>} */
  const places = new Map();
  for (const key of Array.isArray(keys) ? keys : [keys]) {
    const storage = byKey.get(key);
    if (!storage) {
      throw reader.malformed(`lists the storage ${quote(key)}, which nothing describes`);
    }
    places.set(key, { start: end + LENGTH_BYTES, storage });
    end += LENGTH_BYTES + storage.nbytes;
  }
  if (!Number.isSafeInteger(end)) {
    throw reader.malformed(`describes ${end} bytes, which no file has`);
  }
  await reader.requireSize(end, true);
  return places;
}

/** @param {Reader} reader */
export async function readLegacy(reader) {
  const scanner = new Scanner(reader);
  await readPickle(scanner);
  const { value: version } = await readPickle(scanner);
  if (version !== VERSION) throw reader.unsupported(`has the unknown version ${quote(version)}`);
  await readPickle(scanner);
  /** @type {unknown[]} */
  const ids = [];
  const root = await readPickle(scanner, (id) => {
    if (Array.isArray(id) && id[0] === 'module') return id[1]; // a class, with its source code
    if (isStorageId(id)) ids.push(id);
    return persistent(id);
  });
  const { value: keys } = await readPickle(scanner);
  const places = await layOut(reader, ids, keys, scanner.position);
  /** @type {Container} */
  const container = {
    isBigEndian: false,
    place({ key, nbytes }) {
      const found = places.get(key);
      if (!found || found.storage.nbytes < nbytes) return undefined;
      return placeOf(reader.source, found.start, found.storage);
    },
  };
  return { roots: [root], container };
}
