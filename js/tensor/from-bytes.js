/** Copies raw bits into a new tensor. */
import { toBytes } from '../arguments.js';
import { failure } from '../errors.js';
import { createEmpty, createMeta } from '../runtime/create.js';
import { writeBytes } from '../runtime/live-arrays.js';
import { measure } from '../runtime/measures.js';
import { build, consume } from '../runtime/ownership.js';
import { shapeOf } from '../runtime/view.js';

/** @import { DType } from '../runtime/dtype.js' */
/** @import { View } from '../runtime/view.js' */

/**
 * @param {Uint8Array} bytes
 * @param {View} layout What they are to be.
 */
export function requireLength(bytes, layout) {
  const { nbytes } = measure(layout);
  if (nbytes === bytes.length) return;
  const label = `${layout.dtype.name}[${shapeOf(layout).join(', ')}]`;
  throw failure('DLW_INVALID', `${label} takes ${nbytes} bytes, not ${bytes.length}`);
}

/**
 * @param {unknown} source
 * @param {unknown} shape
 * @param {DType} dtype
 */
export function fromBytes(source, shape, dtype) {
  return consume(createMeta(shape, dtype), (layout) => {
    const bytes = toBytes(source, 'bytes');
    requireLength(bytes, layout);
    return build(createEmpty(shapeOf(layout), dtype), (view) => writeBytes(view, bytes));
  });
}
