/**
 * @param {ProcessorClass} base
 * @param {Keys} defaults Those that differ.
 * @param {Partial<ProcessorClass>} [parts] Likewise.
 * @returns {ProcessorClass}
 */
export function like(base: ProcessorClass, defaults: Keys, parts?: Partial<ProcessorClass>): ProcessorClass;
/** @import { Keys } from '../config.js' */
/**
 * @typedef {object} ProcessorClass
 * @property {Keys} defaults
 * @property {import('../tilings.js').Tiling} [tiling] Without it, an image is one tile.
 * @property {import('../steps.js').Step[]} steps The geometry of each tile, in order.
 * @property {import('../encodings.js').Encoder} encoding
 * @property {import('../outputs.js').Output[]} outputs
 * @property {import('../batch.js').Extra} [extra]
 * @property {import('../old-keys.js').OldKeys} [oldKeys]
 * @property {boolean} [lacksPil] Python has no Pillow class of this name.
 * @property {boolean} [prefersPil] Python takes the Pillow class by default.
 * @property {boolean} [lacksSize] It resizes with no `size`, and `resample` may be null.
 */
export const usualResize: import("../steps.js").Step;
export const usualPad: import("../config.js").Part<import("../plan.js").Move>;
export namespace NEVER_PADS {
    let steps: import("../steps.js").Step[];
}
export namespace IMAGENET_STATS {
    let image_mean: readonly number[];
    let image_std: readonly number[];
}
export namespace CLIP_STATS {
    let image_mean_1: readonly number[];
    export { image_mean_1 as image_mean };
    let image_std_1: readonly number[];
    export { image_std_1 as image_std };
}
export namespace NO_STATS {
    export let do_normalize: boolean;
    let image_mean_2: null;
    export { image_mean_2 as image_mean };
    let image_std_2: null;
    export { image_std_2 as image_std };
}
export namespace NO_RESIZE {
    let do_resize: boolean;
    let size: null;
    let resample: null;
}
export namespace RGB {
    let do_convert_rgb: boolean;
}
export function square(side: number): {
    size: number[];
};
export function shortest(shortest_edge: number): {
    size: {
        shortest_edge: number;
    };
    default_to_square: boolean;
};
export function cropTo(crop_size: number): {
    do_center_crop: boolean;
    crop_size: number;
};
/** @type {ProcessorClass} What the others differ from. */
export const ViT: ProcessorClass;
export type ProcessorClass = {
    defaults: Keys;
    /**
     * Without it, an image is one tile.
     */
    tiling?: import("../tilings.js").Tiling | undefined;
    /**
     * The geometry of each tile, in order.
     */
    steps: import("../steps.js").Step[];
    encoding: import("../encodings.js").Encoder;
    outputs: import("../outputs.js").Output[];
    extra?: import("../batch.js").Extra | undefined;
    oldKeys?: import("../old-keys.js").OldKeys | undefined;
    /**
     * Python has no Pillow class of this name.
     */
    lacksPil?: boolean | undefined;
    /**
     * Python takes the Pillow class by default.
     */
    prefersPil?: boolean | undefined;
    /**
     * It resizes with no `size`, and `resample` may be null.
     */
    lacksSize?: boolean | undefined;
};
import type { Keys } from '../config.js';
