/**
 * Writes a `dlw_slice` for each spec.
 * @param {unknown[]} specs
 */
export function putSlices(specs: unknown[]): void;
/**
 * For one axis: `null` for all of it, an index, or `[start, stop, step?]` with `null` for an open end.
 */
export type SliceSpec = null | undefined | Integer | ReadonlyArray<Integer | null | undefined>;
import type { Integer } from '../arguments.js';
