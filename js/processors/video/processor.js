/** A video processor: a recipe for frames, and a rule for which of them to take. */
import { toOptions } from '../../arguments.js';
import { failure } from '../../errors.js';
import { describeImage } from '../../image/preprocess.js';
import { outputDType, runBatch } from '../batch.js';
import { flagOf, when } from '../config.js';
import { inBytes } from '../methods.js';
import { readRecipe } from '../recipe.js';
import { isSameSize, spell } from '../sizes.js';
import { resizing } from '../steps.js';
import { findVideoClass } from './lookup.js';
import { everyFrame, readVideo } from './sampling.js';

/** @import { Pixels } from '../../image/pixels.js' */
/** @import { Tensor } from '../../tensor/tensor.js' */
/** @import { Part } from '../config.js' */
/** @import { Move } from '../plan.js' */
/** @import { ClipSizeRule } from './sizes.js' */

/**
 * @typedef {object} VideoProcessor
 * @property {string} type The class, such as `'Qwen2VLVideoProcessor'`.
 * @property {(frames: Pixels | readonly Pixels[], options?: {dtype?: string}) => Record<string, Tensor>} process
 *   Makes a model's inputs, under Python's names, from all of `frames`: one clip, in its order.
 * @property {(video: {count: number, fps?: number}) => number[]} sampleFrames
 *   Which frames the model takes of a video that has `count` of them, `fps` in each second.
 */

/**
 * @param {unknown} frames
 * @returns The frames as a list, and whether each has one channel.
 */
function readClip(frames) {
  if (Symbol.asyncIterator in Object(frames)) {
    throw failure('DLW_INVALID', 'frames must be an array: collect them first, with for await');
  }
  const list = Array.isArray(frames) ? frames : [frames];
  const images = Array.from(list, (frame) => describeImage(frame));
  if (images.length === 0) throw failure('DLW_INVALID', 'the clip has no frames');
  const odd = images.findIndex((image) => !isSameSize(image, images[0]));
  if (odd < 0) return { list, isGrey: images.every(({ channels }) => channels === 1) };
  throw failure(
    'DLW_INVALID',
    `a clip's frames must have one size, but frame 0 is ${spell(images[0])} and frame ${odd} is ${spell(images[odd])}`,
  );
}

/**
 * @param {ClipSizeRule} rule
 * @returns {Part<(frames: number) => Move>}
 */
function resizeByLength(rule) {
  return when('do_resize', (config) => {
    const [fit, sampling] = [rule(config), inBytes(config)];
    return (frames) => (size) => resizing(size, fit(size, frames), sampling);
  });
}

/**
 * Reads a model's video settings, to give the frames and tensors that Python's transformers 5.17 gives.
 * @param {object} config A parsed `video_preprocessor_config.json` or `processor_config.json`.
 * @param {{type?: string}} [options] `type` is the class, in place of the config's.
 * @returns {VideoProcessor}
 */
export function createVideoProcessor(config, options) {
  const { type, row, given } = findVideoClass(config, toOptions(options, ['type']).type);
  const recipe = readRecipe(row.frames, given, false);
  const resizeFor = row.clipSize && resizeByLength(row.clipSize)(recipe.config);
  const sample = flagOf(recipe.config, 'do_sample_frames')
    ? row.sampler(recipe.config)
    : everyFrame;
  return {
    type,
    process(frames, options) {
      const dtype = outputDType(recipe, toOptions(options, ['dtype']).dtype);
      const { list, isGrey } = readClip(frames);
      const moves = resizeFor ? [resizeFor(list.length), ...recipe.moves] : recipe.moves;
      return runBatch({ ...recipe, moves, keepsGrey: recipe.keepsGrey && isGrey }, list, { dtype });
    },
    sampleFrames: (video) => sample(readVideo(video)),
  };
}
