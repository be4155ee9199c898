/** What the writers of all formats share. */
import { isObject } from '../../arguments.js';
import { failure, invalid, kindOf } from '../../errors.js';
import { allocateBytes } from '../../tensor/to-bytes.js';
import { withBytes } from '../../runtime/live-arrays.js';
import { requireData } from '../../runtime/measures.js';
import { Tensor, viewOf } from '../../tensor/tensor.js';
import { widerDType } from '../../tensor/wider-dtype.js';

/**
 * A format's name for a tensor's dtype.
 * @param {Tensor} tensor
 * @param {string} label What the caller calls the tensor.
 * @param {string} format
 * @param {Map<unknown, string>} dtypes
 */
export function codeOf(tensor, label, format, dtypes) {
  viewOf(tensor, label);
  for (const [code, dtype] of dtypes) if (dtype === tensor.dtype) return code;
  throw failure(
    'DLW_UNSUPPORTED',
    `${format} has no ${tensor.dtype}, the dtype of ${label}: ${widerDType(tensor.dtype, [...dtypes.values()])}`,
  );
}

/**
 * Joins bytes and the elements of tensors.
 * @param {(Uint8Array | Tensor)[]} parts
 */
export function assemble(parts) {
  /** @param {Uint8Array | Tensor} part */
  const sizeOf = (part) => (part instanceof Tensor ? part.nbytes : part.length);
  for (const part of parts) if (part instanceof Tensor) requireData(viewOf(part, ''), false);
  const file = allocateBytes(parts.reduce((sum, part) => sum + sizeOf(part), 0));
  let position = 0;
  /** @param {Uint8Array} bytes */
  const put = (bytes) => file.set(bytes, position);
  for (const part of parts) {
    if (part instanceof Tensor) withBytes(viewOf(part, ''), put);
    else put(part);
    position += sizeOf(part);
  }
  return file;
}

/**
 * @param {unknown} value A Map or an object.
 * @param {string} name
 * @returns {[string, unknown][]}
 */
export function toEntries(value, name) {
  const isMap = kindOf(value) === 'Map';
  if (!isMap && !isObject(value)) {
    throw invalid(name, 'a Map or an object', value);
  }
  const entries = isMap
    ? [.../** @type {Map<string, unknown>} */ (value)]
    : Object.entries(Object(value));
  return entries.map(([key, item]) => [toText(key, `a key of ${name}`), item]);
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function toText(value, name) {
  // UTF-8 cannot hold half of a surrogate pair.
  if (typeof value === 'string' && !/\p{Cs}/u.test(value)) return value;
  throw invalid(name, 'a well-formed string', value);
}
