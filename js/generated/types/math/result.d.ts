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
export function intoResult(options: ElementwiseOptions | undefined, call: (options: {
    target?: View;
    dtype?: DType;
}) => {
    out: View;
}): Tensor;
/**
 * The result is cast as by `to`. Give at most one of the two.
 */
export type ElementwiseOptions = {
    /**
     * A writable view of the result's shape, to fill and return. It may
     * overlap an operand.
     */
    out?: Tensor | undefined;
    dtype?: DTypeLike | undefined;
};
import type { View } from '../runtime/view.js';
import type { DType } from '../runtime/dtype.js';
import type { Tensor } from '../tensor/tensor.js';
import type { DTypeLike } from '../runtime/dtype.js';
