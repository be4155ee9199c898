/**
 * A tile with one more stage, which joins the last pass if it can.
 * @param {Tile} tile
 * @param {Pass | false} addition
 * @returns {Tile}
 */
export function extend(tile: Tile, addition: Pass | false): Tile;
/**
 * The same picture, which is drawn just once for all the tiles that are made of it.
 * @param {Tile} tile
 * @returns {Tile}
 */
export function shared(tile: Tile): Tile;
/**
 * @param {Size} source Upright.
 * @param {number} image
 * @returns {Tile}
 */
export function wholeTile({ width, height }: Size, image: number): Tile;
/**
 * @param {Tile[]} wholes A tile for each image.
 * @param {Move[]} moves For every tile.
 * @param {(whole: Tile) => Tiles} [cut]
 * @returns {Plan[]}
 */
export function planBatch(wholes: Tile[], moves: Move[], cut?: (whole: Tile) => Tiles): Plan[];
/**
 * Where an image ends up after all its passes.
 * @param {ImageSize} size
 * @param {Move[]} moves None of them turns.
 */
export function placeAfter(size: ImageSize, moves: Move[]): import("../image/preprocess.js").Placement;
export type Box = Size & {
    left: number;
    top: number;
};
/**
 * What `preprocess` does in one call.
 */
export type Geometry = Pick<PreprocessOptions, "filter" | "resampler"> & {
    region?: Box & {
        border?: "reflect";
    };
    resize?: Size;
    crop?: Box & {
        value?: number | number[];
    };
    pad?: Size;
};
/**
 * What a few classes do, and `preprocess` does not.
 */
export type Specials = {
    /**
     * The size after a clockwise quarter turn, which comes first.
     */
    turn?: Size | undefined;
    /**
     * The colour of `region` outside the image, in place of black.
     */
    fill?: number | number[] | undefined;
    /**
     * How `resize` goes, with no rounding to bytes.
     */
    floats?: FloatSampling | undefined;
    /**
     * `resize` has Pillow's `reducing_gap` of 2.
     */
    reduces?: boolean | undefined;
    /**
     * `pad` holds the image's mirror image.
     */
    mirrors?: boolean | undefined;
};
export type Pass = Geometry & Specials;
/**
 * A picture that is made of an image. It is never changed.
 */
export type Tile = {
    /**
     * Its place in the batch.
     */
    image: number;
    /**
     * Tiles may share their first ones, which then run once.
     */
    passes: Pass[];
    /**
     * Before any crop or padding.
     */
    resized: Size;
    /**
     * At the end.
     */
    size: Size;
};
/**
 * An image of a batch.
 */
export type Input = {
    pixels: Pixels;
    /**
     * Whether it is processed as one channel.
     */
    isGrey: boolean;
    /**
     * Its share of the option that its class takes, such as `boxes`.
     */
    extra?: any;
};
/**
 * `grid` counts those that lie side by side.
 */
export type Tiles = {
    tiles: Tile[];
    grid?: Size;
};
/**
 * What happens to one image.
 */
export type Plan = Tiles & {
    source: Size;
};
export type Cut = (whole: Tile, input: Input) => Tiles;
/**
 * Gives a pass of one stage for a tile of `size`, or nothing if the tile stays as it is.
 */
export type Move = (size: Size, largestInBatch: Size) => Pass | false;
import type { Size } from './config.js';
import type { ImageSize } from '../image/pixels.js';
import type { PreprocessOptions } from '../image/options.js';
import type { FloatSampling } from './drawing/floats.js';
import type { Pixels } from '../image/pixels.js';
