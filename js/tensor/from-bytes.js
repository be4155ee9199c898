/** Copies raw bits into a new tensor. */
import { toBytes } from '../arguments.js';
import { failure } from '../errors.js';
import { createEmpty } from '../runtime/create.js';
import { writeBytes } from '../runtime/live-arrays.js';
import { measureShape } from '../runtime/measures.js';
import { build } from '../runtime/ownership.js';

/** @import { DType } from '../runtime/dtype.js' */

/**
 * @param {unknown} source
 * @param {unknown} shape
 * @param {DType} dtype
 */
export function fromBytes(source, shape, dtype) {
  const wanted = measureShape(shape, dtype);
  const bytes = toBytes(source, 'bytes');
  if (wanted.nbytes !== bytes.length) {
    const label = `${dtype.name}[${wanted.shape.join(', ')}]`;
    throw failure('DLW_INVALID', `${label} takes ${wanted.nbytes} bytes, not ${bytes.length}`);
  }
  return build(createEmpty(wanted.shape, dtype), (view) => writeBytes(view, bytes));
}
