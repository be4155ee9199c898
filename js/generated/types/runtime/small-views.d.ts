/**
 * @param {View} view
 * @param {ArrayLike<unknown>} axes
 */
export function permuteSmall(view: View, axes: ArrayLike<unknown>): View | undefined;
/**
 * @param {View} view
 * @param {unknown[]} specs
 */
export function sliceSmall(view: View, specs: unknown[]): View | undefined;
import { View } from './view.js';
