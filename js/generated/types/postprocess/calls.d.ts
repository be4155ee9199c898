/** @import { View } from '../runtime/view.js' */
/**
 * C's functions, with `view` as their subject.
 * @param {View} view
 */
export function on(view: View): import("../generated/postprocess.js").Exports;
/**
 * The tensor that a call returns.
 * @param {string} dtype
 * @param {() => number} call
 */
export function resultOf(dtype: string, call: () => number): import("../tensor/tensor.js").Tensor;
import type { View } from '../runtime/view.js';
