/** From a source to its contents: one file, an index with its shards, or a list of Files. */
import { failure, quote } from '../errors.js';
import { LONE_NAME } from './formats/format.js';
import { applyIndex, readIndex } from './formats/shard-index.js';
import { Reader } from './reader.js';
import { isFileList, listSources } from './sources/list.js';
import { toSource } from './sources/source.js';

/** @import { Contents, Format, FormatName } from './formats/format.js' */
/** @import { Source } from './sources/source.js' */
/** @import { Transfer } from './sources/transfer.js' */

/** @typedef {Contents & {format: FormatName, label: string, unused?: string[]}} Checkpoint */

/**
 * In a list, the files that these match name the rest. The first that matches any counts.
 * transformers, too, prefers safetensors to PyTorch's files.
 */
const LEADERS = [/\.safetensors\.index(\.\w+)?\.json$/i, /(^|\.)index(\.\w+)?\.json$/i, /\.onnx$/i];
/** @type {Record<FormatName, RegExp>} How each format's files and indexes are named. */
const NAMES = {
  safetensors: /\.safetensors(\.index.*)?$/i,
  npy: /\.npy$/i,
  npz: /\.npz$/i,
  gguf: /\.gguf$/i,
  torch: /\.(pth?|ckpt|bin\.index.*)$|-of-\d+\.bin$/i,
  onnx: /\.onnx$/i,
};

/**
 * The format that a file's name speaks for, if any.
 * @param {string} [name]
 */
export function formatNamed(name = '') {
  return Object.entries(NAMES).find(([, pattern]) => pattern.test(name))?.[0];
}

/**
 * macOS puts a file's attributes in a second one, whose name starts with `._`.
 * @param {Format[]} formats
 * @param {Source} source
 */
function mayBeOf(formats, { name = '' }) {
  const named = formatNamed(name);
  return !name.startsWith('._') && formats.some((format) => !named || format.name === named);
}

/**
 * @param {Format[]} formats
 * @param {Reader} reader
 */
async function detect(formats, reader) {
  for (const format of formats) if (await format.matches(reader)) return format;
  return undefined;
}

/**
 * @param {Format[]} formats
 * @param {Reader} reader
 * @returns {Promise<Checkpoint>}
 */
export async function readFile(formats, reader) {
  const format = formats.length === 1 ? formats[0] : await detect(formats, reader);
  if (!format) throw reader.wrongKind();
  return { ...(await format.read(reader)), format: format.name, label: reader.label };
}

/**
 * @param {Format[]} formats
 * @param {Reader} reader
 * @returns {Promise<Checkpoint>}
 */
export async function readFileOrIndex(formats, reader) {
  const isIndex = /\.json$/i.test(reader.source.name ?? '') && !(await detect(formats, reader));
  if (!isIndex) return readFile(formats, reader);
  const index = await readIndex(reader);
  const parts = await reader.each(index.shards, async (name) =>
    readFile(formats, await reader.open(await reader.sibling(name))),
  );
  const format = parts[0]?.format ?? formats[0].name;
  return { ...applyIndex(index, parts), format, label: reader.label };
}

/**
 * Adds a shard that has no index to the ones before it.
 * @param {Checkpoint} whole
 * @param {Checkpoint} part
 */
function merge(whole, part) {
  const { entries, label } = whole;
  /** @param {string} problem */
  const apart = (problem) =>
    failure('DLW_FORMAT', `${label} and ${part.label} are not parts of one model: ${problem}`);
  if (part.format !== whole.format || part.members) throw apart('open them one by one');
  for (const [name, entry] of part.entries) {
    if (entries.has(name)) throw apart(`${quote(name)} comes twice, and no index decides`);
    entries.set(name, entry);
  }
  for (const [name, reason] of part.skipped ?? []) (whole.skipped ??= new Map()).set(name, reason);
  whole.metadata = { ...part.metadata, ...whole.metadata };
  return whole;
}

/**
 * Among several .npy files, each array is named after its file.
 * @param {Checkpoint} part
 * @param {Source} source
 * @returns {Checkpoint}
 */
function nameAfterFile(part, { name }) {
  const array = part.format === 'npy' && part.entries.get(LONE_NAME);
  return array && name
    ? { ...part, entries: new Map([[name.replace(NAMES.npy, ''), array]]) }
    : part;
}

/**
 * Asks a file's source for its data files now. Otherwise only their first read would, which a skipped
 * tensor never gets.
 * @param {Reader} reader
 * @param {Contents} contents
 */
export async function visitDataFiles(reader, { dataFiles }) {
  for (const path of new Set(dataFiles)) {
    await reader.sibling(path).catch((error) => {
      if (!error.code) throw error; // a file that is missing matters only to a read
    });
  }
}

/**
 * Files of other kinds, such as a model's configuration or training arguments, are passed over.
 * @param {Format[]} formats
 * @param {Iterable<unknown>} list
 * @param {Transfer} transfer
 */
async function readList(formats, list, transfer) {
  /** @type {Set<Source>} */
  const claimed = new Set();
  const sources = listSources(list, claimed);
  const candidates = sources.filter((source) => mayBeOf(formats, source));
  const leaders = LEADERS.map((pattern) =>
    candidates.filter(({ name }) => pattern.test(name ?? '')),
  ).find((found) => found.length > 0);
  /** @type {Map<Source, Checkpoint>} */
  const parts = new Map();
  /** @param {Reader} reader */
  const readPart = async (reader) => {
    const part = await readFileOrIndex(formats, reader);
    await visitDataFiles(reader, part); // which claims them
    return part;
  };
  for (const source of leaders ?? candidates) {
    if (claimed.has(source)) continue;
    const reader = await Reader.open(source, transfer);
    // Its name promises tensors, so a damaged shard is noticed.
    const isNeeded = leaders ?? formatNamed(source.name);
    if (!isNeeded && !(await detect(formats, reader))) continue;
    const part = await readPart(reader);
    if (isNeeded || part.entries.size > 0) parts.set(source, part);
  }
  if (parts.size === 0) {
    parts.set(sources[0], await readPart(await Reader.open(sources[0], transfer)));
  }
  const whole = [...parts]
    .map(([source, part]) => (parts.size > 1 ? nameAfterFile(part, source) : part))
    .reduce(merge);
  const unused = sources
    .filter((source) => !parts.has(source) && !claimed.has(source))
    .sort((a, b) => a.position - b.position)
    .map(({ name = '' }) => name);
  return { ...whole, unused };
}

/**
 * @param {Format[]} formats Those that it may have.
 * @param {unknown} source
 * @param {Transfer} transfer
 */
export async function readCheckpoint(formats, source, transfer) {
  if (isFileList(source)) return readList(formats, source, transfer);
  return readFileOrIndex(formats, await Reader.open(await toSource(source), transfer));
}
