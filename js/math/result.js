/** Where the result of an elementwise operation goes. */
import { toOptions } from '../arguments.js';
import { toDType } from '../runtime/dtype.js';
import { viewOf, wrap } from '../tensor/tensor.js';

/** @import { DType, DTypeLike } from '../runtime/dtype.js' */
/** @import { View } from '../runtime/view.js' */
/** @import { Tensor } from '../tensor/tensor.js' */

/**
 * The result is cast as by `to`. Give at most one of the two.
 * @typedef {object} ElementwiseOptions
 * @property {Tensor} [out] A writable view of the result's shape, to fill and return. It may
 *   overlap an operand.
 * @property {DTypeLike} [dtype]
 */

/**
 * @param {ElementwiseOptions | undefined} options
 * @param {(options: {target?: View, dtype?: DType}) => {out: View}} call
 * @returns {Tensor}
 */
export function intoResult(options, call) {
  const { out, dtype } = /** @type {ElementwiseOptions} */ (toOptions(options, ['out', 'dtype']));
  const result = call({
    target: out === undefined ? undefined : viewOf(out, 'out'),
    dtype: dtype === undefined ? undefined : toDType(dtype),
  });
  return out ?? wrap(result.out);
}
