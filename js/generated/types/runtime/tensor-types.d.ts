/** @param {Scalar} scalar */
export function kindOfScalar(scalar: Scalar): 0 | 1 | 2 | 3;
/** @import { Device } from './device.js' */
/** @import { DType } from './dtype.js' */
/** @import { Frame } from './frame.js' */
/** @import { Type } from './types.js' */
/** @typedef {number | bigint | [re: number, im: number]} Scalar A bigint fits 64 bits. */
/** @type {Type} */
export const DTYPE: Type;
/** @type {Type} */
export const DEVICE: Type;
/** @type {Type} */
export const SCALAR: Type;
/** @type {Type} */
export const TENSOR: Type;
/** @type {Type} */
export const VIEW: Type;
/**
 * A bigint fits 64 bits.
 */
export type Scalar = number | bigint | [re: number, im: number];
import type { Type } from './types.js';
