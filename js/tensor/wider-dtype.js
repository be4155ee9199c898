/** Advice for a tensor whose dtype a runtime or a file format lacks. */
import { toDType } from '../runtime/dtype.js';

const INTEGERS = ['uint8', 'int8', 'uint16', 'int16', 'int32', 'uint32', 'int64'];

/**
 * @param {string} name
 * @param {string[]} available
 * @returns {string} How to get an available dtype, without loss where one allows that.
 */
export function widerDType(name, available) {
  const { hasValues, isComplex, isFloat, isSigned, info } = toDType(name);
  if (!hasValues) return "bitcast it to a dtype that has values, such as bitcast('uint8')";
  if (isComplex && !available.includes('complex64')) {
    return `reach its parts with bitcast('float${info.bits / 2}')`;
  }
  /** @param {string} other */
  const holds = (other) => {
    const wider = toDType(other);
    const { bits } = wider.info;
    return wider.isSigned ? bits >= info.bits + (isSigned ? 0 : 1) : !isSigned && bits >= info.bits;
  };
  const integer = INTEGERS.find((other) => available.includes(other) && holds(other)) ?? 'int32';
  return `cast it with to('${isComplex ? 'complex64' : isFloat ? 'float32' : integer}')`;
}
