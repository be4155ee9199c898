/** @import { Source } from './source.js' */
/**
 * @param {unknown} value
 * @returns {value is Iterable<unknown>}
 */
export function isFileList(value: unknown): value is Iterable<unknown>;
/**
 * Sources that are each other's siblings, in the order of their names.
 * @param {Iterable<unknown>} list
 * @param {Set<Source>} claimed It gains each one that is asked for as a sibling.
 * @returns {(Source & {position: number})[]} Each with its index in the list.
 */
export function listSources(list: Iterable<unknown>, claimed: Set<Source>): (Source & {
    position: number;
})[];
import type { Source } from './source.js';
