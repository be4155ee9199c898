/** The video processors of transformers 5.17. Each is an image class, whose batch is a clip. */
import {
  CLIP_STATS,
  cropTo,
  IMAGENET_STATS,
  like,
  NEVER_PADS,
  RGB,
  shortest,
  square,
  ViT,
} from '../classes/base.js';
import { BICUBIC, LANCZOS, when } from '../config.js';
import { qwenKeys } from '../old-keys.js';
import { ideficsTileSize } from '../sizes.js';
import { resize } from '../steps.js';
import { smolKeys, vjepaKeys } from './old-keys.js';
import { clip, clipMask, clipPatches } from './outputs.js';
import { internFrames, qwen2Frames, qwen3Frames, smolFrames, usualFrames } from './sampling.js';
import { qwen2Size, qwen3Size, smolSize } from './sizes.js';

/** @import { ProcessorClass } from '../classes/base.js' */

/**
 * @typedef {object} VideoClass
 * @property {ProcessorClass} frames What happens to the frames.
 * @property {import('./sampling.js').Sampler} sampler
 * @property {import('./sizes.js').ClipSizeRule} [clipSize] A first resize, by the clip's length.
 */

const Usual = like(ViT, {}, { ...NEVER_PADS, outputs: [clip('pixel_values_videos')] });
const Square = like(Usual, { ...square(384), resample: BICUBIC, ...CLIP_STATS, ...RGB });
const Qwen = like(
  Usual,
  {
    resample: BICUBIC,
    temporal_patch_size: 2,
    merge_size: 2,
    min_frames: 4,
    max_frames: 768,
    ...RGB,
  },
  { steps: [], outputs: [clipPatches] },
);

/** @param {number} patch_size With the default limits on the area, from 128 to 768 tokens. */
function qwenPatch(patch_size) {
  const token = (2 * patch_size) ** 2;
  return { patch_size, size: { shortest_edge: 128 * token, longest_edge: 768 * token } };
}

/** @type {Record<string, VideoClass>} By name, without `VideoProcessor`. */
export const VIDEO_CLASSES = {
  InternVL: { frames: like(Square, { initial_shift: true }), sampler: internFrames },
  LlavaOnevision: { frames: like(Square, { default_to_square: false }), sampler: usualFrames },
  Qwen2VL: {
    frames: like(
      Qwen,
      { ...qwenPatch(14), max_video_tokens: 128000, ...CLIP_STATS },
      { oldKeys: qwenKeys },
    ),
    clipSize: qwen2Size,
    sampler: qwen2Frames,
  },
  Qwen3VL: {
    frames: like(Qwen, { ...qwenPatch(16), max_video_tokens: 768, do_sample_frames: true, fps: 2 }),
    clipSize: qwen3Size,
    sampler: qwen3Frames,
  },
  SmolVLM: {
    frames: like(
      Usual,
      {
        size: { longest_edge: 4 * 364 },
        max_image_size: { longest_edge: 364 },
        resample: LANCZOS,
        do_pad: true,
        ...RGB,
      },
      {
        oldKeys: smolKeys,
        steps: [resize(smolSize), resize(ideficsTileSize)],
        outputs: [clip('pixel_values'), when('do_pad', clipMask)],
      },
    ),
    sampler: smolFrames,
  },
  VideoMAE: {
    frames: like(
      Usual,
      { ...shortest(224), ...cropTo(224), ...RGB },
      { outputs: [clip('pixel_values')] },
    ),
    sampler: usualFrames,
  },
  VJEPA2: {
    frames: like(Usual, { ...cropTo(256), ...IMAGENET_STATS }, { oldKeys: vjepaKeys }),
    sampler: usualFrames,
  },
};
