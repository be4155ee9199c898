/** Where a tensor's elements lie. */
import { byte_span } from '../../generated/core/metadata.js';
import { dataSize } from '../../runtime/measures.js';
import { Tensor, viewOf } from '../../tensor/tensor.js';

/** @typedef {{size: number, nbytes: number}} Packing So many elements take so many whole bytes. */

/** @type {Map<string, Packing>} */
const packings = new Map();

/**
 * The fewest elements that fill whole bytes.
 * @param {string} dtype
 */
export function packingOf(dtype) {
  let packing = packings.get(dtype);
  if (!packing) {
    let size = 1;
    while (dataSize(8 * size, dtype) !== 8 * dataSize(size, dtype)) size *= 2;
    packings.set(dtype, (packing = { size, nbytes: dataSize(size, dtype) }));
  }
  return packing;
}

/**
 * A view with the metadata of `meta`, which may be disposed of. No scope ends it.
 * @param {Pick<Tensor, 'dtype' | 'shape' | 'strides' | 'offset'>} meta
 */
export function layoutOf({ dtype, shape, strides, offset }) {
  return Tensor.meta([], dtype).asStrided(shape, strides, offset);
}

/**
 * The elements of its storage that a tensor lies among. `end` is past the last.
 * @param {Tensor} tensor
 */
export function reach({ shape, strides, offset }) {
  return byte_span({
    tensor: viewOf(layoutOf({ dtype: 'uint8', shape, strides, offset }), 'a layout'),
  });
}
