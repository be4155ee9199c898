/** Runs a recipe on a batch of images: plans their tiles, and has its outputs draw them. */
import { failure, invalid } from '../errors.js';
import { describeImage } from '../image/preprocess.js';
import { toDType } from '../runtime/dtype.js';
import { scope } from '../tensor/scope.js';
import { withPainter } from './drawing/painter.js';
import { inGrey } from './encodings.js';
import { hasOneChannel, toGrey } from './grey.js';
import { planBatch, wholeTile } from './plan.js';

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
export function outputDType({ encoding: { scale } }, dtype = scale ? 'float32' : 'uint8') {
  const { name, isFloat } = toDType(dtype);
  if (isFloat || !scale) return name;
  throw invalid('dtype', 'a float dtype, since the config scales its pixels', name);
}

/**
 * Whether a batch is processed as one channel.
 * @param {Recipe} recipe
 * @param {Pixels[]} images
 * @param {string} [color]
 */
function staysGrey({ keepsGrey, needsGrey }, images, color) {
  if (!keepsGrey) return false;
  if (color === 'L' || images.every(hasOneChannel)) return true;
  if (!needsGrey && !images.some(hasOneChannel)) return false;
  throw failure(
    'DLW_INVALID',
    "image_mean is for grey images, and not every image is one: add the option color: 'L'",
  );
}

/**
 * @param {Recipe} recipe
 * @param {Pixels | readonly Pixels[]} pixels
 * @param {Settings} settings
 * @returns {{pixel_values: Tensor} & Record<string, Tensor>}
 */
export function runBatch(recipe, pixels, { dtype, color, extra }) {
  /** @type {Pixels[]} */
  const given = [];
  const wholes = Array.from(Array.isArray(pixels) ? pixels : [pixels], (image, index) => {
    given.push(image);
    return wholeTile(describeImage(image), index);
  });
  if (given.length === 0) throw failure('DLW_INVALID', 'the batch has no images');
  const extras = extra === undefined ? [] : recipe.extra?.read(extra, given.length);
  const isGrey = staysGrey(recipe, given, color);
  const encoding = isGrey ? inGrey(recipe.encoding) : recipe.encoding;
  const { cut, moves, outputs } = recipe;

  return scope(() => {
    const images = color === 'L' && !isGrey ? given.map(toGrey) : given;
    const inputs = images.map((image, index) => ({
      pixels: image,
      isGrey,
      extra: extras?.[index],
    }));
    const plans = planBatch(wholes, moves, cut && ((whole) => cut(whole, inputs[whole.image])));
    const tiles = plans.flatMap((plan) => plan.tiles);
    return withPainter(images, encoding, (draw) => {
      const batch = { inputs, plans, tiles, channels: isGrey ? 1 : 3, dtype, encoding, draw };
      return Object.assign({}, ...outputs.map((output) => output(batch)));
    });
  });
}
