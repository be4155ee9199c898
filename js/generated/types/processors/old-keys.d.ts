export function clipKeys(given: Keys, defaults: Keys): Keys;
export function detrKeys(given: Keys, defaults: Keys): Keys;
export function donutKeys(given: Keys, defaults: Keys): Keys;
export function mask2FormerKeys(given: Keys, defaults: Keys): Keys;
export function owlViTKeys(given: Keys, defaults: Keys): Keys;
export function qwenKeys(given: Keys, defaults: Keys): Keys;
export function swin2srKeys(given: Keys, defaults: Keys): Keys;
export function vitMatteKeys(given: Keys, defaults: Keys): Keys;
export function janusKeys(given: Keys, defaults: Keys): Keys;
/**
 * A key left `undefined` stays as it is.
 */
export type OldKeys = (given: Keys, defaults: Keys) => Keys;
import type { Keys } from './config.js';
