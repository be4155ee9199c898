/** One tensor in a file: its metadata, and reading part of it into linear memory. */
import { failure, invalid, quote } from '../errors.js';
import { dataSize, dtypeInfo } from '../runtime/dtype.js';
import { copyIn } from '../runtime/module.js';
import { Tensor } from '../tensor/tensor.js';
import { readRange } from './task.js';

/** @import { Head } from './head.js' */
/** @import { Source } from './source.js' */
/** @import { Transfer } from './task.js' */

/**
 * @typedef {object} Entry
 * @property {Tensor} meta It is handed to users, who may dispose of it: read only its metadata.
 * @property {Source} source
 * @property {number} start Where its bytes start in the source.
 * @property {boolean} [isBigEndian]
 * @property {boolean} [isFortran]
 */

/** Bytes are swapped in pieces, since that needs a temporary copy. */
const SWAP_PIECE_ELEMENTS = 2 ** 16;

/**
 * How far into a byte `count` elements end.
 * @param {number} count
 * @param {string} dtype
 */
export function bitsIntoByte(count, dtype) {
  return ((count % 8) * dtypeInfo(dtype).bits) % 8;
}

/**
 * A meta tensor for a shape that a header gives. C checks its sizes.
 * @param {Head} head
 * @param {string | undefined} name
 * @param {unknown} shape
 * @param {string} dtype
 */
export function describe(head, name, shape, dtype) {
  try {
    return Tensor.meta(/** @type {number[]} */ (shape), dtype);
  } catch (cause) {
    const { code, message } = /** @type {Error & {code: string}} */ (cause);
    if (code === 'DLW_UNSUPPORTED') throw cause;
    const problem = `gives ${name === undefined ? 'its array' : quote(name)} a bad shape: ${message}`;
    const hasTooManyAxes = code === 'DLW_OVERFLOW' && Array.isArray(shape) && shape.length > 32;
    throw hasTooManyAxes
      ? failure(code, `${head.source.label} ${problem}`)
      : head.malformed(problem);
  }
}

/**
 * @param {Tensor} flat
 * @param {number} skippedBits The bits of the first byte that come before it.
 * @returns {(chunk: Uint8Array, offset: number) => void}
 */
function sinkInto(flat, skippedBits) {
  if (skippedBits === 0 && bitsIntoByte(flat.numel(), flat.dtype) === 0) {
    return (chunk, offset) => copyIn(chunk, flat.dataPtr() + offset);
  }
  const target = flat.bitcast('uint1');
  return (chunk, offset) => {
    const first = 8 * offset - skippedBits;
    const part = target.slice([Math.max(first, 0), first + 8 * chunk.length]);
    const piece = Tensor.fromBytes(chunk, [8 * chunk.length], 'uint1');
    part.copyFrom(piece.asStrided(part.shape, [1], Math.max(-first, 0)));
    piece.dispose();
  };
}

/** @param {Tensor} flat */
function swapBytes(flat) {
  const size = dtypeInfo(flat.dtype).itemsize / (flat.dtype.startsWith('complex') ? 2 : 1);
  const numbers = flat.bitcast('uint8').view([flat.nbytes / size, size]);
  for (let first = 0; first < numbers.shape[0]; first += SWAP_PIECE_ELEMENTS) {
    const piece = numbers.slice([first, first + SWAP_PIECE_ELEMENTS]);
    piece.copyFrom(piece.flip(1));
  }
}

/**
 * @param {Entry} entry
 * @returns {Tensor} A meta tensor of its own, to take views of.
 */
export function layoutOf({ meta }) {
  return Tensor.meta(meta.shape, meta.dtype, { strides: meta.strides });
}

/**
 * @param {Entry} entry
 * @param {unknown} rows
 */
export function selectRows(entry, rows) {
  if (rows === undefined) return layoutOf(entry);
  if (!Array.isArray(rows) || rows.length !== 2) throw invalid('rows', '[start, stop]', rows);
  if (entry.meta.ndim === 0 || entry.isFortran) {
    const reason = entry.isFortran ? 'is in Fortran order' : 'has no axes';
    throw failure(
      'DLW_UNSUPPORTED',
      `the tensor ${reason}, so it cannot be read by rows: read all of it`,
    );
  }
  return layoutOf(entry).slice(rows);
}

/**
 * Streams the elements of `part` into a new tensor of its shape and strides.
 * @param {Entry} entry
 * @param {Tensor} part A view of `layoutOf(entry)` with no gaps between its elements.
 * @param {Transfer} transfer
 */
export async function readPart({ source, start, isBigEndian }, part, transfer) {
  const { dtype, offset } = part;
  const numel = part.numel();
  const skippedBits = numel === 0 ? 0 : bitsIntoByte(offset, dtype);
  const first = start + dataSize(offset, dtype) - Math.sign(skippedBits);
  const end = numel === 0 ? first : start + dataSize(offset + numel, dtype);
  const tensor = Tensor.emptyStrided(part.shape, part.strides, dtype);
  try {
    const flat = tensor.asStrided([numel], [1]);
    const count = await readRange(source, first, end, sinkInto(flat, skippedBits), transfer);
    if (first + count < end) {
      throw failure('DLW_FORMAT', `${source.label} is truncated: it ends before byte ${end}`);
    }
    if (numel === 0) transfer.onProgress?.({ loaded: 0, total: 0 });
    if (isBigEndian) swapBytes(flat);
    return tensor;
  } catch (error) {
    tensor.dispose();
    throw error;
  }
}
