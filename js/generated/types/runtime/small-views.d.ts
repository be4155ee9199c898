/**
 * @param {View} view
 * @param {unknown[]} values The method's own rest parameter: the axes, or one list of them.
 */
export function permuteSmall(view: View, values: unknown[]): View | undefined;
/**
 * @param {View} view
 * @param {unknown[]} specs
 */
export function sliceSmall(view: View, specs: unknown[]): View | undefined;
import { View } from './view.js';
