/**
 * @param {View} view
 * @param {unknown[]} specs
 */
export function sliceView(view: View, specs: unknown[]): View;
/**
 * For one axis: `null` for all of it, an index, or `[start, stop, step?]` with `null` for an open end.
 */
export type SliceSpec = null | undefined | Integer | ReadonlyArray<Integer | null | undefined>;
import type { View } from '../runtime/view.js';
import type { Integer } from '../arguments.js';
