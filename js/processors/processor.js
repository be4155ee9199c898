/** A processor: a recipe, and the calls that run it. */
import { toChoice, toOptions } from '../arguments.js';
import { withPixels } from '../image/decode/sources.js';
import { scope } from '../tensor/scope.js';
import { outputDType, runBatch } from './batch.js';
import { unsupported } from './config.js';
import { toGrey } from './grey.js';
import { findClass, imageKeysOf } from './lookup.js';
import { placeAfter } from './plan.js';
import { readRecipe } from './recipe.js';
import { settings } from './registry.js';

/** @import { DecodeOptions, Source } from '../image/decode/sources.js' */
/** @import { ImageSize, Pixels } from '../image/pixels.js' */
/** @import { Placement } from '../image/preprocess.js' */
/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { Recipe } from './recipe.js' */

/**
 * @typedef {object} ProcessorOptions
 * @property {'torchvision' | 'pil'} [backend] Which of Python's two sets of classes to follow.
 * @property {string} [type] The class, such as `'ViTImageProcessor'`, in place of the config's.
 * @property {object} [modelConfig] A parsed `config.json`, which gives the class if nothing else does.
 */
/**
 * @typedef {object} ProcessOptions
 * @property {string} [dtype] Of `pixel_values`. Python's by default.
 * @property {'RGB' | 'L'} [color] `'L'` makes each image grey first.
 * @property {readonly ArrayLike<number>[] | readonly (readonly ArrayLike<number>[])[]} [boxes]
 *   For VitPose: each person's `[left, top, width, height]`, or a list of those for each image.
 * @property {Pixels | readonly Pixels[]} [trimaps] For VitMatte: one of one channel for each image.
 */
/** @typedef {Source | Pixels | readonly (Source | Pixels)[]} Sources */
/** @typedef {Omit<ProcessOptions, 'trimaps'> & DecodeOptions & {trimaps?: Sources}} ProcessFromOptions */
/** @typedef {{pixel_values: Tensor} & Record<string, Tensor>} ProcessorResult By Python's names. */
/**
 * @typedef {object} Processor
 * @property {string} type The class, such as `'DetrImageProcessor'`.
 * @property {(pixels: Pixels | readonly Pixels[], options?: ProcessOptions) => ProcessorResult} process
 *   Makes a model's inputs from one image, or from a batch.
 * @property {(source: Sources, options?: ProcessFromOptions) => Promise<ProcessorResult>} processFrom
 *   As `process`, from all that `preprocessFrom` takes.
 * @property {(size: ImageSize) => Placement} placement
 *   Where one image ends up: output = source * scale + offset.
 */

/**
 * @param {Recipe} recipe
 * @param {unknown} options
 * @param {string[]} otherKeys
 */
function readCall(recipe, options, otherKeys = []) {
  const extraKeys = recipe.extra ? [recipe.extra.key] : [];
  const given = toOptions(options, ['dtype', 'color', ...extraKeys, ...otherKeys]);
  return {
    dtype: outputDType(recipe, given.dtype),
    color: toChoice(given.color, ['RGB', 'L'], 'color'),
    extra: recipe.extra && given[recipe.extra.key],
    sharp: given.sharp,
  };
}

/** @param {unknown} value */
function listOf(value) {
  return Array.isArray(value) ? value : [value];
}

/**
 * @param {Recipe} recipe
 * @param {Sources} source
 * @param {unknown} options
 */
async function runFrom(recipe, source, options) {
  const { sharp, ...call } = readCall(recipe, options, ['sharp']);
  if (!recipe.extra?.holdsImages || call.extra === undefined) {
    return withPixels(source, { sharp }, (pixels) => runBatch(recipe, pixels, call));
  }
  const count = listOf(source).length;
  return withPixels([...listOf(source), ...listOf(call.extra)], { sharp }, (decoded) =>
    scope(() => {
      const all = listOf(decoded);
      return runBatch(recipe, all.slice(0, count), {
        ...call,
        extra: all.slice(count).map(toGrey),
      });
    }),
  );
}

/**
 * Reads a model's image settings, to give the tensors that Python's transformers 5.17 gives.
 * @param {object} config A parsed `preprocessor_config.json` or `processor_config.json`.
 * @param {ProcessorOptions} [options]
 * @returns {Processor}
 */
export function createProcessor(config, options) {
  const { backend: choice, ...names } = toOptions(options, ['backend', 'type', 'modelConfig']);
  const backend =
    choice === undefined ? choice : toChoice(choice, ['torchvision', 'pil'], 'backend');
  const given = imageKeysOf(config);
  const { type, row, isPil } = findClass(given, { ...names, backend });
  const recipe = readRecipe(row, given, isPil);
  /** @type {Processor} */
  const processor = {
    type,
    process: (pixels, options) => runBatch(recipe, pixels, readCall(recipe, options)),
    processFrom: (source, options) => runFrom(recipe, source, options),
    placement(size) {
      if (recipe.cut) throw unsupported('placement', ' where a config cuts parts out of an image');
      if (recipe.mayTurn) throw unsupported('placement', ' with do_align_long_axis');
      return placeAfter(size, recipe.moves);
    },
  };
  settings.set(processor, { type, config: recipe.config });
  return processor;
}
