/**
 * @param {Size} size
 * @param {(side: number, axis: keyof Size) => number} change
 * @returns {Size}
 */
export function mapSides({ width, height }: Size, change: (side: number, axis: keyof Size) => number): Size;
/** @param {Size} size */
export function spell({ width, height }: Size): string;
/**
 * @param {Size} size
 * @param {string} reason Why Python refuses it too.
 */
export function badSize(size: Size, reason: string): import("../errors.js").Failure;
/**
 * @param {Size} size
 * @param {number} multiple
 * @param {(value: number) => number} rounding
 */
export function toMultiples(size: Size, multiple: number, rounding: (value: number) => number): Size;
/** @param {Config} config */
export function shortestOf(config: Config): number;
export function mask2FormerSize(config: Config): (size: Size) => Size;
export function convNextSize(config: Config): (size: Size) => Size;
export function donutSize(config: Config): (size: Size) => Size;
export function thumbnailSize(config: Config): (size: Size) => Size;
export function dptSize(config: Config): (size: Size) => Size;
export function glpnSize(config: Config): (size: Size) => Size;
export function samSize(config: Config): (size: Size) => Size;
export function qwenSize(config: Config): (size: Size) => Size;
export function siglip2Size(config: Config): (size: Size) => Size;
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
