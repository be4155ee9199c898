/**
 * @param {Size} size
 * @param {(side: number, axis: keyof Size) => number} change
 * @returns {Size}
 */
export function mapSides({ width, height }: Size, change: (side: number, axis: keyof Size) => number): Size;
/** @param {Size} size */
export function spell({ width, height }: Size): string;
/**
 * @param {Size} a
 * @param {Size} b
 */
export function isSameSize(a: Size, b: Size): boolean;
/** @param {Size} size */
export function areaOf({ width, height }: Size): number;
/**
 * @param {Size} size
 * @param {string} reason Why Python refuses it too.
 */
export function badSize(size: Size, reason: string): import("../errors.js").Failure;
/**
 * Python's `round`: a half goes to the even side.
 * @param {number} value
 */
export function round(value: number): number;
/**
 * @param {Size} size
 * @param {number} multiple
 * @param {(value: number) => number} rounding
 */
export function toMultiples(size: Size, multiple: number, rounding: (value: number) => number): Size;
/** @param {Config} config */
export function keysOf(config: Config): Keys;
/** @param {Config} config */
export function edgesOf(config: Config): number[];
/** @param {Config} config */
export function shortestOf(config: Config): number;
/**
 * @param {Config} config Whose `size` has two sides, or an edge that stands for both.
 * @returns {Size}
 */
export function boxOrSquareOf(config: Config, edge?: string): Size;
export function exactBox(config: Config): (size: Size) => Size;
export function mask2FormerSize(config: Config): (size: Size) => Size;
export function convNextSize(config: Config): (size: Size) => Size;
export function donutSize(config: Config): (size: Size) => Size;
export function thumbnailSize(config: Config): (size: Size) => Size;
/**
 * To keep the aspect ratio, both sides take the scale that is nearer to 1.
 * @param {Config} config
 * @returns {ReturnType<SizeRule>}
 */
export function dptSize(config: Config, multiple?: number): ReturnType<SizeRule>;
export function zoeDepthSize(config: Config): (size: Size) => Size;
export function glpnSize(config: Config): (size: Size) => Size;
export function samSize(config: Config): (size: Size) => Size;
export function levitSize(config: Config): (size: Size) => Size;
export function poolFormerSize(config: Config): (size: Size) => Size;
export function janusSize(config: Config): (size: Size) => Size;
/**
 * Gives the long side a length, and the other its share of that, rounded down.
 * @param {Size} size
 * @param {number} length
 * @param {(side: number) => number} adjust For the other side.
 * @returns {Size}
 */
export function fitLongSide({ width, height }: Size, length: number, adjust: (side: number) => number): Size;
export function ideficsSize(config: Config): (size: Size) => Size;
/**
 * @param {Config} config
 * @returns {Size}
 */
export function ideficsTileOf({ max_image_size: size }: Config): Size;
export function ideficsTileSize(config: Config): (size: Size) => Size;
/** @import { Config, Keys, Size } from './config.js' */
/** @typedef {(config: Config) => (size: Size) => Size} SizeRule */
/** From this size on, ConvNext stretches an image instead of cropping it. */
export const CONVNEXT_STRETCHES_FROM: 384;
export const usualSize: SizeRule;
export const detrSize: SizeRule;
export const yolosSize: SizeRule;
export type SizeRule = (config: Config) => (size: Size) => Size;
import type { Size } from './config.js';
import type { Config } from './config.js';
import type { Keys } from './config.js';
