/**
 * Reads a model's image settings, to give the tensors that Python's transformers 5.17 gives.
 * @param {object} config A parsed `preprocessor_config.json` or `processor_config.json`.
 * @param {ProcessorOptions} [options]
 * @returns {Processor}
 */
export function createProcessor(config: object, options?: ProcessorOptions): Processor;
export type ProcessorOptions = {
    /**
     * Which of Python's two sets of classes to follow.
     */
    backend?: "torchvision" | "pil" | undefined;
    /**
     * The class, such as `'ViTImageProcessor'`, in place of the config's.
     */
    type?: string | undefined;
    /**
     * A parsed `config.json`, which gives the class if nothing else does.
     */
    modelConfig?: object | undefined;
};
export type ProcessOptions = {
    /**
     * Of `pixel_values`. Python's by default.
     */
    dtype?: string | undefined;
    /**
     * `'L'` makes each image grey first.
     */
    color?: "L" | "RGB" | undefined;
    /**
     * For VitPose: each person's `[left, top, width, height]`, or a list of those for each image.
     */
    boxes?: readonly ArrayLike<number>[] | readonly (readonly ArrayLike<number>[])[] | undefined;
    /**
     * For VitMatte: one of one channel for each image.
     */
    trimaps?: Pixels | readonly Pixels[] | undefined;
};
export type Sources = Source | Pixels | readonly (Source | Pixels)[];
export type ProcessFromOptions = Omit<ProcessOptions, "trimaps"> & DecodeOptions & {
    trimaps?: Sources;
};
/**
 * By Python's names.
 */
export type ProcessorResult = {
    pixel_values: Tensor;
} & Record<string, Tensor>;
export type Processor = {
    /**
     * The class, such as `'DetrImageProcessor'`.
     */
    type: string;
    /**
     *   Makes a model's inputs from one image, or from a batch.
     */
    process: (pixels: Pixels | readonly Pixels[], options?: ProcessOptions) => ProcessorResult;
    /**
     *   As `process`, from all that `preprocessFrom` takes.
     */
    processFrom: (source: Sources, options?: ProcessFromOptions) => Promise<ProcessorResult>;
    /**
     *   Where one image ends up: output = source * scale + offset.
     */
    placement: (size: ImageSize) => Placement;
};
import type { Pixels } from '../image/pixels.js';
import type { Source } from '../image/decode/sources.js';
import type { DecodeOptions } from '../image/decode/sources.js';
import type { Tensor } from '../tensor/tensor.js';
import type { ImageSize } from '../image/pixels.js';
import type { Placement } from '../image/preprocess.js';
