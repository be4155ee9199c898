/**
 * @param {Inert} object
 * @returns {Pairs | undefined} Nothing, unless it is a module or an object of TorchScript.
 */
export function pairsOfModule(object: Inert): Pairs | undefined;
import { Inert } from './values.js';
import type { Pairs } from './containers.js';
