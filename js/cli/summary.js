/** What a file holds. Sizes are those in the file, before any zip compression. Tied weights count once. */
import { isList } from '../arguments.js';
import { formatShape, formatSize } from '../tensor/format.js';
import { toText } from './json.js';
import { tableLines } from './table.js';

/** @import { OnnxValue, TensorFile } from '../files/index.js' */

/** @typedef {{tensors: number, numel: number, nbytes: number}} Total */

const MAX_METADATA_CHARACTERS = 200;
const MAX_METADATA_ITEMS = 8;

/** @param {TensorFile & {inputs?: OnnxValue[], outputs?: OnnxValue[]}} file */
export function summarize({ format, tensors: metas, stored, skipped, inputs, outputs, metadata }) {
  const tensors = Array.from(metas, ([name, tensor]) => {
    const { dtype, shape } = tensor;
    const { encoding, nbytes, sharedWith } = stored(name);
    const blocks = encoding === dtype ? undefined : encoding;
    return { name, dtype, encoding: blocks, shape, numel: tensor.numel(), nbytes, sharedWith };
  });
  /** @type {Record<string, Total>} */
  const dtypes = {};
  const total = { tensors: 0, numel: 0, nbytes: 0 };
  for (const { dtype, encoding = dtype, numel, nbytes, sharedWith } of tensors) {
    if (sharedWith !== undefined) continue;
    for (const sum of [total, (dtypes[encoding] ??= { tensors: 0, numel: 0, nbytes: 0 })]) {
      sum.tensors++;
      sum.numel += numel;
      sum.nbytes += nbytes;
    }
  }
  const reasons = Object.fromEntries(skipped);
  return { format, tensors, dtypes, total, skipped: reasons, inputs, outputs, metadata };
}

/** @param {unknown} value Of metadata. */
function abridge(value) {
  if (isList(value) && value.length > MAX_METADATA_ITEMS) {
    const first = Array.from({ length: MAX_METADATA_ITEMS }, (_, i) => value[i]);
    return `${value.length} items: ${cut(`${toText(first).slice(0, -1)},...]`)}`;
  }
  return cut(toText(value));
}

/** @param {string} text */
function cut(text) {
  const isLong = text.length > MAX_METADATA_CHARACTERS;
  return isLong ? `${text.slice(0, MAX_METADATA_CHARACTERS)}...` : text;
}

/** @param {OnnxValue} port */
function portCells({ name, dtype, shape }) {
  return [name, dtype ?? '?', shape ? `[${shape.map((size) => size ?? '?').join(', ')}]` : '?'];
}

/**
 * A table of text after an empty line, or nothing if it has no rows.
 * @param {string[]} head
 * @param {string[][]} [rows]
 */
function section(head, rows = []) {
  return rows.length > 0 ? ['', ...tableLines([head, ...rows], head.length)] : [];
}

/** @param {ReturnType<typeof summarize>} summary */
export function summaryLines({ tensors, dtypes, total, skipped, inputs, outputs, metadata }) {
  const count = new Intl.NumberFormat('en-US').format;
  const rows = tensors.map(({ name, dtype, encoding = dtype, shape, nbytes }) => [
    name,
    encoding,
    formatShape(shape),
    formatSize(nbytes),
  ]);
  const sums = Object.entries({ ...dtypes, total }).map(([name, sum]) => [
    name,
    count(sum.tensors),
    count(sum.numel),
    formatSize(sum.nbytes),
  ]);
  const ties = tensors.flatMap(({ name, sharedWith }) =>
    sharedWith === undefined ? [] : [[name, sharedWith]],
  );
  const notes = Object.entries(metadata).map(([key, value]) => [key, abridge(value)]);
  return [
    ...tableLines([['name', 'dtype', 'shape', 'size'], ...rows], 3),
    '',
    ...tableLines([['dtype', 'tensors', 'elements', 'size'], ...sums], 1),
    ...section(['tied', 'counted as'], ties),
    ...section(['skipped', 'reason'], Object.entries(skipped)),
    ...section(['input', 'dtype', 'shape'], inputs?.map(portCells)),
    ...section(['output', 'dtype', 'shape'], outputs?.map(portCells)),
    ...section(['metadata', 'value'], notes),
  ];
}
