/** The first values of a tensor. A row here runs along the last axis. */
import { toDType } from '../runtime/dtype.js';
import { formatShape, formatSize, formatValue } from '../tensor/format.js';
import { tableLines } from './table.js';

/** @import { TensorFile } from '../files/index.js' */
/** @import { Value } from '../tensor/scalars.js' */
/** @import { Tensor } from '../tensor/tensor.js' */

const MAX_ROWS = 8;
const MAX_COLUMNS = 8;

/**
 * The index of row number `row`, among rows that have the shape `outer`.
 * @param {number} row
 * @param {number[]} outer
 */
function indexOfRow(row, outer) {
  const index = [...outer];
  for (let axis = outer.length - 1; axis >= 0; axis--) {
    index[axis] = row % outer[axis];
    row = Math.floor(row / outer[axis]);
  }
  return index;
}

/**
 * Whether a tensor in blocks can be decoded. Reading none of its rows tells, and fetches nothing.
 * @param {TensorFile} file
 * @param {string} name
 * @param {number} ndim
 */
async function isDecodable(file, name, ndim) {
  try {
    (await file.read(name, { slice: ndim === 0 ? [] : [[0, 0]] })).dispose();
    return true;
  } catch (error) {
    if (Object(error).code === 'DLW_UNSUPPORTED') return false;
    throw error;
  }
}

/**
 * The bytes of each element, in the file's order.
 * @param {Tensor} row
 */
function toHex(row) {
  return Array.from({ length: row.numel() }, (_, i) =>
    Buffer.from(row.select(0, i).toBytes()).toString('hex'),
  );
}

/**
 * What has no values is shown as bytes.
 * @param {TensorFile} file
 * @param {string} name
 */
export async function preview(file, name) {
  const { encoding, nbytes, sharedWith } = file.stored(name); // it says why a name is not there
  const layout = /** @type {Tensor} */ (file.tensors.get(name));
  const { dtype, shape } = layout;
  const blocks = encoding === dtype ? undefined : encoding;
  const raw = blocks !== undefined && !(await isDecodable(file, name, shape.length));
  const hasValues = !raw && toDType(dtype).hasValues;
  const rowCount = layout.numel() === 0 ? 0 : layout.numel() / (shape.at(-1) ?? 1);
  /** @type {{index: number[], values?: Value[], bytes?: string[]}[]} */
  const rows = [];
  for (let row = 0; row < Math.min(rowCount, MAX_ROWS); row++) {
    const index = indexOfRow(row, shape.slice(0, -1));
    const slice = shape.length === 0 ? [] : [...index, [0, MAX_COLUMNS]];
    const tensor = await file.read(name, { slice, raw });
    const flat = tensor.view([-1]);
    rows.push(hasValues ? { index, values: flat.toArray() } : { index, bytes: toHex(flat) });
    tensor.dispose();
  }
  return { name, dtype, encoding: blocks, shape, numel: layout.numel(), nbytes, sharedWith, rows };
}

/** @param {Awaited<ReturnType<typeof preview>>} report */
export function previewLines({ name, dtype, encoding = dtype, shape, numel, nbytes, rows }) {
  const columns = shape.at(-1) ?? 1;
  const cells = rows.map(({ index, values = [], bytes = [] }) => [
    `[${[...index, ...(shape.length > 0 ? [':'] : [])].join(', ')}]`,
    ...values.map((value) => formatValue(value, dtype)),
    ...bytes,
    ...(columns > MAX_COLUMNS ? ['...'] : []),
  ]);
  return [
    `${name}  ${encoding}  ${formatShape(shape)}  ${formatSize(nbytes)}`,
    ...(rows[0]?.bytes
      ? ['Its values cannot be decoded. These are its bytes, in hexadecimal:']
      : []),
    ...tableLines(cells, 1),
    ...(rows.length * columns < numel ? ['...'] : []),
  ];
}
