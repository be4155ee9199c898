/** Big-endian data. */
import { toDType } from '../../runtime/dtype.js';

/** @import { Tensor } from '../../tensor/tensor.js' */

/**
 * Reverses the bytes of each number, in place.
 * @param {Tensor} flat
 */
export function swapBytes(flat) {
  const { info, isComplex } = toDType(flat.dtype);
  const numbers = flat.bitcast('uint8').view([-1, info.itemsize / (isComplex ? 2 : 1)]);
  numbers.copyFrom(numbers.flip(1));
}
