/** @param {number} nbytes */
export function formatSize(nbytes: number): string;
/** @param {readonly number[]} shape */
export function formatShape(shape: readonly number[]): string;
/**
 * @param {Value} value
 * @param {string} dtype
 * @returns {string} With no more digits than the dtype has.
 */
export function formatValue(value: Value, dtype: string): string;
/**
 * @param {Tensor} tensor
 * @param {boolean} hasValues Whether its dtype has.
 */
export function formatTensor(tensor: Tensor, hasValues: boolean): string;
import type { Value } from '../runtime/scalar.js';
import type { Tensor } from './tensor.js';
