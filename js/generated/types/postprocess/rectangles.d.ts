/** @import { Integer } from '../arguments.js' */
/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { Sides } from './options.js' */
/** @import { Corners, Point } from './records.js' */
/**
 * @typedef {object} Rectangle
 * @property {Point} center
 * @property {number} width
 * @property {number} height
 * @property {number} angle From the x axis to the side that is `width`, from -π/4 up to π/4.
 * @property {Corners} corners
 */
/**
 * @typedef {object} TextBoxOptions
 * @property {Sides} source The photo that the map spans.
 * @property {number} [threshold] A pixel above this is text. 0.3 by default.
 * @property {number} [boxThreshold] The least score of a box. 0.6 by default.
 * @property {number} [unclipRatio] How much a box grows. 1.5 by default.
 * @property {number} [minSize] The least side of a box before it grows. 3 by default.
 * @property {Integer} [limit] The most outlines to examine: 1000 by default, or `Infinity`.
 */
/** @typedef {{corners: Corners, score: number}} TextBox */
/**
 * The rectangle of least area around points.
 * @param {ArrayLike<number>} points An x and a y for each, as in an outline of `findContours`.
 * @param {never[]} extra
 * @returns {Rectangle}
 */
export function minAreaRect(points: ArrayLike<number>, ...extra: never[]): Rectangle;
/**
 * Boxes around the lines of text that a PaddleOCR detector found.
 * @param {Tensor} probabilities The detector's output: `[H, W]`, after any axes of length 1.
 * @param {TextBoxOptions} options
 * @returns {TextBox[]} In the pixels of `source`, from the bottom of the photo up.
 */
export function textBoxes(probabilities: Tensor, options: TextBoxOptions): TextBox[];
export type Rectangle = {
    center: Point;
    width: number;
    height: number;
    /**
     * From the x axis to the side that is `width`, from -π/4 up to π/4.
     */
    angle: number;
    corners: Corners;
};
export type TextBoxOptions = {
    /**
     * The photo that the map spans.
     */
    source: Sides;
    /**
     * A pixel above this is text. 0.3 by default.
     */
    threshold?: number | undefined;
    /**
     * The least score of a box. 0.6 by default.
     */
    boxThreshold?: number | undefined;
    /**
     * How much a box grows. 1.5 by default.
     */
    unclipRatio?: number | undefined;
    /**
     * The least side of a box before it grows. 3 by default.
     */
    minSize?: number | undefined;
    /**
     * The most outlines to examine: 1000 by default, or `Infinity`.
     */
    limit?: Integer | undefined;
};
export type TextBox = {
    corners: Corners;
    score: number;
};
import type { Tensor } from '../tensor/tensor.js';
import type { Point } from './records.js';
import type { Corners } from './records.js';
import type { Sides } from './options.js';
import type { Integer } from '../arguments.js';
