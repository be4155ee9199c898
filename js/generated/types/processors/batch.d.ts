/** @import { Pixels } from '../image/pixels.js' */
/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { Draw } from './drawing/painter.js' */
/** @import { Encoding } from './encodings.js' */
/** @import { Input, Plan, Tile } from './plan.js' */
/** @import { Recipe } from './recipe.js' */
/**
 * @typedef {object} Extra An option that one class takes beside its images.
 * @property {'boxes' | 'trimaps'} key
 * @property {(value: unknown, count: number) => unknown[]} read Gives each image its share.
 * @property {boolean} [holdsImages] Grey ones, which `processFrom` decodes.
 */
/**
 * @typedef {object} Batch What an output is made from.
 * @property {Input[]} inputs
 * @property {Plan[]} plans One for each image.
 * @property {Tile[]} tiles Those of all the plans, in turn.
 * @property {number} channels
 * @property {string} dtype Of `pixel_values`.
 * @property {Encoding} encoding
 * @property {Draw} draw
 */
/** @typedef {{dtype: string, color?: string, extra?: unknown}} Settings Those of a call. */
/**
 * @param {Recipe} recipe
 * @param {unknown} dtype
 */
export function outputDType({ encoding: { scale } }: Recipe, dtype?: unknown): string;
/**
 * @param {Recipe} recipe
 * @param {Pixels | readonly Pixels[]} pixels
 * @param {Settings} settings
 * @returns {{pixel_values: Tensor} & Record<string, Tensor>}
 */
export function runBatch(recipe: Recipe, pixels: Pixels | readonly Pixels[], { dtype, color, extra }: Settings): {
    pixel_values: Tensor;
} & Record<string, Tensor>;
/**
 * An option that one class takes beside its images.
 */
export type Extra = {
    key: "boxes" | "trimaps";
    /**
     * Gives each image its share.
     */
    read: (value: unknown, count: number) => unknown[];
    /**
     * Grey ones, which `processFrom` decodes.
     */
    holdsImages?: boolean | undefined;
};
/**
 * What an output is made from.
 */
export type Batch = {
    inputs: Input[];
    /**
     * One for each image.
     */
    plans: Plan[];
    /**
     * Those of all the plans, in turn.
     */
    tiles: Tile[];
    channels: number;
    /**
     * Of `pixel_values`.
     */
    dtype: string;
    encoding: Encoding;
    draw: Draw;
};
/**
 * Those of a call.
 */
export type Settings = {
    dtype: string;
    color?: string;
    extra?: unknown;
};
import type { Recipe } from './recipe.js';
import type { Pixels } from '../image/pixels.js';
import type { Tensor } from '../tensor/tensor.js';
import type { Input } from './plan.js';
import type { Plan } from './plan.js';
import type { Tile } from './plan.js';
import type { Encoding } from './encodings.js';
import type { Draw } from './drawing/painter.js';
