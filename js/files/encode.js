/** Writing safetensors and .npy. */
import { isObject } from '../arguments.js';
import { failure, invalid, kindOf, quote } from '../errors.js';
import { allocateBytes, withBytes } from '../runtime/bytes.js';
import { dtypeInfo } from '../runtime/dtype.js';
import { requireData } from '../runtime/view.js';
import { Tensor, viewOf } from '../tensor/tensor.js';
import { widerDType } from '../tensor/wider-dtype.js';
import { NPY_DTYPES, NPY_SIGNATURE } from './npy-header.js';
import {
  endsInsideByte,
  MAX_HEADER_BYTES,
  METADATA_KEY,
  SAFETENSORS_DTYPES,
} from './safetensors-header.js';

/**
 * A format's name for a tensor's dtype.
 * @param {Tensor} tensor
 * @param {string} label What the caller calls the tensor.
 * @param {string} format
 * @param {Map<unknown, string>} dtypes
 */
function codeOf(tensor, label, format, dtypes) {
  requireData(viewOf(tensor, label), false);
  for (const [code, dtype] of dtypes) if (dtype === tensor.dtype) return code;
  throw failure(
    'DLW_UNSUPPORTED',
    `${format} has no ${tensor.dtype}, the dtype of ${label}: ${widerDType(tensor.dtype, [...dtypes.values()])}`,
  );
}

/**
 * @param {Uint8Array} header
 * @param {Tensor[]} tensors
 */
function assemble(header, tensors) {
  const size = tensors.reduce((sum, tensor) => sum + tensor.nbytes, header.length);
  const file = allocateBytes(size);
  file.set(header);
  let position = header.length;
  for (const tensor of tensors) {
    withBytes(viewOf(tensor, 'a tensor'), (bytes) => file.set(bytes, position));
    position += tensor.nbytes;
  }
  return file;
}

/**
 * @param {unknown} value A Map or an object.
 * @param {string} name
 * @returns {[string, unknown][]}
 */
function toEntries(value, name) {
  const isMap = kindOf(value) === 'Map';
  if (!isMap && (!isObject(value) || value instanceof Tensor)) {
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
function toText(value, name) {
  // UTF-8 cannot hold half of a surrogate pair.
  if (typeof value === 'string' && !/\p{Cs}/u.test(value)) return value;
  throw invalid(name, 'a well-formed string', value);
}

/**
 * A safetensors file. Any view is written by value.
 * @param {Map<string, Tensor> | Record<string, Tensor>} tensors
 * @param {Record<string, string>} [metadata]
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function encodeSafetensors(tensors, metadata) {
  const items = toEntries(tensors, 'tensors').map(([name, value]) => {
    const tensor = /** @type {Tensor} */ (value);
    if (name === METADATA_KEY) {
      throw failure('DLW_INVALID', `a tensor cannot be named ${METADATA_KEY}`);
    }
    const dtype = codeOf(tensor, quote(name), 'safetensors', SAFETENSORS_DTYPES);
    if (endsInsideByte(tensor)) {
      throw failure(
        'DLW_UNSUPPORTED',
        `${quote(name)} has ${tensor.numel()} elements of ${tensor.dtype}, which end inside a byte: pad it`,
      );
    }
    return { name, tensor, dtype, itemsize: dtypeInfo(tensor.dtype).itemsize };
  });
  items.sort((a, b) => b.itemsize - a.itemsize); // which aligns every tensor to its elements

  const strings = toEntries(metadata ?? {}, 'metadata').map(([key, value]) => [
    key,
    toText(value, `the metadata ${quote(key)}`),
  ]);
  /** @type {Record<string, unknown>} With no prototype, so that any name is a plain key. */
  const fields = Object.create(null);
  if (strings.length > 0) fields[METADATA_KEY] = Object.fromEntries(strings);
  let end = 0;
  for (const { name, tensor, dtype } of items) {
    fields[name] = { dtype, shape: tensor.shape, data_offsets: [end, (end += tensor.nbytes)] };
  }
  const json = new TextEncoder().encode(JSON.stringify(fields));
  const length = Math.ceil(json.length / 8) * 8;
  if (length > MAX_HEADER_BYTES) {
    throw failure(
      'DLW_OVERFLOW',
      `the header would take ${length} bytes, and readers allow ${MAX_HEADER_BYTES}`,
    );
  }
  const header = new Uint8Array(8 + length).fill(0x20);
  new DataView(header.buffer).setBigUint64(0, BigInt(length), true);
  header.set(json, 8);
  return assemble(
    header,
    items.map(({ tensor }) => tensor),
  );
}

/**
 * A .npy file, byte for byte as NumPy writes it. Any view is written by value, row-major.
 * @param {Tensor} tensor
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function encodeNpy(tensor) {
  const code = codeOf(tensor, 'the tensor', '.npy', NPY_DTYPES);
  const { shape } = tensor;
  const order = dtypeInfo(tensor.dtype).itemsize === 1 ? '|' : '<';
  const dict = `{'descr': '${order}${code}', 'fortran_order': False, 'shape': (${shape.join(', ')}${shape.length === 1 ? ',' : ''}), }`;
  // NumPy leaves room for the first dimension to grow to 21 digits, and aligns the data to 64 bytes.
  const used = 10 + dict.length + (shape.length > 0 ? 21 - String(shape[0]).length : 0) + 1;
  const length = used + 64 - (used % 64) - 10;
  const text = `${NPY_SIGNATURE}\x01\0${String.fromCharCode(length % 256, length >> 8)}${dict.padEnd(length - 1)}\n`;
  return assemble(
    Uint8Array.from(text, (character) => character.charCodeAt(0)),
    [tensor],
  );
}
