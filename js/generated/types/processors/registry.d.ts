/**
 * A processor's class, such as `'DetrImageProcessor'`, and its config over that class's defaults.
 * @param {unknown} processor
 */
export function settingsOf(processor: unknown): {
    type: string;
    config: Config;
};
/** @import { Config } from './config.js' */
/** @type {WeakMap<object, {type: string, config: Config}>} */
export const settings: WeakMap<object, {
    type: string;
    config: Config;
}>;
import type { Config } from './config.js';
