/** Keys that stand for others, in the manner of ../old-keys.js. */
import { isObject } from '../../arguments.js';
import { invalid } from '../../errors.js';
import { isSet, toCount } from '../config.js';

/** @import { OldKeys } from '../old-keys.js' */

/** @type {OldKeys} Beside a `size`, even that of an image config, `video_size` does not count. */
export function smolKeys(given) {
  const { video_sampling: sampling } = given;
  if (sampling === undefined) return {};
  const size = 'size' in given ? given.size : Object(sampling).video_size;
  if (!isObject(sampling) || !('fps' in sampling && 'max_frames' in sampling) || !isSet(size)) {
    throw invalid('video_sampling', 'an object with fps, max_frames and video_size', sampling);
  }
  return { size, num_frames: sampling.max_frames, fps: sampling.fps };
}

/** @type {OldKeys} `size` is ignored, and follows from the crop. */
export function vjepaKeys(given, defaults) {
  const { crop_size: crop = defaults.crop_size } = given;
  const height = toCount(isObject(crop) ? crop.height : crop, 'crop_size, or its height,');
  return { size: { shortest_edge: Math.trunc((height * 256) / 224) } };
}
