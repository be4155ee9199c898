export { putAlpha } from "./put-alpha.js";
export { toPixels } from "./to-pixels.js";
export { preprocessFrom } from "./decode/preprocess-from.js";
export { readFrames } from "./decode/read-frames.js";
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
export type Encoding = import("./encoding.js").Encoding;
export type Region = import("./cuts.js").Region;
export type Warp = import("./cuts.js").Warp;
export type Border = import("./cuts.js").Border;
export type Resize = import("./stages.js").Resize;
export type Crop = import("./stages.js").Crop;
export type Pad = import("./stages.js").Pad;
export type Placement = import("./preprocess.js").Placement;
export type ToPixelsOptions = import("./to-pixels.js").ToPixelsOptions;
export type ImageSize = import("./pixels.js").ImageSize;
export type Pixels = import("./pixels.js").Pixels;
export type Source = import("./decode/sources.js").Source;
export type DecodeOptions = import("./decode/sources.js").DecodeOptions;
export type PreprocessFromOptions = import("./decode/preprocess-from.js").PreprocessFromOptions;
export { placement, preprocess } from "./preprocess.js";
export { TURBO, VIRIDIS } from "./colormaps.js";
