/** @import { View } from '../runtime/view.js' */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {[topLeft: Point, topRight: Point, bottomRight: Point, bottomLeft: Point]} Corners */
/**
 * @template Item
 * @param {View} records float64, with a struct in each row.
 * @param {(fields: Float64Array, at: number) => Item} read Of the row that starts at `fields[at]`.
 * @returns {Item[]}
 */
export function takeRecords<Item>(records: View, read: (fields: Float64Array, at: number) => Item): Item[];
/**
 * @template Item
 * @param {View} offsets Where each of some lists starts, and then where the last ends.
 * @param {(start: number, end: number, index: number) => Item} read
 * @returns {Item[]}
 */
export function takeRanges<Item>(offsets: View, read: (start: number, end: number, index: number) => Item): Item[];
/**
 * @param {ArrayLike<number>} fields
 * @param {number} at Where the first corner's x is.
 */
export function cornersAt(fields: ArrayLike<number>, at: number): Corners;
export type Point = [x: number, y: number];
export type Corners = [topLeft: Point, topRight: Point, bottomRight: Point, bottomLeft: Point];
import type { View } from '../runtime/view.js';
