/** Devices, as C describes them. */
import { isObject, toInteger } from '../arguments.js';
import { failure, quote } from '../errors.js';
import { DLDeviceType as DEVICE_TYPES } from '../generated/core.js';
import { check, putIntegers, putName, takeName } from './exchange.js';
import { runtime } from './module.js';

/**
 * Prints as `cuda:1`.
 * @typedef {Readonly<{type: string, index: number, code: number}>} Device
 */
/** @typedef {string | number | Device} DeviceLike */

export const DLDeviceType = /* @__PURE__ */ Object.freeze(DEVICE_TYPES);

/** @type {Map<unknown, Device>} By full name. */
const known = new Map();

/** @param {number} status */
function takeDevice(status) {
  check(status);
  const name = takeName();
  const [code, index] = runtime().numbers;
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
  const { core } = runtime();
  if (typeof type === 'string') {
    putName(type);
    const named = takeDevice(core.device_parse());
    if (index === undefined) return named;
    if (!type.includes(':') || index === named.index) return device(named.code, index);
    throw failure('DLW_INVALID', `device ${quote(type)} disagrees with index ${quote(index)}`);
  }
  const base = isObject(type) ? type : { code: type, index: 0 };
  const fields = [base.code, index === undefined ? base.index : index];
  putIntegers(fields.map((field) => toInteger(field, "a device's code or index")));
  return takeDevice(core.device_make());
}

export function cpu() {
  return known.get('cpu:0') ?? device('cpu');
}
