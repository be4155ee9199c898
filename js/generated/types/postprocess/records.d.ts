/** @import { View } from '../runtime/view.js' */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {[topLeft: Point, topRight: Point, bottomRight: Point, bottomLeft: Point]} Corners */
/**
 * @typedef {object} Detection
 * @property {[x1: number, y1: number, x2: number, y2: number]} box
 * @property {number} score
 * @property {number} label The box's best class.
 * @property {number} index Its place among all the model's boxes.
 */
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
/**
 * @param {Float64Array} fields
 * @param {number} at
 * @returns {Detection}
 */
export function readDetection(fields: Float64Array, at: number): Detection;
export type Point = [x: number, y: number];
export type Corners = [topLeft: Point, topRight: Point, bottomRight: Point, bottomLeft: Point];
export type Detection = {
    box: [x1: number, y1: number, x2: number, y2: number];
    score: number;
    /**
     * The box's best class.
     */
    label: number;
    /**
     * Its place among all the model's boxes.
     */
    index: number;
};
import type { View } from '../runtime/view.js';
