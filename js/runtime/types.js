/** How C's numbers, text, arrays, structs and pointers lie in memory. src/wasm/export.h has the rules. */
import { escapeUnit, failure } from '../errors.js';
import { dlw_loan } from '../generated/core/exchange.js';
import { copyIn, isLinearMemory, readText, started, writeText } from './linear-memory.js';
import { loans } from './loans.js';

/** @import { Frame } from './frame.js' */

/**
 * @typedef {object} Type
 * @property {number} nbytes
 * @property {(address: number, value: any, frame: Frame) => void} write `undefined` writes zeros.
 * @property {(address: number, frame: Frame) => any} read
 * @property {new (...args: any[]) => ArrayBufferView} [ArrayClass] Its items have the same bytes.
 */

/** C's DLW_OPEN. */
export const OPEN = -(2 ** 63);

/**
 * @param {number} address
 * @param {number | bigint} [value] A number is written without the cost of a BigInt.
 */
export function writeInt64(address, value = 0) {
  if (typeof value === 'bigint') return started.data.setBigInt64(address, value, true);
  started.data.setInt32(address, value, true);
  started.data.setInt32(address + 4, Math.floor(value / 2 ** 32), true);
}

/** @param {number} address */
export function readInt64(address) {
  const low = started.data.getInt32(address, true);
  const high = started.data.getInt32(address + 4, true);
  if (high === low >> 31) return low;
  const value = high * 2 ** 32 + (low >>> 0);
  if (Number.isSafeInteger(value)) return value;
  // C limits all else: only a view of a meta tensor gets this far, and it holds no storage.
  throw failure('DLW_OVERFLOW', `an offset or stride of about ${value} is past 2^53 - 1`);
}

/** @type {Type} */
export const BOOL = {
  nbytes: 1,
  write: (address, value) => started.data.setUint8(address, value ? 1 : 0),
  read: (address) => started.data.getUint8(address) !== 0,
};

/** @type {Type} */
export const UINT8 = {
  nbytes: 1,
  write: (address, value = 0) => started.data.setUint8(address, value),
  read: (address) => started.data.getUint8(address),
  ArrayClass: Uint8Array,
};

/** @type {Type} */
export const INT32 = {
  nbytes: 4,
  write: (address, value = 0) => started.data.setInt32(address, value, true),
  read: (address) => started.data.getInt32(address, true),
  ArrayClass: Int32Array,
};

/** @type {Type} */
export const UINT32 = {
  nbytes: 4,
  write: (address, value = 0) => started.data.setUint32(address, value, true),
  read: (address) => started.data.getUint32(address, true),
  ArrayClass: Uint32Array,
};

/** @type {Type} */
export const INT64 = { nbytes: 8, write: writeInt64, read: readInt64 };

/** @type {Type} */
export const FLOAT32 = {
  nbytes: 4,
  write: (address, value = 0) => started.data.setFloat32(address, value, true),
  read: (address) => started.data.getFloat32(address, true),
  ArrayClass: Float32Array,
};

/** @type {Type} */
export const FLOAT64 = {
  nbytes: 8,
  write: (address, value = 0) => started.data.setFloat64(address, value, true),
  read: (address) => started.data.getFloat64(address, true),
  ArrayClass: Float64Array,
};

/** @type {Type} */
export const LOAN = {
  nbytes: dlw_loan.sizeof,
  write(address, /** @type {Uint8Array | undefined} */ bytes, frame) {
    const isInside = bytes && isLinearMemory(bytes.buffer);
    UINT32.write(address + dlw_loan.data, isInside ? bytes.byteOffset : 0, frame);
    INT32.write(address + dlw_loan.handle, bytes && loans.push(bytes) - 1, frame);
    writeInt64(address + dlw_loan.nbytes, bytes?.length);
  },
  read: (address, frame) => loans[INT32.read(address + dlw_loan.handle, frame)],
};

/**
 * A name for C. One that is too long to be valid is cut short, and what is not ASCII is spelt out.
 * @param {string} text
 */
function toAscii(text) {
  return text.slice(0, 42).replace(/[^ -~]/g, escapeUnit);
}

/**
 * @param {number} nbytes
 * @returns {Type} `char[nbytes]`.
 */
export function text(nbytes) {
  return {
    nbytes,
    write: (address, value = '') => writeText(toAscii(value).slice(0, nbytes - 1), address),
    read: (address) => readText(address, nbytes),
  };
}

/**
 * An array is flat, whatever its dimensions in C, and the rest of one that is too short is zeros.
 * @param {Type} item
 * @param {number} length
 * @returns {Type}
 */
export function array(item, length) {
  return {
    nbytes: item.nbytes * length,
    write(address, values = [], frame) {
      for (let i = 0; i < length; i++) item.write(address + i * item.nbytes, values[i], frame);
    },
    read: (address, frame) =>
      Array.from({ length }, (_, i) => item.read(address + i * item.nbytes, frame)),
  };
}

/**
 * @param {number} nbytes
 * @param {Record<string, [offset: number, type: Type]>} layout
 * @returns {Type}
 */
export function struct(nbytes, layout) {
  const fields = Object.entries(layout).map(([name, [offset, type]]) => ({ name, offset, type }));
  return {
    nbytes,
    write(address, values, frame) {
      for (const { name, offset, type } of fields) {
        type.write(address + offset, values?.[name], frame);
      }
    },
    read(address, frame) {
      /** @type {Record<string, unknown>} */
      const values = {};
      for (const { name, offset, type } of fields) {
        values[name] = type.read(address + offset, frame);
      }
      return values;
    },
  };
}

/**
 * An argument that is copied into the frame, whose address C gets.
 * @param {Type} type
 */
export function copied(type) {
  return {
    /** @type {(value: unknown, frame: Frame) => number} */
    pass(value, frame) {
      const address = frame.reserve(type.nbytes);
      type.write(address, value, frame);
      return address;
    },
  };
}

/**
 * `const T*`, as a field or as an argument.
 * @param {Type} item
 * @returns {Type & import('./call.js').Parameter}
 */
export function pointer(item) {
  const one = copied(item);
  /** @type {(value: any, frame: Frame) => number} */
  const pass = (value, frame) => {
    if (value === undefined) return 0;
    if (!Array.isArray(value) && !ArrayBuffer.isView(value)) return one.pass(value, frame);
    const list = /** @type {any} */ (value);
    const address = frame.reserve(list.length * item.nbytes);
    if (item.ArrayClass && list instanceof item.ArrayClass) {
      copyIn(new Uint8Array(list.buffer, list.byteOffset, list.byteLength), address);
    } else {
      for (let i = 0; i < list.length; i++) item.write(address + i * item.nbytes, list[i], frame);
    }
    return address;
  };
  return {
    nbytes: UINT32.nbytes,
    pass,
    write: (address, value, frame) => UINT32.write(address, pass(value, frame), frame),
    read: UINT32.read,
  };
}
