/** @import { Integer } from '../arguments.js' */
/** @typedef {{readonly width: Integer, readonly height: Integer}} Sides Such as a photo's pixels. */
/** @typedef {{scaleX: number, scaleY: number, offsetX: number, offsetY: number}} Placement */
/**
 * @param {unknown} value
 * @param {string} name
 */
export function toNumber(value: unknown, name: string): number;
/**
 * A list of any length as plain numbers. Each item is read once.
 * @param {unknown} value
 * @param {string} name
 * @param {(value: unknown, name: string) => number} [convert]
 */
export function toNumbers(value: unknown, name: string, convert?: (value: unknown, name: string) => number): number[];
/**
 * A count that may be `Infinity`.
 * @param {unknown} value
 * @param {string} name
 */
export function toLimit(value: unknown, name: string): number;
/**
 * A field of C's options with its `has_` flag, or nothing if the option is absent.
 * @template {string} Field
 * @param {Field} field
 * @param {unknown} value
 * @param {string} name
 * @param {(value: unknown, name: string) => number} [convert]
 * @returns {{[key in Field]?: number}}
 */
export function flagged<Field extends string>(field: Field, value: unknown, name: string, convert?: (value: unknown, name: string) => number): { [key in Field]?: number; };
/**
 * The sides of the upright image: a video frame that is stored turned states them before turning.
 * @param {unknown} value Any object with a width and a height.
 * @param {string} name
 */
export function toSides(value: unknown, name: string): {
    width: number;
    height: number;
};
/**
 * The scales and offsets of what `placement()` gave.
 * @param {unknown} value
 */
export function toPlacement(value: unknown): {
    scale_x: number;
    scale_y: number;
    offset_x: number;
    offset_y: number;
};
/**
 * Such as a photo's pixels.
 */
export type Sides = {
    readonly width: Integer;
    readonly height: Integer;
};
export type Placement = {
    scaleX: number;
    scaleY: number;
    offsetX: number;
    offsetY: number;
};
import type { Integer } from '../arguments.js';
