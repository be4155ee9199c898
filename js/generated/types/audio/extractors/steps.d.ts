/**
 * @param {Tensor} batch
 * @param {(row: Tensor, index: number) => void} work
 */
export function forEachRow(batch: Tensor, work: (row: Tensor, index: number) => void): Tensor;
/**
 * Stacks items whose first axis is time.
 * @param {Tensor[]} items
 * @param {number} length
 * @param {Padding} padding
 */
export function stackPadded(items: Tensor[], length: number, { value, isLeft }: Padding): Tensor;
/**
 * 1 where `stackPadded` puts items of these lengths.
 * @param {number[]} lengths
 * @param {number} length
 * @param {Padding} padding
 * @param {'int32' | 'bool'} dtype
 */
export function maskOf(lengths: number[], length: number, { isLeft }: Padding, dtype?: "int32" | "bool"): Tensor;
/**
 * @param {Tensor} samples
 * @param {c.dlw_bands_recipe} recipe
 */
export function bandsOf(samples: Tensor, recipe: c.dlw_bands_recipe): Tensor;
/**
 * `(value - mean) / deviation`, where no value is more than `range` below the greatest.
 * @param {Tensor} features
 * @param {{mean: number, deviation: number, range?: number}} level
 */
export function rescale(features: Tensor, { mean, deviation, range }: {
    mean: number;
    deviation: number;
    range?: number;
}): void;
/**
 * @param {Tensor} features
 * @param {number[]} means One for each band.
 * @param {number[]} deviations
 */
export function rescaleBands(features: Tensor, means: number[], deviations: number[]): void;
/**
 * Gives each band a mean of 0 and a variance of 1.
 * @param {Tensor} features `[T]` or `[frames, bands]`
 * @param {c.dlw_standardizing} rule
 */
export function standardize(features: Tensor, rule: c.dlw_standardizing): Tensor;
/**
 * Standardizes the start of each row, and fills its rest.
 * @param {Tensor} batch
 * @param {number[]} lengths
 * @param {c.dlw_standardizing} rule
 * @param {number} fill
 */
export function standardizeStarts(batch: Tensor, lengths: number[], rule: c.dlw_standardizing, fill: number): void;
/**
 * @param {Tensor} samples `[T]`
 * @param {number} factor
 */
export function preemphasize(samples: Tensor, factor: number): void;
/**
 * Puts every `count` frames side by side, and drops those that are left over.
 * @param {Tensor} batch `[clips, frames, bands]`
 * @param {number} count
 */
export function joinFrames(batch: Tensor, count: number): Tensor;
/** @type {Padding} */
export const ZEROS: Padding;
export function lengthsOf(items: Tensor[]): number[];
export function longest(lengths: number[]): number;
/** @type {(length: number, step: number) => number} */
export const roundUp: (length: number, step: number) => number;
import { Tensor } from '../../tensor/tensor.js';
import type { Padding } from './config.js';
import * as c from '../../generated/audio/features.js';
