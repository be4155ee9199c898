/** NumPy's arrays and scalars, from the calls that would rebuild them. */
import { quote } from '../../../errors.js';
import { dtypeInfo } from '../../../runtime/dtype.js';
import { scope } from '../../../tensor/scope.js';
import { Tensor } from '../../../tensor/tensor.js';
import { NPY_DTYPES } from '../npy.js';
import { swapBytes } from '../swap.js';
import { heldBytes, placeOfBytes } from './bytes.js';
import { Inert } from './values.js';

/** @import { Reader } from '../../reader.js' */
/** @import { Entry } from '../format.js' */

/** NumPy 2 renamed `core` to `_core`. */
export const SCALAR = /^numpy\._?core\.multiarray\.scalar$/;
const RECONSTRUCT = /^numpy\._?core\.multiarray\._reconstruct$/;
/** What protocol 5 calls. */
const FROM_BUFFER = /^numpy\._?core\.numeric\._frombuffer$/;
const LAST_CODE_POINT = 0x10ffff;

/** @type {Float32Array | undefined} */
let halves;

/** The value of every float16, by its bits. */
function halfValues() {
  return (halves ??= scope(() => {
    const bits = Tensor.from(new Uint16Array(2 ** 16).map((_, i) => i));
    return bits.bitcast('float16').to('float32').dataAs('float32').slice();
  }));
}

/**
 * A history of losses has very many scalars, for each of which a Tensor would cost too much.
 * @type {Record<string, ((view: DataView, isLittleEndian: boolean) => number | bigint | boolean) | undefined>}
 */
const NUMBERS = {
  bool: (view) => view.getUint8(0) !== 0,
  int8: (view) => view.getInt8(0),
  uint8: (view) => view.getUint8(0),
  int16: (view, isLittle) => view.getInt16(0, isLittle),
  uint16: (view, isLittle) => view.getUint16(0, isLittle),
  int32: (view, isLittle) => view.getInt32(0, isLittle),
  uint32: (view, isLittle) => view.getUint32(0, isLittle),
  int64: (view, isLittle) => view.getBigInt64(0, isLittle),
  uint64: (view, isLittle) => view.getBigUint64(0, isLittle),
  float16: (view, isLittle) => halfValues()[view.getUint16(0, isLittle)],
  float32: (view, isLittle) => view.getFloat32(0, isLittle),
  float64: (view, isLittle) => view.getFloat64(0, isLittle),
};

/** @param {unknown} value A `numpy.dtype`. */
function toElements(value) {
  const { args = [], state } = value instanceof Inert && value.name === 'numpy.dtype' ? value : {};
  const code = typeof args[0] === 'string' ? args[0] : '';
  return { code, dtype: NPY_DTYPES.get(code), isBigEndian: Object(state)[1] === '>' };
}

/**
 * @param {Uint8Array} bytes Of UTF-32, padded with zeros.
 * @param {boolean} isBigEndian
 */
function toText(bytes, isBigEndian) {
  const view = new DataView(bytes.buffer);
  const points = [];
  for (let at = 0; at + 4 <= bytes.length; at += 4) points.push(view.getUint32(at, !isBigEndian));
  while (points.at(-1) === 0) points.pop();
  const isText = points.every((point) => point <= LAST_CODE_POINT);
  return isText ? String.fromCodePoint(...points) : undefined;
}

/**
 * @param {unknown[]} args Of the call that would make a scalar.
 * @returns {number | bigint | boolean | string | undefined} Nothing, for a kind that JS lacks.
 */
export function scalarOf([type, data]) {
  const { code, dtype, isBigEndian } = toElements(type);
  const bytes = heldBytes(data);
  if (!bytes) return undefined;
  if (code.startsWith('U')) return toText(bytes, isBigEndian);
  if (!dtype || bytes.length !== dtypeInfo(dtype).itemsize) return undefined;
  return NUMBERS[dtype]?.(new DataView(bytes.buffer), !isBigEndian);
}

/** @param {Inert} object */
export function isArray({ name }) {
  return RECONSTRUCT.test(name) || FROM_BUFFER.test(name);
}

/**
 * With `axes`, the shape is that of the array before they are put in that order.
 * @param {Inert} array
 * @returns {{shape: unknown, type: unknown, data: unknown, isFortran: boolean, axes?: unknown}}
 */
function partsOf({ name, args = [], state }) {
  if (FROM_BUFFER.test(name)) {
    const [data, type, shape, order, axes] = args;
    return { shape, type, data, isFortran: order === 'F', axes };
  }
  const [, shape, type, isFortran, data] = Array.isArray(state) ? state : [];
  return { shape, type, data, isFortran: Boolean(isFortran) };
}

/**
 * @param {Reader} reader
 * @param {string} name
 * @param {ReturnType<typeof partsOf>} parts
 * @param {string} dtype
 */
function describeArray(reader, name, { shape, isFortran, axes }, dtype) {
  const meta = reader.describe(name, shape, dtype);
  if (isFortran) return reader.describe(name, [...meta.shape].reverse(), dtype).transpose();
  if (!Array.isArray(axes)) return meta;
  const isOrder = axes.length === meta.ndim && meta.shape.every((_, axis) => axes.includes(axis));
  if (isOrder) return meta.permute(axes);
  throw reader.malformed(`gives ${quote(name)} the bad order of axes ${quote(axes)}`);
}

/**
 * @param {Reader} reader
 * @param {string} name
 * @param {Inert} array
 * @returns {Entry | string} Or the reason why it is none.
 */
export function toArrayEntry(reader, name, array) {
  const parts = partsOf(array);
  const { code, dtype, isBigEndian } = toElements(parts.type);
  if (!dtype) return `it is a NumPy array of ${quote(code)}, for which there is no dtype`;
  const meta = describeArray(reader, name, parts, dtype);
  const place = placeOfBytes(parts.data, meta.nbytes, `${quote(name)} in ${reader.label}`);
  if (!place) throw reader.malformed(`does not give ${quote(name)} its ${meta.nbytes} bytes`);
  return { meta, ...place, adjust: isBigEndian ? swapBytes : undefined, identity: Symbol('array') };
}
