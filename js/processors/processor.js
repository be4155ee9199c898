/** A processor: a recipe, and the calls that run it. */
import { toChoice, toOptions } from '../arguments.js';
import { failure, invalid } from '../errors.js';
import { withPixels } from '../image/decode/sources.js';
import { describeImage } from '../image/preprocess.js';
import { toDType } from '../runtime/dtype.js';
import { scope } from '../tensor/scope.js';
import { unsupported } from './config.js';
import { placeAfter, planBatch } from './plan.js';
import { readRecipe } from './recipe.js';

/** @import { DecodeOptions, Source } from '../image/decode/sources.js' */
/** @import { ImageSize, Pixels } from '../image/pixels.js' */
/** @import { Placement } from '../image/preprocess.js' */
/** @import { Tensor } from '../tensor/tensor.js' */

/** @typedef {ReturnType<typeof readRecipe>} Recipe */
/**
 * @typedef {object} ProcessorOptions
 * @property {'torchvision' | 'pil'} [backend] Which of Python's two sets of classes to follow.
 * @property {string} [type] The class, such as `'ViTImageProcessor'`, in place of the config's.
 */
/**
 * @typedef {object} ProcessOptions
 * @property {string} [dtype] Of `pixel_values`. Python's by default.
 */
/** @typedef {ProcessOptions & DecodeOptions} ProcessFromOptions */
/** @typedef {{pixel_values: Tensor} & Record<string, Tensor>} ProcessorResult By Python's names. */
/**
 * @typedef {object} Processor
 * @property {(pixels: Pixels | readonly Pixels[], options?: ProcessOptions) => ProcessorResult} process
 *   Makes a model's inputs from one image, or from a batch.
 * @property {(
 *   source: Source | Pixels | readonly (Source | Pixels)[], options?: ProcessFromOptions
 * ) => Promise<ProcessorResult>} processFrom As `process`, from all that `preprocessFrom` takes.
 * @property {(size: ImageSize) => Placement} placement
 *   Where one image ends up: output = source * scale + offset.
 */

/**
 * @param {Recipe} recipe
 * @param {unknown} dtype
 */
function outputDType({ encoding: { scale } }, dtype = scale ? 'float32' : 'uint8') {
  const { name, isFloat } = toDType(dtype);
  if (isFloat || !scale) return name;
  throw invalid('dtype', 'a float dtype, since the config scales its pixels', name);
}

/**
 * @param {Recipe} recipe
 * @param {Pixels | readonly Pixels[]} pixels
 * @param {string} dtype
 * @returns {ProcessorResult}
 */
function run(recipe, pixels, dtype) {
  /** @type {Pixels[]} */
  const images = [];
  const sources = Array.from(Array.isArray(pixels) ? pixels : [pixels], (image) => {
    images.push(image);
    return describeImage(image);
  });
  if (images.length === 0) throw failure('DLW_INVALID', 'the batch has no images');
  const plans = planBatch(sources, recipe.moves);
  const { encoding } = recipe;
  /** @type {(index: number, out: Tensor) => void} */
  const draw = (index, out) => scope(() => recipe.draw(images[index], plans[index], encoding, out));
  return scope(() =>
    Object.assign({}, ...recipe.outputs.map((output) => output({ plans, dtype, draw }))),
  );
}

/**
 * Reads a model's image settings, to give the tensors that Python's transformers 5.17 gives.
 * @param {object} config A parsed `preprocessor_config.json` or `processor_config.json`.
 * @param {ProcessorOptions} [options]
 * @returns {Processor}
 */
export function createProcessor(config, options) {
  const { backend, type } = toOptions(options, ['backend', 'type']);
  const isPil = toChoice(backend, ['torchvision', 'pil'], 'backend') === 'pil';
  const recipe = readRecipe(config, type, isPil);
  return {
    process(pixels, options) {
      return run(recipe, pixels, outputDType(recipe, toOptions(options, ['dtype']).dtype));
    },
    async processFrom(source, options) {
      const { dtype, sharp } = toOptions(options, ['dtype', 'sharp']);
      const name = outputDType(recipe, dtype);
      return withPixels(source, { sharp }, (pixels) => run(recipe, pixels, name));
    },
    placement(size) {
      if (recipe.mayTurn) throw unsupported('placement', ' with do_align_long_axis');
      return placeAfter(size, recipe.moves);
    },
  };
}
