/** PyTorch's checkpoints. Nothing in their pickles is run. */
import { openAs } from '../../open.js';
import { sortFound } from '../found.js';
import { isZip } from '../zip/directory.js';
import { findPickle, readArchive } from './archive.js';
import { isLegacy, readLegacy } from './legacy.js';
import { nameValues } from './names.js';
import { Inert } from './pickle.js';
import { toEntry } from './tensor.js';

/** @import { TensorFile } from '../../open.js' */
/** @import { Reader } from '../../reader.js' */
/** @import { FileSources } from '../../sources/source.js' */
/** @import { OpenOptions } from '../../sources/transfer.js' */
/** @import { Entry, Format } from '../format.js' */
/** @import { TorchValue } from './names.js' */

/** @typedef {TensorFile<Record<string, TorchValue>>} TorchFile */

/** @param {Reader} reader */
async function readEither(reader) {
  if (isLegacy(reader)) return readLegacy(reader);
  const pickle = await findPickle(reader);
  if (pickle) return readArchive(reader, pickle);
  if (isZip(reader)) {
    throw reader.malformed('is a zip archive with no data.pkl: for an .npz, use openNpz()');
  }
  if (/^\x80[\x02-\x05][^\0]/.test(reader.signature)) {
    throw reader.malformed('is a Python pickle that torch.save did not write');
  }
  throw reader.stranger('a PyTorch file', 'torch.save did not write it');
}

/** @type {Format} */
export const TORCH = {
  name: 'torch',
  matches: async (reader) => isLegacy(reader) || (await findPickle(reader)) !== undefined,
  async read(reader) {
    const { pickle, container } = await readEither(reader);
    /** @type {[string, Entry | string][]} */
    const found = [];
    const plain = [];
    for (const [name, value] of nameValues(reader, pickle)) {
      if (value instanceof Inert) found.push([name, toEntry(reader, name, value, container)]);
      else plain.push([name, value]);
    }
    return { ...sortFound(found), metadata: Object.fromEntries(plain) };
  },
};

/**
 * Reads the names and shapes in a file of `torch.save`, or in all the shards of its index.
 * @param {FileSources} source
 * @param {OpenOptions} [options]
 * @returns {Promise<TorchFile>}
 */
export function openTorch(source, options) {
  return openAs([TORCH], source, options);
}
