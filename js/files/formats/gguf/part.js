/** The tensors of one GGUF file. */
import { quote } from '../../../errors.js';
import { dequantizeBlocks, encodings } from '../../../quantize/blocks.js';
import { swapBytes } from '../swap.js';
import { readHeader } from './header.js';

/** @import { Reader } from '../../reader.js' */
/** @import { Blocks, Entry } from '../format.js' */
/** @import { Description } from './header.js' */

const DEFAULT_ALIGNMENT = 32;

/** @type {Record<string, string | undefined>} The encodings that are no blocks. */
const DTYPES = {
  F16: 'float16',
  BF16: 'bfloat16',
  F32: 'float32',
  F64: 'float64',
  I8: 'int8',
  I16: 'int16',
  I32: 'int32',
  I64: 'int64',
};

/** @returns {(Blocks | undefined)[]} By ggml's numbers. */
function listBlocks() {
  return encodings().map((known) => {
    if (!known) return undefined;
    const { name, size, nbytes, isDecoded } = known;
    /** @type {Blocks['decode']} */
    const decode = isDecoded ? (bytes) => dequantizeBlocks(bytes, name) : undefined;
    return { encoding: name, size, nbytes, decode };
  });
}

/**
 * @param {Reader} reader
 * @param {unknown} value
 */
function toAlignment(reader, value = DEFAULT_ALIGNMENT) {
  if (typeof value === 'number' && value >= 1 && 2 ** (31 - Math.clz32(value)) === value) {
    return value;
  }
  throw reader.malformed(`has the general.alignment ${quote(value)}, which is no power of two`);
}

/**
 * @param {Reader} reader
 * @param {Description} description
 * @param {Blocks} blocks
 */
function measure(reader, { name, shape }, { encoding, size, nbytes }) {
  const meta = reader.describe(name, shape, DTYPES[encoding] ?? 'float32');
  if ((shape.at(-1) ?? 1) % size !== 0) {
    throw reader.malformed(
      `gives ${quote(name)} the shape ${quote(shape)}, whose rows are not whole ${encoding} blocks of ${size}`,
    );
  }
  return { meta, nbytes: (meta.numel() / size) * nbytes };
}

/**
 * Checks that tensors lie apart, and inside the file.
 * @param {Reader} reader
 * @param {{name: string, start: number, end: number}[]} spans
 */
async function checkSpans(reader, spans) {
  let reached = 0;
  for (const { name, start, end } of spans.sort((a, b) => a.start - b.start)) {
    if (start < reached) throw reader.malformed(`places ${quote(name)} over another tensor`);
    if (!Number.isSafeInteger(end)) throw reader.malformed(`places ${quote(name)} past any file`);
    reached = end;
  }
  if (reached > 0) await reader.requireSize(reached, true);
}

/** @param {Reader} reader */
export function isGguf(reader) {
  return reader.signature.startsWith('GGUF');
}

/** @param {Reader} reader */
export async function readPart(reader) {
  if (!isGguf(reader)) throw reader.wrongKind('a GGUF file', 'its signature is missing');
  const { metadata, tensors, end, isLittleEndian } = await readHeader(reader);
  const alignment = toAlignment(reader, metadata['general.alignment']);
  const dataStart = Math.ceil(end / alignment) * alignment;
  const known = listBlocks();
  /** @type {Map<string, Entry | string>} */
  const found = new Map();
  const spans = [];
  for (const description of tensors) {
    const { name, type, offset } = description;
    if (found.has(name)) throw reader.malformed(`describes ${quote(name)} twice`);
    if (offset % alignment !== 0) {
      throw reader.malformed(`places ${quote(name)} at ${offset}, no multiple of ${alignment}`);
    }
    const blocks = known[type];
    if (!blocks) {
      found.set(name, `it has the unknown encoding number ${type}`);
      continue;
    }
    const { meta, nbytes } = measure(reader, description, blocks);
    const start = dataStart + offset;
    if (nbytes > 0) spans.push({ name, start, end: start + nbytes });
    /** @type {Entry} */
    const entry = { meta, source: reader.source, start };
    if (blocks.size > 1) entry.blocks = blocks;
    if (!isLittleEndian) entry.adjust = swapBytes;
    found.set(name, entry.blocks && entry.adjust ? 'its blocks are big-endian' : entry);
  }
  await checkSpans(reader, spans);
  return { found, metadata };
}
