/** From the call that would rebuild a tensor to an entry. */
import { quote } from '../../../errors.js';
import { dtypeInfo, toDType } from '../../../runtime/dtype.js';
import { reach } from '../../reading/layout.js';
import { swapBytes } from '../swap.js';
import { isArray, toArrayEntry } from './numpy.js';
import { QUANTIZED_ENCODINGS, toQuantizedEntry } from './quantized.js';
import { toStorage } from './storage.js';
import { Inert, isCount, PERSISTENT } from './values.js';

/** @import { Tensor } from '../../../tensor/tensor.js' */
/** @import { Reader } from '../../reader.js' */
/** @import { Entry } from '../format.js' */
/** @import { Storage } from './storage.js' */

/**
 * Where the file has its storages.
 * @typedef {object} Container
 * @property {boolean} isBigEndian
 * @property {(storage: Storage) => Pick<Entry, 'source' | 'start' | 'locate'> | string | undefined} place
 *   Or the reason why it cannot be read. Nothing, if the file lacks its bytes.
 */

const REBUILD = 'torch._utils._rebuild_';
/** After a storage, an offset, a shape and strides: where the dtype and the flags are, if anywhere. */
const TENSORS = new Map([
  [`${REBUILD}tensor`, {}],
  [`${REBUILD}tensor_v2`, { flagsAt: 6 }],
  [`${REBUILD}tensor_v3`, { dtypeAt: 6, flagsAt: 7 }],
]);
/** After those four comes its quantizer. */
const QUANTIZED = `${REBUILD}qtensor`;
/** Their first argument is the tensor, or a NumPy array of its values. */
const WRAPPERS = [
  `${REBUILD}parameter`,
  `${REBUILD}parameter_with_state`,
  `${REBUILD}device_tensor_from_cpu_tensor`,
  `${REBUILD}device_tensor_from_numpy`,
  'torch.nn.parameter.Parameter',
];
/** Its arguments are another function, a subclass of Tensor, and that function's arguments. */
const SUBCLASS = /^torch\._?tensor\._rebuild_from_type(_v2)?$/;
/** Up to version 0.3, these were made empty, and then given a state. */
const OLD_CLASS =
  /^torch\.((cuda\.)?\w*Tensor|nn\.parameter\.Parameter|autograd\.variable\.Variable)$/;
/** A storage, an offset, a shape and strides. */
const OLD_TENSOR_STATE_LENGTH = 4;
/** A tensor, and four facts about its gradient. */
const OLD_VARIABLE_STATE_LENGTH = 5;
const MAX_WRAPPERS = 8;
const REASONS = new Map([
  [`${REBUILD}sparse_tensor`, 'it is a sparse tensor'],
  [`${REBUILD}sparse_csr_tensor`, 'it is a sparse tensor'],
  [`${REBUILD}nested_tensor`, 'it is a nested tensor'],
  [`${REBUILD}meta_tensor_no_storage`, 'it is a meta tensor, which has no data'],
  [`${REBUILD}wrapper_subclass`, 'it is a subclass of Tensor that only wraps other tensors'],
  [PERSISTENT, 'it is a storage, not a tensor'],
  ['_codecs.encode', "it is a Python object of 'builtins.bytes'"],
]);
/** PyTorch's names that are ours too. Its integers of under 8 bits are not packed. */
const DTYPE = /^torch\.(u?int(?:8|16|32|64)|b?float\w+|complex\d+|bool)$/;

/**
 * @param {Inert} object
 * @returns {unknown} What it wraps, if anything.
 */
function innerOf({ name, args = [], state }) {
  if (Array.isArray(state) && OLD_CLASS.test(name)) {
    if (state.length === OLD_TENSOR_STATE_LENGTH) return new Inert(`${REBUILD}tensor`, state);
    if (state.length === OLD_VARIABLE_STATE_LENGTH) return state[0];
  }
  const [first, , third] = args;
  if (WRAPPERS.includes(name)) return first;
  const isSubclass = SUBCLASS.test(name) && first instanceof Inert && Array.isArray(third);
  return isSubclass ? new Inert(first.name, third) : undefined;
}

/** @param {Inert} object */
function unwrap(object) {
  for (let i = 0; i < MAX_WRAPPERS; i++) {
    const inner = innerOf(object);
    if (!(inner instanceof Inert)) break;
    object = inner;
  }
  return object;
}

/** @param {string} name Such as `torch.uint16`. */
function dtypeNamed(name) {
  try {
    return dtypeInfo(DTYPE.exec(name)?.[1] ?? '').name;
  } catch {
    return undefined;
  }
}

/**
 * Resolves a view that PyTorch has only marked as negated or conjugated, by flipping sign bits.
 * @param {Tensor} flat Of floats or complex numbers.
 * @param {boolean[]} flips For the real part, and for the imaginary one.
 */
function flipSigns(flat, flips) {
  const { info, isComplex } = toDType(flat.dtype);
  const partBytes = info.itemsize / (isComplex ? 2 : 1);
  const bytes = flat.bitcast('uint8').dataAs('uint8');
  for (let at = partBytes - 1, part = 0; at < bytes.length; at += partBytes, part++) {
    if (flips[isComplex ? part % 2 : 0]) bytes[at] ^= 0x80;
  }
}

/**
 * @param {string} dtype
 * @param {boolean[]} flags
 * @param {boolean} isBigEndian
 * @returns {Entry['adjust'] | string} Or a reason.
 */
function toAdjust(dtype, [isNegated, isConjugated], isBigEndian) {
  if (!isNegated && !isConjugated) return isBigEndian ? swapBytes : undefined;
  const { isFloat, isComplex, info } = toDType(dtype);
  if (!isComplex && !(isFloat && info.bits >= 16)) return `it is a negated view of ${dtype}`;
  return (flat) => {
    if (isBigEndian) swapBytes(flat);
    flipSigns(flat, [isNegated, isNegated !== isConjugated]);
  };
}

/**
 * @param {Reader} reader
 * @param {string} name
 * @param {unknown[]} args
 * @param {Storage} storage
 * @param {string} dtype
 */
function describeView(reader, name, [, offset, shape, strides], storage, dtype) {
  if (!isCount(offset) || !Array.isArray(strides) || !strides.every(isCount)) {
    throw reader.malformed(`gives ${quote(name)} a bad offset or strides`);
  }
  const meta = reader.describe(name, shape, dtype, strides, storage.offset + offset);
  const needed = meta.numel() === 0 ? 0 : reach(meta).end * dtypeInfo(dtype).itemsize;
  if (needed <= storage.nbytes) return meta;
  throw reader.malformed(`gives ${quote(name)} ${needed} bytes of a storage of ${storage.nbytes}`);
}

/**
 * @param {Reader} reader
 * @param {unknown[]} args Of a call that would rebuild a tensor.
 */
function storageOf(reader, [object]) {
  const [id] = object instanceof Inert && object.name === PERSISTENT ? (object.args ?? []) : [];
  return toStorage(reader, id);
}

/**
 * @param {Reader} reader
 * @param {string} name
 * @param {Inert} call
 * @param {Container} container
 * @returns {Entry | string} Or the reason why it is none.
 */
function toDenseEntry(reader, name, { name: callee, args }, { isBigEndian, place }) {
  if (!args) return `it is the Python name ${quote(callee)}`;
  /** @type {{dtypeAt?: number, flagsAt?: number} | undefined} */
  const form = TENSORS.get(callee);
  if (!form) return REASONS.get(callee) ?? `it is a Python object of ${quote(callee)}`;
  if (args[0] === null) return 'it is an empty tensor with no storage';
  const storage = storageOf(reader, args);
  const dtypeName = form.dtypeAt && String(Object(args[form.dtypeAt]).name);
  const dtype = dtypeName ? dtypeNamed(dtypeName) : storage.dtype;
  if (!dtype) return `it has the dtype ${quote(dtypeName)}, which has no equal here`;
  const { items } = Object(form.flagsAt && args[form.flagsAt]);
  const flags = ['neg', 'conj'].map((key) => items?.get(key) === true);
  const adjust = toAdjust(dtype, flags, isBigEndian);
  if (typeof adjust === 'string') return adjust;
  const meta = describeView(reader, name, args, storage, dtype);
  const where = place(storage);
  if (where === undefined) {
    throw reader.malformed(
      `lacks the ${storage.nbytes} bytes of the storage ${quote(storage.key)}`,
    );
  }
  if (typeof where === 'string') return where;
  const identity = [dtype, meta.shape, meta.strides, meta.offset, flags, storage.key].join(' ');
  return { meta, adjust, identity, ...where };
}

/**
 * @param {Reader} reader
 * @param {string} name
 * @param {Inert} object
 * @param {Container} container
 * @returns {Entry | string} Or the reason why it is none.
 */
export function toEntry(reader, name, object, container) {
  /** @param {unknown} value */
  const toDense = (value) =>
    value instanceof Inert
      ? toDenseEntry(reader, name, unwrap(value), container)
      : `it is ${quote(value)}`;
  const call = unwrap(object);
  if (call.args && isArray(call)) return toArrayEntry(reader, name, call);
  if (!call.args || call.name !== QUANTIZED) return toDenseEntry(reader, name, call, container);
  const { kind } = storageOf(reader, call.args);
  const encoding = QUANTIZED_ENCODINGS.get(kind);
  if (!encoding) return `it is a quantized tensor of ${kind}, and only QInt8 and QUInt8 are read`;
  const codes = toDense(new Inert(`${REBUILD}tensor`, call.args));
  if (typeof codes === 'string') return codes;
  return toQuantizedEntry(reader, name, { codes, encoding, quantizer: call.args[4] }, toDense);
}
