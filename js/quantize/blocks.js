/** GGUF's block encodings. */
import { toOptions } from '../arguments.js';
import { invalid } from '../errors.js';
import * as c from '../generated/quantize/quantize.js';
import { toDType } from '../runtime/dtype.js';
import { viewOf, wrap } from '../tensor/tensor.js';

/** @import { DTypeLike } from '../runtime/dtype.js' */
/** @import { Tensor } from '../tensor/tensor.js' */

/**
 * @typedef {object} DequantizeBlocksOptions
 * @property {DTypeLike} [dtype] The float dtype of the result: `float32`.
 */
/**
 * @typedef {object} Encoding
 * @property {string} name
 * @property {number} size The values in a block.
 * @property {number} nbytes Of a block.
 * @property {boolean} isDecoded
 */

/** @type {(Encoding | undefined)[] | undefined} */
let known;

/** C's table, by ggml's number for each encoding. */
export function encodings() {
  return (known ??= Array.from({ length: c.DLW_ENCODING_COUNT }, (_, number) => {
    const { name, size, nbytes, is_decoded } = c.describe_encoding({ number });
    return name.text ? { name: name.text, size, nbytes, isDecoded: is_decoded } : undefined;
  }));
}

/** @param {unknown} name */
function toEncodingNumber(name) {
  const number = encodings().findIndex((encoding) => encoding && encoding.name === name);
  if (number >= 0) return number;
  const names = encodings().flatMap((encoding) => (encoding?.isDecoded ? encoding.name : []));
  throw invalid('encoding', `one of ${names.join(', ')}`, name);
}

/**
 * The values that GGUF blocks stand for, equal to ggml's.
 * @param {Tensor} bytes `uint8 [..., rowBytes]`, where a row is whole blocks.
 * @param {string} encoding Such as `'Q4_K'`.
 * @param {DequantizeBlocksOptions} [options]
 * @returns {Tensor}
 */
export function dequantizeBlocks(bytes, encoding, options) {
  const view = viewOf(bytes, 'the first argument');
  const number = toEncodingNumber(encoding);
  const { dtype = 'float32' } = toOptions(options, ['dtype']);
  return wrap(c.dequantize_blocks({ bytes: view, number, dtype: toDType(dtype) }).out);
}
