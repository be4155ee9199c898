/** From a source to its contents: one file, an index with its shards, or a list of Files. */
import { failure, quote } from '../errors.js';
import { applyIndex, readIndex } from './formats/shard-index.js';
import { Reader } from './reader.js';
import { isFileList, listSources } from './sources/list.js';
import { toSource } from './sources/source.js';

/** @import { Contents, Format, FormatName } from './formats/format.js' */
/** @import { Source } from './sources/source.js' */
/** @import { Transfer } from './sources/transfer.js' */

/** @typedef {Contents & {format: FormatName, label: string}} Checkpoint */

/**
 * In a list, the files that these match name the rest. The first that matches any counts.
 * transformers, too, prefers safetensors to PyTorch's files.
 */
const LEADERS = [/\.safetensors\.index(\.\w+)?\.json$/i, /(^|\.)index(\.\w+)?\.json$/i, /\.onnx$/i];
/** In a list, such a file is never passed over, so that a damaged shard is noticed. */
const WEIGHTS = /\.(safetensors|np[yz]|gguf|pth?|ckpt)$|-of-\d+\.bin$/i;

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
  if (!format) throw reader.stranger();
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
 * Files of other kinds, such as a model's configuration, are passed over.
 * @param {Format[]} formats
 * @param {Iterable<unknown>} list
 * @param {Transfer} transfer
 */
async function readList(formats, list, transfer) {
  /** @type {Set<Source>} */
  const claimed = new Set();
  const sources = listSources(list, claimed);
  const leaders = LEADERS.map((pattern) =>
    sources.filter(({ name }) => pattern.test(name ?? '')),
  ).find((found) => found.length > 0);
  /** @type {Checkpoint | undefined} */
  let whole;
  for (const source of leaders ?? sources) {
    if (claimed.has(source)) continue;
    const reader = await Reader.open(source, transfer);
    if (!leaders && !WEIGHTS.test(source.name ?? '') && !(await detect(formats, reader))) continue;
    const part = await readFileOrIndex(formats, reader);
    whole = whole ? merge(whole, part) : part;
  }
  return whole ?? readFileOrIndex(formats, await Reader.open(sources[0], transfer));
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
