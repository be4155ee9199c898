/**
 * @param {Config} config Here the two edges of `size` are limits on the area.
 * @returns {AreaLimits}
 */
export function qwenLimitsOf(config: Config): AreaLimits;
/**
 * @param {Size} size
 * @param {AreaLimits} limits
 */
export function qwenFit(size: Size, limits: AreaLimits): Size;
/**
 * As Qwen's, once each side has a block.
 * @param {Size} size
 * @param {AreaLimits} limits
 */
export function glmFit(size: Size, limits: AreaLimits): Size;
export function qwenSize(config: Config): (size: Size) => Size;
export function glmSize(config: Config): (size: Size) => Size;
/**
 * @param {Config} config Whose limits are in tokens, each of which is a block.
 * @returns {AreaLimits}
 */
export function lfmLimitsOf(config: Config): AreaLimits;
export function lfmSize(config: Config): (size: Size) => Size;
/** @param {Config} config */
export function gemma4TokensOf(config: Config): number;
export function gemma4Size(config: Config): (size: Size) => Size;
export function pixtralSize(config: Config): (size: Size) => Size;
export function siglip2Size(config: Config): (size: Size) => Size;
export type AreaLimits = {
    /**
     * What each side is a multiple of.
     */
    block: number;
    minArea: number;
    maxArea: number;
    /**
     * How many times the area counts.
     */
    frames?: number | undefined;
    /**
     * In place of `frames`, to tell whether the area is allowed.
     */
    roundedFrames?: number | undefined;
};
import type { Config } from './config.js';
import type { Size } from './config.js';
