/**
 * A format's name for a tensor's dtype.
 * @param {Tensor} tensor
 * @param {string} label What the caller calls the tensor.
 * @param {string} format
 * @param {Map<unknown, string>} dtypes
 */
export function codeOf(tensor: Tensor, label: string, format: string, dtypes: Map<unknown, string>): unknown;
/**
 * Joins bytes and the elements of tensors.
 * @param {(Uint8Array | Tensor)[]} parts
 */
export function assemble(parts: (Uint8Array | Tensor)[]): Uint8Array<ArrayBuffer>;
/**
 * @param {unknown} value A Map or an object.
 * @param {string} name
 * @returns {[string, unknown][]}
 */
export function toEntries(value: unknown, name: string): [string, unknown][];
/**
 * @param {unknown} value
 * @param {string} name
 */
export function toText(value: unknown, name: string): string;
import { Tensor } from '../../tensor/tensor.js';
