/** VitPose's heatmaps, as keypoints on the photo. */
import { toOptions, toSize } from '../../arguments.js';
import { failure } from '../../errors.js';
import * as c from '../../generated/postprocess/peaks.js';
import { takeRecords } from '../../postprocess/records.js';
import { viewOf } from '../../tensor/tensor.js';
import { inputSizeOf, toBoxLists, UNIT, viewOfBox } from '../poses.js';
import { readerOf, rowOf, sidesOfMaps } from './inputs.js';

/** @import { Integer } from '../../arguments.js' */
/** @import { Size } from '../config.js' */
/** @import { ProcessOptions, Processor } from '../processor.js' */
/** @import { ModelOutputs } from './inputs.js' */

/**
 * @typedef {object} PoseEstimationOptions
 * @property {NonNullable<ProcessOptions['boxes']>} boxes Those that `process` was given.
 * @property {Integer} [kernelSize] Of the blur before a keypoint is placed. 11 by default.
 */
/** @typedef {[x: number, y: number, score: number]} Keypoint */
/** @typedef {{keypoints: Keypoint[]}} Pose */

/**
 * @param {Keypoint} peak In a heatmap's pixels.
 * @param {Size} map The heatmap's size.
 * @param {ReturnType<typeof viewOfBox>} view What it shows of the photo.
 * @returns {Keypoint}
 */
function onPhoto([x, y, score], map, { centre, span }) {
  /** @type {(position: number, axis: keyof Size) => number} */
  const along = (position, axis) =>
    Math.fround(centre[axis] + (position / (map[axis] - 1) - 0.5) * span[axis]);
  return [along(x, 'width'), along(y, 'height'), score];
}

/**
 * Python's `post_process_pose_estimation`.
 * @param {Processor} processor
 * @param {ModelOutputs} outputs `heatmaps`.
 * @param {PoseEstimationOptions} options
 * @returns {Pose[][]} For each image, a pose for each of its boxes.
 */
export function postProcessPoseEstimation(processor, outputs, options) {
  const { config } = rowOf(processor, { VitPose: true }, 'postProcessPoseEstimation');
  const { boxes, kernelSize = 11 } = toOptions(options, ['boxes', 'kernelSize']);
  const lists = toBoxLists(boxes);
  const input = inputSizeOf(config);
  const heatmaps = readerOf(outputs)('heatmaps', ['boxes', 'keypoints', 'height', 'width']);
  const [count, keypoints] = heatmaps.shape;
  const total = lists.flat().length;
  if (total !== count) {
    throw failure('DLW_INVALID', `there are ${total} boxes, but heatmaps for ${count}`);
  }
  const { out } = c.find_peaks({
    heatmaps: viewOf(heatmaps, 'the heatmaps'),
    kernel_size: toSize(kernelSize, 'kernelSize'),
  });
  const peaks = takeRecords(out, (fields, at) => {
    return /** @type {Keypoint} */ ([fields[at], fields[at + 1], fields[at + 2]]);
  });
  const map = sidesOfMaps(heatmaps);
  let next = 0;
  return lists.map((list) =>
    list.map((box) => {
      const view = viewOfBox(box, input, UNIT);
      const own = peaks.slice(next, next + keypoints);
      next += keypoints;
      return { keypoints: own.map((peak) => onPhoto(peak, map, view)) };
    }),
  );
}
