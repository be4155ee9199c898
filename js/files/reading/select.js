/** From the options of `read` to the elements that they pick. */
import { isList, toFlag } from '../../arguments.js';
import { failure, invalid, kindOf, quote } from '../../errors.js';
import { DLW_MAX_NDIM } from '../../generated/core/exchange.js';
import { toDType } from '../../runtime/dtype.js';
import { Tensor } from '../../tensor/tensor.js';
import { layoutOf } from './layout.js';

/** @import { Integers } from '../../arguments.js' */
/** @import { DTypeLike } from '../../runtime/dtype.js' */
/** @import { SliceSpec } from '../../tensor/slices.js' */
/** @import { Blocks, Entry } from '../formats/format.js' */

/**
 * Give at most one of `rows`, `slice` and `indices`.
 * @typedef {object} PartOptions
 * @property {readonly (number | null)[]} [rows] `[start, stop]` on axis 0, as in `slice`.
 * @property {readonly SliceSpec[]} [slice] The arguments of `Tensor.slice`.
 * @property {Integers | Tensor} [indices] Rows of axis 0, as in `take`.
 * @property {DTypeLike} [dtype] Casts as the bytes arrive.
 * @property {boolean} [raw] Gives a block-encoded tensor's bytes, as `uint8 [..., rowBytes]`.
 */
/**
 * The result holds the elements of `part` once for each of `offsets`.
 * @typedef {object} Selection
 * @property {Tensor} part A meta view of the stored tensor.
 * @property {number[]} offsets In elements, each in place of the offset of `part`.
 * @property {readonly number[]} outerShape The shape that `offsets` have in the result.
 * @property {string} dtype Of the result.
 * @property {boolean} keepsStrides
 * @property {Blocks} [blocks]
 * @property {Entry['adjust']} [adjust]
 */

/** Each takes about 100 bytes while it is read. */
const MAX_INDICES = 2 ** 22;

export const PART_KEYS = /** @type {const} */ (['rows', 'slice', 'indices', 'dtype', 'raw']);

/**
 * @param {Entry} entry
 * @param {Tensor} layout
 * @param {unknown} rows
 */
function selectRows({ refusesRows }, layout, rows) {
  if (!Array.isArray(rows) || rows.length !== 2) throw invalid('rows', '[start, stop]', rows);
  if (layout.ndim > 0 && !refusesRows) return layout.slice(rows);
  const reason = refusesRows ? 'is in Fortran order: use slice' : 'has no axes: read all of it';
  throw failure('DLW_UNSUPPORTED', `rows cannot be read from a tensor that ${reason}`);
}

/**
 * @param {Tensor} layout
 * @param {unknown} indices
 */
function selectIndices(layout, indices) {
  const isTensor = indices instanceof Tensor;
  const isFloats = kindOf(indices).startsWith('Float');
  if (isTensor ? !toDType(indices.dtype).isInteger : !isList(indices) || isFloats) {
    throw invalid('indices', 'a list or a Tensor of integers', isTensor ? indices.dtype : indices);
  }
  if ((isTensor ? indices.numel() : Object(indices).length) > MAX_INDICES) {
    throw failure('DLW_OVERFLOW', `one read takes at most ${MAX_INDICES} indices`);
  }
  const list = /** @type {Integers} */ (isTensor ? [indices.toArray()].flat(Infinity) : indices);
  layout.size(0); // a scalar has no such axis
  const offsets = Array.from(list, (index) => layout.select(0, index).offset);
  return {
    offsets,
    outerShape: isTensor ? indices.shape : [offsets.length],
    part: layout.asStrided(layout.shape.slice(1), layout.strides.slice(1)),
  };
}

/**
 * @param {Tensor} meta
 * @param {Blocks} blocks
 */
export function rawLayout({ shape, strides, offset }, { size, nbytes }) {
  // With a byte for each value, the tensor may have any strides.
  if (size === 1 && nbytes === 1) return layoutOf({ dtype: 'uint8', shape, strides, offset });
  const rowBytes = ((shape.at(-1) ?? 1) / size) * nbytes;
  return layoutOf(Tensor.meta([...shape.slice(0, -1), rowBytes], 'uint8'));
}

/**
 * Checks all that can be checked without the file.
 * @param {Entry} entry
 * @param {Partial<Record<keyof PartOptions, unknown>>} options
 * @returns {Selection}
 */
export function select(entry, { rows, slice, indices, dtype, raw }) {
  const picks = [rows, slice, indices].filter((pick) => pick !== undefined).length;
  if (picks > 1) throw failure('DLW_INVALID', 'give only one of rows, slice and indices');
  const undecoded = toFlag(raw, 'raw') && entry.blocks;
  const blocks = undecoded ? undefined : entry.blocks;
  if (undecoded && dtype !== undefined) throw failure('DLW_INVALID', 'raw bytes take no dtype');
  if (blocks && !blocks.decode) {
    const problem = `the encoding ${quote(blocks.encoding)} cannot be decoded`;
    throw failure('DLW_UNSUPPORTED', `${problem}: read its bytes with raw: true`);
  }
  let part = undecoded ? rawLayout(entry.meta, undecoded) : layoutOf(entry.meta);
  if (rows !== undefined) part = selectRows(entry, part, rows);
  if (slice !== undefined) {
    if (!Array.isArray(slice) || slice.length > DLW_MAX_NDIM) {
      throw invalid('slice', 'an array with a spec for each axis', slice);
    }
    part = part.slice(...slice);
  }
  return {
    part,
    offsets: [part.offset],
    outerShape: [],
    ...(indices === undefined ? {} : selectIndices(part, indices)),
    dtype: toDType(dtype === undefined ? part.dtype : dtype).name,
    keepsStrides: picks === 0 && dtype === undefined,
    blocks,
    adjust: entry.adjust,
  };
}
