/** @import { Tensor } from '../tensor/tensor.js' */
/**
 * The matrix product, with PyTorch's shapes: a vector counts as a row in `a` and as a column in `b`, and
 * leading axes are a batch, which broadcasts.
 * @param {Tensor} a
 * @param {Tensor} b
 * @param {never[]} extra
 * @returns {Tensor} `float32`, or `float64` if either is. Exact `int32` for two integers of 8 bits or fewer.
 */
export function matmul(a: Tensor, b: Tensor, ...extra: never[]): Tensor;
import type { Tensor } from '../tensor/tensor.js';
