/** The storages that a checkpoint's tensors are views of. */
import { quote } from '../../../errors.js';
import { dtypeInfo } from '../../../runtime/dtype.js';
import { Inert } from './pickle.js';

/** @import { Reader } from '../../reader.js' */

/**
 * @typedef {object} Storage
 * @property {string} key What the file calls its bytes.
 * @property {string} dtype
 * @property {number} numel
 * @property {number} nbytes
 * @property {number} offset In elements. Early versions saved a part of a storage as another.
 */

/** By the names of their classes, less `Storage`. The quantized ones matter for their sizes. */
const DTYPES = new Map([
  ['Double', 'float64'],
  ['Float', 'float32'],
  ['Half', 'float16'],
  ['BFloat16', 'bfloat16'],
  ['Long', 'int64'],
  ['Int', 'int32'],
  ['Short', 'int16'],
  ['Char', 'int8'],
  ['Byte', 'uint8'],
  ['Bool', 'bool'],
  ['ComplexDouble', 'complex128'],
  ['ComplexFloat', 'complex64'],
  ['Untyped', 'uint8'],
  ['QInt32', 'int32'],
  ['QInt8', 'int8'],
  ['QUInt8', 'uint8'],
  ['QUInt4x2', 'uint8'],
  ['QUInt2x4', 'uint8'],
]);

/**
 * @param {unknown} value
 * @returns {value is number}
 */
export function isCount(value) {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

/**
 * The legacy format also gives each class of module an id.
 * @param {unknown} id
 * @returns {id is unknown[]}
 */
export function isStorageId(id) {
  return Array.isArray(id) && id[0] === 'storage';
}

/**
 * @param {Reader} reader
 * @param {unknown} id A persistent id.
 * @returns {Storage}
 */
export function toStorage(reader, id) {
  const [, type, key, , numel, view] = isStorageId(id) ? id : [];
  const offset = Array.isArray(view) ? view[1] : 0;
  if (!(type instanceof Inert) || typeof key !== 'string' || !isCount(numel) || !isCount(offset)) {
    throw reader.malformed(`has the damaged storage ${quote(id)}`);
  }
  const dtype = DTYPES.get(/^torch\.(?:\w+\.)?_?(\w+)Storage$/.exec(type.name)?.[1] ?? '');
  if (!dtype) throw reader.unsupported(`has a storage of the unknown class ${quote(type.name)}`);
  return { key, dtype, numel, nbytes: numel * dtypeInfo(dtype).itemsize, offset };
}
