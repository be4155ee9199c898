/** PyTorch's checkpoints. Nothing in their pickles is run. */
import { openAs } from '../../open.js';
import { EXPORTED_PROGRAM_START } from '../file-kinds.js';
import { sortFound } from '../found.js';
import { isZip } from '../zip/directory.js';
import { findPickle, readArchive } from './archive.js';
import { isLegacy, readLegacy } from './legacy.js';
import { nameValues } from './names.js';
import { isTar, readTar } from './tar.js';
import { toEntry } from './tensor.js';
import { Inert } from './values.js';

/** @import { TensorFile } from '../../open.js' */
/** @import { Reader } from '../../reader.js' */
/** @import { FileSources } from '../../sources/source.js' */
/** @import { OpenOptions } from '../../sources/transfer.js' */
/** @import { Entry, Format } from '../format.js' */
/** @import { TorchValue } from './names.js' */

/** @typedef {TensorFile<Record<string, TorchValue>>} TorchFile */

/** @param {Reader} reader */
async function readAnyLayout(reader) {
  if (isLegacy(reader)) return readLegacy(reader);
  if (await isTar(reader)) return readTar(reader);
  const pickle = await findPickle(reader);
  if (pickle) return readArchive(reader, pickle);
  if (isZip(reader) && !EXPORTED_PROGRAM_START.test(reader.signature)) {
    throw reader.malformed('is a zip archive with no data.pkl: for an .npz, use openNpz()');
  }
  if (/^\x80[\x02-\x05][^\0]/.test(reader.signature)) {
    throw reader.malformed('is a Python pickle that torch.save did not write');
  }
  throw reader.wrongKind('a PyTorch file', 'torch.save did not write it');
}

/** @type {Format} */
export const TORCH = {
  name: 'torch',
  matches: async (reader) =>
    isLegacy(reader) || (await isTar(reader)) || (await findPickle(reader)) !== undefined,
  async read(reader) {
    const { roots, container } = await readAnyLayout(reader);
    /** @type {[string, Entry | string][]} */
    const found = [];
    const plain = [];
    /** @type {Map<Inert, Entry | string>} One object may have any number of names. */
    const known = new Map();
    for (const [name, value] of nameValues(reader, roots)) {
      if (value instanceof Inert) {
        const item = known.get(value) ?? toEntry(reader, name, value, container);
        known.set(value, item);
        found.push([name, typeof item === 'string' ? item : { ...item }]);
      } else plain.push([name, value]);
    }
    return { ...sortFound(found), metadata: Object.fromEntries(plain) };
  },
};

/**
 * Reads the names and shapes in a file of `torch.save` or `torch.jit.save`, or in all the shards of its index.
 * @param {FileSources} source
 * @param {OpenOptions} [options]
 * @returns {Promise<TorchFile>}
 */
export function openTorch(source, options) {
  return openAs([TORCH], source, options);
}
