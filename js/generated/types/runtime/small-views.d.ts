/**
 * @param {View} view
 * @param {unknown[]} axes Never a caller's own list.
 */
export function permuteSmall(view: View, axes: unknown[]): View | undefined;
/**
 * @param {View} view
 * @param {unknown[]} specs A method's own rest parameter.
 */
export function sliceSmall(view: View, specs: unknown[]): View | undefined;
import { View } from './view.js';
