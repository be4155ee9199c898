export { preprocessFrom } from "./decode/preprocess-from.js";
export { readPixels } from "./decode/read-pixels.js";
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
export type Source = import("./decode/sources.js").Source;
export type DecodeOptions = import("./decode/sources.js").DecodeOptions;
export type PreprocessFromOptions = import("./decode/preprocess-from.js").PreprocessFromOptions;
export { placement, preprocess, toPixels } from "./preprocess.js";
