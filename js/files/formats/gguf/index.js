/** GGUF, the format of llama.cpp: one file, or a model that is split into numbered parts. */
import { failure, quote } from '../../../errors.js';
import { openAs } from '../../open.js';
import { sortFound } from '../found.js';
import { isGguf, readPart } from './part.js';

/** @import { TensorFile } from '../../open.js' */
/** @import { Reader } from '../../reader.js' */
/** @import { FileSources } from '../../sources/source.js' */
/** @import { OpenOptions } from '../../sources/transfer.js' */
/** @import { Format } from '../format.js' */
/** @import { GgufValue } from './header.js' */

/** @typedef {TensorFile<Record<string, GgufValue>>} GgufFile */
/** @typedef {Awaited<ReturnType<typeof readPart>>} Part */

/**
 * The names of all parts, which differ only in their numbers.
 * @param {Reader} reader
 * @param {number} count
 */
function namesOfParts(reader, count) {
  const [, stem, ending, total] =
    /^(.*-)\d{5}(-of-(\d{5})\.gguf)$/is.exec(reader.source.name ?? '') ?? [];
  /** @param {number} number */
  const digits = (number) => String(number).padStart(5, '0');
  if (Number(total) === count) {
    return Array.from({ length: count }, (_, i) => stem + digits(i + 1) + ending);
  }
  throw failure(
    'DLW_IO',
    `${reader.label} is one of ${count} parts, which are found by names that end in -of-${digits(count)}.gguf: give such a path or URL, or a list of Files`,
  );
}

/**
 * The first part has the model's metadata.
 * @param {Reader} reader
 * @param {Part} given
 * @param {number} count
 * @returns {Promise<Part>}
 */
async function readAllParts(reader, given, count) {
  const parts = await reader.each(namesOfParts(reader, count), async (name, i) => {
    const isGiven = name === reader.source.name;
    const part = isGiven ? given : await readPart(await reader.open(await reader.sibling(name)));
    const { 'split.no': index, 'split.count': total } = part.metadata;
    if (String([index, total]) === String([i, count])) return part;
    throw reader.malformed(`needs part ${i + 1} of ${count}, and ${quote(name)} is another`);
  });
  const [{ found, metadata }] = parts;
  for (const [name, item] of parts.slice(1).flatMap((part) => [...part.found])) {
    if (found.has(name)) throw reader.malformed(`has ${quote(name)} in two of its parts`);
    found.set(name, item);
  }
  const expected = metadata['split.tensors.count'] ?? found.size;
  if (Number(expected) === found.size) return parts[0];
  throw reader.malformed(`counts ${quote(expected)} tensors, and its parts have ${found.size}`);
}

/** @type {Format} */
export const GGUF = {
  name: 'gguf',
  matches: isGguf,
  async read(reader) {
    const part = await readPart(reader);
    const count = Number(part.metadata['split.count']);
    const { found, metadata } = count > 1 ? await readAllParts(reader, part, count) : part;
    return { ...sortFound(found), metadata };
  },
};

/**
 * Reads the metadata of a GGUF file, or of all the parts of a split one.
 * @param {FileSources} source
 * @param {OpenOptions} [options]
 * @returns {Promise<GgufFile>}
 */
export function openGguf(source, options) {
  return openAs([GGUF], source, options);
}
