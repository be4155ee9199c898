/**
 * @param {Size} size
 * @param {Size} resized
 * @param {Sampling} sampling
 * @returns {Pass | false}
 */
export function resizing(size: Size, resized: Size, sampling: Sampling): Pass | false;
/**
 * Centres an image in a box.
 * @param {Size} size
 * @param {Size} box
 * @param {(value: number) => number} rounding Of where the box starts in the image.
 * @param {number | number[]} value The colour where the image falls short.
 * @returns {Pass | false}
 */
export function centring(size: Size, box: Size, rounding: (value: number) => number, value?: number | number[]): Pass | false;
/**
 * Adds zeros after normalizing.
 * @param {Size} size
 * @param {'start' | 'center'} align
 */
export function padding(size: Size, align?: "start" | "center"): {
    pad: {
        align: "start" | "center";
        normalized: boolean;
        width: number;
        height: number;
    };
};
/**
 * @param {Size} size
 * @param {Size} box
 * @param {string} key
 */
export function requireInside(size: Size, box: Size, key: string): void;
/**
 * @param {Size} size
 * @returns {Size}
 */
export function squareAround({ width, height }: Size): Size;
/**
 * @param {SizeRule} rule
 * @param {Method} method
 * @returns {Step}
 */
export function alwaysResize(rule: SizeRule, method?: Method): Step;
/**
 * @param {SizeRule} rule
 * @param {Method} [method]
 * @returns {Step}
 */
export function resize(rule: SizeRule, method?: Method): Step;
export function convNextCrop(config: Config): false | Move;
export function padToLargest(config: Config): false | Move;
export function padBatch(config: Config): false | Move;
/**
 * @param {'start' | 'center'} align
 * @returns {Step}
 */
export function padToMultiples(align: "start" | "center"): Step;
export function dptPad(config: Config): false | Move;
export function donutPad(config: Config): false | Move;
export function swin2srPad(config: Config): false | Move;
/**
 * It grows with the root of the image's size.
 * @param {Size} size
 */
export function zoeDepthMargin(size: Size): Size;
export function zoeDepthPad(config: Config): false | Move;
export function owlv2Pad(config: Config): false | Move;
export function llavaPad(config: Config): false | Move;
export function janusPad(config: Config): false | Move;
/** @type {Step} */
export const centerCrop: Step;
/** @type {Step} A quarter turn, if the image lies across the box. */
export const alignLongAxis: Step;
export type Step = Part<Move>;
import type { Size } from './config.js';
import type { Sampling } from './methods.js';
import type { Pass } from './plan.js';
import type { SizeRule } from './sizes.js';
import type { Method } from './methods.js';
import type { Config } from './config.js';
import type { Move } from './plan.js';
import type { Part } from './config.js';
