/** The first values of a tensor. A row here runs along the last axis. */
import { formatShape, formatSize, formatValue } from '../tensor/format.js';
import { tableLines } from './table.js';

/** @import { TensorFile } from '../files/index.js' */
/** @import { Value } from '../runtime/scalar.js' */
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
 * @param {TensorFile} file
 * @param {string} name
 */
export async function preview(file, name) {
  const { nbytes } = file.stored(name); // it says why a name is not there
  const layout = /** @type {Tensor} */ (file.tensors.get(name));
  const { dtype, shape } = layout;
  const rowCount = layout.numel() === 0 ? 0 : layout.numel() / (shape.at(-1) ?? 1);
  const rows = [];
  for (let row = 0; row < Math.min(rowCount, MAX_ROWS); row++) {
    const index = indexOfRow(row, shape.slice(0, -1));
    const slice = shape.length === 0 ? [] : [...index, [0, MAX_COLUMNS]];
    const tensor = await file.read(name, { slice });
    /** @type {Value[]} */
    const values = tensor.view([-1]).toArray();
    tensor.dispose();
    rows.push({ index, values });
  }
  return { name, dtype, shape, numel: layout.numel(), nbytes, rows };
}

/** @param {Awaited<ReturnType<typeof preview>>} report */
export function previewLines({ name, dtype, shape, numel, nbytes, rows }) {
  const columns = shape.at(-1) ?? 1;
  const cells = rows.map(({ index, values }) => [
    `[${[...index, ...(shape.length > 0 ? [':'] : [])].join(', ')}]`,
    ...values.map((value) => formatValue(value, dtype)),
    ...(values.length < columns ? ['...'] : []),
  ]);
  return [
    `${name}  ${dtype}  ${formatShape(shape)}  ${formatSize(nbytes)}`,
    ...tableLines(cells, 1),
    ...(rows.length * columns < numel ? ['...'] : []),
  ];
}
