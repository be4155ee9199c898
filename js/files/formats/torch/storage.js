/** The storages that a checkpoint's tensors are views of. */
import { quote } from '../../../errors.js';
import { dtypeInfo } from '../../../runtime/dtype.js';
import { Inert, isCount } from './values.js';

/** @import { Reader } from '../../reader.js' */

/**
 * @typedef {object} Storage
 * @property {string} key What the file calls its bytes.
 * @property {string} kind The name of its class, less `Storage`.
 * @property {string} dtype
 * @property {number} numel
 * @property {number} nbytes
 * @property {number} offset In elements. Early versions saved a part of a storage as another.
 */

const MAX_KEY_CHARACTERS = 512;

/** By their kinds. */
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
  const isKey = typeof key === 'string' && key.length <= MAX_KEY_CHARACTERS;
  if (!(type instanceof Inert) || !isKey || !isCount(numel) || !isCount(offset)) {
    throw reader.malformed(`has the damaged storage ${quote(id)}`);
  }
  const kind = /^torch\.(?:\w+\.)?_?(\w+)Storage$/.exec(type.name)?.[1] ?? '';
  const dtype = DTYPES.get(kind);
  if (!dtype) throw reader.unsupported(`has a storage of the unknown class ${quote(type.name)}`);
  return { key, kind, dtype, numel, nbytes: numel * dtypeInfo(dtype).itemsize, offset };
}
