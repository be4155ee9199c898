/** Devices, as C describes them. */
import { isObject, toInteger } from '../arguments.js';
import { failure, quote } from '../errors.js';
import {
  device_make,
  device_parse,
  DLDeviceType as DEVICE_TYPES,
} from '../generated/core/names.js';

/**
 * Prints as `cuda:1`.
 * @typedef {Readonly<{type: string, index: number, code: number}>} Device
 */
/** @typedef {string | number | Device} DeviceLike */

export const DLDeviceType = /* @__PURE__ */ Object.freeze(DEVICE_TYPES);

/** @type {Map<unknown, Device>} By full name. */
const known = new Map();

/** @param {ReturnType<typeof device_parse>} described */
function intern({ facts }) {
  const { code, index } = facts;
  const name = facts.name.text;
  const print = { value: () => name };
  const result =
    known.get(name) ??
    Object.freeze(
      Object.defineProperties(
        { type: name.split(':')[0], index, code },
        { toString: print, [Symbol.for('nodejs.util.inspect.custom')]: print },
      ),
    );
  known.set(name, result);
  return result;
}

/**
 * Describes a device.
 * @param {DeviceLike} type Such as `'cuda'`, `'cuda:1'`, or one of `DLDeviceType`.
 * @param {number} [index] 0 by default.
 * @returns {Device}
 */
export function device(type, index) {
  if (typeof type === 'string') {
    const named = intern(device_parse({ name: type }));
    if (index === undefined) return named;
    if (!type.includes(':') || index === named.index) return device(named.code, index);
    throw failure('DLW_INVALID', `device ${quote(type)} disagrees with index ${quote(index)}`);
  }
  const base = isObject(type) ? type : { code: type, index: 0 };
  const name = "a device's code or index";
  return deviceOf(
    toInteger(base.code, name),
    toInteger(index === undefined ? base.index : index, name),
  );
}

/**
 * @param {number} code
 * @param {number} index
 */
export function deviceOf(code, index) {
  const cpu = code === DEVICE_TYPES.kDLCPU && index === 0 ? known.get('cpu:0') : undefined;
  return cpu ?? intern(device_make({ code, index }));
}
