/** What a file holds. */
import { formatShape, formatSize } from '../tensor/format.js';
import { tableLines } from './table.js';

/** @import { TensorFile } from '../files/index.js' */

/** @typedef {{tensors: number, numel: number, nbytes: number}} Total */

const MAX_METADATA_CHARACTERS = 200;

/** @param {TensorFile} file */
export function summarize(file) {
  const tensors = Array.from(file.tensors, ([name, tensor]) => {
    const { dtype, shape, nbytes } = tensor;
    return { name, dtype, shape, numel: tensor.numel(), nbytes };
  });
  /** @type {Record<string, Total>} */
  const dtypes = {};
  const total = { tensors: 0, numel: 0, nbytes: 0 };
  for (const { dtype, numel, nbytes } of tensors) {
    for (const sum of [total, (dtypes[dtype] ??= { tensors: 0, numel: 0, nbytes: 0 })]) {
      sum.tensors++;
      sum.numel += numel;
      sum.nbytes += nbytes;
    }
  }
  return { tensors, dtypes, total, metadata: file.metadata };
}

/** @param {ReturnType<typeof summarize>} summary */
export function summaryLines({ tensors, dtypes, total, metadata }) {
  const count = new Intl.NumberFormat('en-US').format;
  const rows = tensors.map(({ name, dtype, shape, nbytes }) => [
    name,
    dtype,
    formatShape(shape),
    formatSize(nbytes),
  ]);
  const sums = Object.entries({ ...dtypes, total }).map(([name, sum]) => [
    name,
    count(sum.tensors),
    count(sum.numel),
    formatSize(sum.nbytes),
  ]);
  const notes = Object.entries(/** @type {Record<string, string>} */ (metadata)).map(
    ([key, text]) => [
      key,
      text.length > MAX_METADATA_CHARACTERS ? `${text.slice(0, MAX_METADATA_CHARACTERS)}...` : text,
    ],
  );
  return [
    ...tableLines([['name', 'dtype', 'shape', 'size'], ...rows], 3),
    '',
    ...tableLines([['dtype', 'tensors', 'elements', 'size'], ...sums], 1),
    ...(notes.length > 0 ? ['', ...tableLines([['metadata', 'value'], ...notes], 2)] : []),
  ];
}
