/** Folds a class's steps into as few calls of `preprocess` as will do: for most classes, one. */
import { placement } from '../image/preprocess.js';
import { mapSides } from './sizes.js';

/** @import { PreprocessOptions } from '../image/options.js' */
/** @import { ImageSize } from '../image/pixels.js' */
/** @import { Size } from './config.js' */

/**
 * The geometry of one call. `turn` is the size after a clockwise quarter turn.
 * @typedef {Pick<PreprocessOptions, 'filter' | 'resampler'> & {
 *   turn?: Size, resize?: Size, crop?: Size & {left: number, top: number, value?: number}, pad?: Size
 * }} Pass
 */
/**
 * Gives a pass of one stage for an image of `size`, or nothing if the image stays as it is.
 * @typedef {(size: Size, largestInBatch: Size) => Pass | false} Move
 */
/**
 * @typedef {object} Plan What happens to one image.
 * @property {Size} source
 * @property {Size} resized Before any crop or padding.
 * @property {Size} size At the end.
 * @property {Pass[]} passes
 */

/** In the order that a pass applies them. */
const STAGES = /** @type {const} */ (['turn', 'resize', 'crop', 'pad']);

/**
 * @param {Plan} plan
 * @param {Pass} addition
 */
function extend(plan, addition) {
  const index = STAGES.findIndex((stage) => addition[stage]);
  const last = plan.passes[plan.passes.length - 1];
  if (STAGES.slice(index).some((stage) => last[stage])) plan.passes.push(addition);
  else Object.assign(last, addition);
  const { width, height } = /** @type {Size} */ (addition[STAGES[index]]);
  plan.size = { width, height };
  plan.resized = addition.resize ?? plan.resized;
}

/**
 * @param {ImageSize[]} sources
 * @param {Move[]} moves
 * @returns {Plan[]}
 */
export function planBatch(sources, moves) {
  const plans = sources.map((source) => {
    const { width, height } = placement(source); // upright, and checked
    const size = { width, height };
    return { source: size, resized: size, size, passes: [{}] };
  });
  for (const move of moves) {
    const largest = plans
      .map((plan) => plan.size)
      .reduce((a, b) => mapSides(a, (side, axis) => Math.max(side, b[axis])));
    for (const plan of plans) {
      const addition = move(plan.size, largest);
      if (addition) extend(plan, addition);
    }
  }
  return plans;
}

/**
 * Where an image ends up after all its passes.
 * @param {ImageSize} size
 * @param {Move[]} moves None of them turns.
 */
export function placeAfter(size, moves) {
  const upright = placement(size);
  return planBatch([upright], moves)[0].passes.reduce((before, pass) => {
    const after = placement({ width: before.width, height: before.height }, pass);
    return {
      ...after,
      scaleX: before.scaleX * after.scaleX,
      scaleY: before.scaleY * after.scaleY,
      offsetX: before.offsetX * after.scaleX + after.offsetX,
      offsetY: before.offsetY * after.scaleY + after.offsetY,
    };
  }, upright);
}
