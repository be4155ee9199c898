export { readPixels } from "./read-pixels.js";
/** The RGB statistics that torchvision's ImageNet models were trained with. */
export const IMAGENET: Readonly<{
    mean: readonly number[];
    std: readonly number[];
}>;
/** The RGB statistics of OpenAI's CLIP. */
export const CLIP: Readonly<{
    mean: readonly number[];
    std: readonly number[];
}>;
export type PreprocessOptions = import("./options.js").PreprocessOptions;
export type Pixels = import("./pixels.js").Pixels;
export { placement, preprocess, toPixels } from "./preprocess.js";
