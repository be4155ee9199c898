/** @param {number} nbytes */
export function formatSize(nbytes: number): string;
/** @param {readonly number[]} shape */
export function formatShape(shape: readonly number[]): string;
/**
 * @param {Value} value
 * @param {string} name Of its dtype.
 * @returns {string} The shortest text that reads back as the same value.
 */
export function formatValue(value: Value, name: string): string;
/**
 * @param {Tensor} tensor
 * @param {boolean} hasValues Whether its dtype has.
 */
export function formatTensor(tensor: Tensor, hasValues: boolean): string;
import type { Value } from './scalars.js';
import type { Tensor } from './tensor.js';
