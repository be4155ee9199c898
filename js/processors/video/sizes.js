/** The sizes that video classes resize a frame to. */
import { failure } from '../../errors.js';
import { countOf, flagOf, sidesOf } from '../config.js';
import { glmFit, qwenFit, qwenLimitsOf } from '../patch-sizes.js';
import { exactBox, fitLongSide, keysOf, round } from '../sizes.js';

/** @import { Config, Size } from '../config.js' */
/** @import { SizeRule } from '../sizes.js' */

/** @typedef {(config: Config) => (size: Size, frames: number) => Size} ClipSizeRule */

const SMOL_LONGEST = 4096;
/** The share of `max_video_tokens` that Qwen2VL spends on frames. */
const QWEN2_BUDGET_SHARE = 0.9;
/** However long the clip, a cap leaves a frame this much more than the least area. */
const LEAST_CAP = 1.05;

/** @type {SizeRule} The short side is made even. */
export function smolSize(config) {
  if (!keysOf(config).longest_edge) return exactBox(config);
  const longest = Math.min(sidesOf(config, 'size', 'longest_edge')[0], SMOL_LONGEST);
  return (size) => fitLongSide(size, longest, (side) => side + (side % 2) || 1);
}

/**
 * The pixels of `max_video_tokens`, if the config caps a frame's area.
 * @param {Config} config
 * @param {number} block The side of a token.
 */
function tokenAreaOf(config, block) {
  return flagOf(config, 'cap_pixels_per_frame') && countOf(config, 'max_video_tokens') * block ** 2;
}

/** @type {ClipSizeRule} The limits are on a frame's area. The tokens are for the whole clip. */
export function qwen2Size(config) {
  const limits = qwenLimitsOf(config);
  const group = countOf(config, 'temporal_patch_size');
  const tokenArea = tokenAreaOf(config, limits.block);
  return (size, frames) => {
    if (!tokenArea) return qwenFit(size, limits);
    const share = Math.floor((Math.trunc(tokenArea * QWEN2_BUDGET_SHARE) * group) / frames);
    const least = Math.trunc(limits.minArea * LEAST_CAP);
    return qwenFit(size, { ...limits, maxArea: Math.max(Math.min(limits.maxArea, share), least) });
  };
}

/** @type {ClipSizeRule} The limits are on the whole clip's area. The tokens are for a frame. */
export function qwen3Size(config) {
  const limits = qwenLimitsOf(config);
  const group = countOf(config, 'temporal_patch_size');
  const tokenArea = tokenAreaOf(config, limits.block);
  return (size, frames) => {
    if (frames < group) {
      throw failure('DLW_RANGE', `the clip needs ${group} frames, its temporal_patch_size`);
    }
    const clip = { ...limits, frames, roundedFrames: round(frames / group) * group };
    if (!tokenArea) return glmFit(size, clip);
    const share = Math.min(tokenArea, Math.floor(limits.maxArea / frames));
    const least = Math.trunc(limits.minArea * LEAST_CAP);
    return glmFit(size, { ...clip, maxArea: Math.max(share, least) * frames });
  };
}
