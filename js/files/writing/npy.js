/** Writing .npy. */
import { dtypeInfo } from '../../runtime/dtype.js';
import { NPY_DTYPES, NPY_SIGNATURE } from '../formats/npy.js';
import { assemble, codeOf } from './parts.js';

/** @import { Tensor } from '../../tensor/tensor.js' */

/**
 * All that comes before the elements.
 * @param {Tensor} tensor
 * @param {string} label What the caller calls it.
 */
export function npyHeader(tensor, label) {
  const code = codeOf(tensor, label, '.npy', NPY_DTYPES);
  const { shape } = tensor;
  const order = dtypeInfo(tensor.dtype).itemsize === 1 ? '|' : '<';
  const dict = `{'descr': '${order}${code}', 'fortran_order': False, 'shape': (${shape.join(', ')}${shape.length === 1 ? ',' : ''}), }`;
  // NumPy leaves room for the first dimension to grow to 21 digits, and aligns the data to 64 bytes.
  const used = 10 + dict.length + (shape.length > 0 ? 21 - String(shape[0]).length : 0) + 1;
  const length = used + 64 - (used % 64) - 10;
  const text = `${NPY_SIGNATURE}\x01\0${String.fromCharCode(length % 256, length >> 8)}${dict.padEnd(length - 1)}\n`;
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/**
 * A .npy file, byte for byte as NumPy writes it. Any view is written by value, row-major.
 * @param {Tensor} tensor
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function encodeNpy(tensor) {
  return assemble([npyHeader(tensor, 'the tensor'), tensor]);
}
