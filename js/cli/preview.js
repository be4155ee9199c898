/** The first values of a tensor. A row here runs along the last axis. */
import { layoutOf } from '../files/entry.js';
import { formatShape, formatSize, formatValue } from '../tensor/format.js';
import { tableLines } from './table.js';

/** @import { OpenFile } from '../files/open.js' */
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
 * @param {OpenFile} file
 * @param {string} name
 * @param {Tensor} row A meta view with one axis.
 * @returns {Promise<Value[]>}
 */
async function readRow(file, name, row) {
  // In Fortran order a row's elements are far apart.
  const runs = row.is_contiguous()
    ? [row]
    : Array.from({ length: row.numel() }, (_, i) => row.slice([i, i + 1]));
  const values = [];
  for (const run of runs) {
    const tensor = await file.read(name, {}, () => run);
    values.push(...tensor.toArray());
    tensor.dispose();
  }
  return values;
}

/**
 * JSON's numbers cannot hold every value: those that they cannot become strings.
 * @param {Value} value
 * @returns {unknown}
 */
function toJson(value) {
  if (Array.isArray(value)) return value.map(toJson);
  const number = Number(value);
  if (typeof value === 'bigint') return Number.isSafeInteger(number) ? number : String(value);
  return Number.isFinite(number) ? value : String(value);
}

/**
 * @param {OpenFile} file
 * @param {string} name
 */
export async function preview(file, name) {
  const layout = layoutOf(file.find(name));
  const { dtype, shape, nbytes } = layout;
  const lines = layout.ndim === 0 ? layout.unsqueeze(0) : layout;
  const rowCount = lines.numel() === 0 ? 0 : lines.numel() / lines.size(-1);
  const rows = [];
  for (let row = 0; row < Math.min(rowCount, MAX_ROWS); row++) {
    const index = indexOfRow(row, shape.slice(0, -1));
    const values = await readRow(file, name, lines.slice(...index, [0, MAX_COLUMNS]));
    rows.push({ index, values, toJSON: () => ({ index, values: values.map(toJson) }) });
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
