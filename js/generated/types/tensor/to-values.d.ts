/**
 * @param {View} view
 * @returns {unknown}
 */
export function toValues(view: View): unknown;
import type { View } from '../runtime/view.js';
