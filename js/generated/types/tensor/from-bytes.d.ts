/** @import { DType } from '../runtime/dtype.js' */
/**
 * @param {unknown} source
 * @param {unknown} shape
 * @param {DType} dtype
 */
export function fromBytes(source: unknown, shape: unknown, dtype: DType): import("../runtime/view.js").View;
import type { DType } from '../runtime/dtype.js';
