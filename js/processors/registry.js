/** What stands behind each processor, for the functions that take one. */
import { invalid } from '../errors.js';

/** @import { Config } from './config.js' */

/** @type {WeakMap<object, {type: string, config: Config}>} */
export const settings = /* @__PURE__ */ new WeakMap();

/**
 * A processor's class, such as `'DetrImageProcessor'`, and its config over that class's defaults.
 * @param {unknown} processor
 */
export function settingsOf(processor) {
  const found = settings.get(Object(processor));
  if (found) return found;
  throw invalid('processor', 'what createProcessor gives', processor);
}
