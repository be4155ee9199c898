/** Which frames of a video each class takes. As in sizes.js, the order of the operations counts. */
import { toInteger, toOptions } from '../../arguments.js';
import { failure, invalid } from '../../errors.js';
import { countOf, factorOf, isSet } from '../config.js';
import { round } from '../sizes.js';

/** @import { Config } from '../config.js' */

/** @typedef {{count: number, fps?: number}} Video Its number of frames, and how many are a second. */
/** @typedef {(config: Config) => (video: Video) => number[]} Sampler */
/** @typedef {{frames?: number, fps?: number}} Rule A config's `num_frames` and `fps`. */

/** Python counts frames in float32, which holds every integer up to this. */
const MOST_FRAMES = 2 ** 24;
const AVX2_FLOATS = 8;
/** SmolVLM leaves this much out at each end of a long video. */
const SKIPPED_SECONDS = 1;

/**
 * @param {unknown} video
 * @returns {Video}
 */
export function readVideo(video) {
  const given = toOptions(video, ['count', 'fps'], 'the video');
  const count = toInteger(given.count, 'count');
  if (count < 1 || count > MOST_FRAMES) {
    throw failure('DLW_RANGE', `count must be from 1 to 2^24 frames, not ${count}`);
  }
  return { count, fps: given.fps === undefined ? undefined : factorOf(given, 'fps') };
}

/**
 * A config with both keys, or neither, still processes frames, so only sampling refuses it.
 * @param {Config} config
 * @returns {Rule}
 */
function ruleOf(config) {
  return {
    frames: isSet(config.num_frames) ? countOf(config, 'num_frames') : undefined,
    fps: isSet(config.fps) ? factorOf(config, 'fps') : undefined,
  };
}

/** @param {Rule} rule */
function refuseBoth({ frames, fps }) {
  if (frames && fps) {
    throw failure('DLW_INVALID', 'this class takes num_frames or fps: set the other to null');
  }
}

/**
 * @param {Config} config
 * @returns {(frames: number) => number}
 */
function limiterOf(config) {
  const [least, most] = [countOf(config, 'min_frames', 0), countOf(config, 'max_frames')];
  return (frames) => Math.min(Math.max(frames, least), most);
}

/** @param {Video} video */
function rateOf({ fps }) {
  if (fps) return fps;
  throw failure('DLW_INVALID', "this config samples by time, so it needs the video's fps");
}

/**
 * How many frames the config's `fps` comes to, rounded down.
 * @param {Rule} rule
 * @param {Video} video
 */
function framesAtRate({ fps }, video) {
  if (fps) return Math.trunc((video.count / rateOf(video)) * fps);
  throw failure('DLW_INVALID', 'do_sample_frames is true, but there is no num_frames or fps');
}

/**
 * @param {number} wanted
 * @param {number} count
 */
function badCount(wanted, count) {
  return failure('DLW_RANGE', `the config comes to ${wanted} frames, of a video that has ${count}`);
}

/**
 * @param {number} length
 * @param {(index: number) => number} item
 */
function frameList(length, item) {
  if (length <= MOST_FRAMES) return Array.from({ length }, (_, index) => item(index));
  throw failure('DLW_RANGE', `the config comes to ${length} frames, which is past 2^24`);
}

/**
 * `torch.arange` in float32. It fills pairs of vectors, each from its first value rounded, and then
 * the rest one by one. That rounding can move an index by a frame.
 * @param {number} start
 * @param {number} end
 * @param {number} step
 */
function torchRange(start, end, step) {
  const length = Math.ceil((end - start) / step);
  const inVectors = length - (length % (2 * AVX2_FLOATS));
  return frameList(length, (i) => {
    const lane = i < inVectors ? i % AVX2_FLOATS : 0;
    return Math.fround(Math.fround(start + step * (i - lane)) + step * lane);
  });
}

/**
 * The start of each of `wanted` equal parts of a video. In Python, a rounding error may add a frame
 * after the last, which is left out here.
 * @param {number} wanted
 * @param {number} count
 * @param {number} shift
 */
function partStarts(wanted, count, shift = 0) {
  if (wanted < 1 || wanted > count) throw badCount(wanted, count);
  if (shift >= count) throw failure('DLW_RANGE', `initial_shift is past the ${count} frames`);
  const starts = torchRange(shift, count, count / wanted).map(Math.trunc);
  return starts.filter((index) => index < count);
}

/**
 * NumPy's `linspace`.
 * @param {number} first
 * @param {number} last
 * @param {number} length
 */
function evenlySpaced(first, last, length) {
  if (length === 1) return [first];
  const step = (last - first) / (length - 1);
  return frameList(length, (i) => (i === length - 1 ? last : i * step + first));
}

/** @param {Video} video */
export function everyFrame({ count }) {
  return frameList(count, (index) => index);
}

/** @type {Sampler} */
export function usualFrames(config) {
  const rule = ruleOf(config);
  return (video) => {
    refuseBoth(rule);
    return partStarts(rule.frames ?? framesAtRate(rule, video), video.count);
  };
}

/** @type {Sampler} The middle of each part, unless `initial_shift` is a number of frames. */
export function internFrames(config) {
  const rule = ruleOf(config);
  const { initial_shift: shift } = config;
  if (typeof shift !== 'boolean' && !(Number.isFinite(shift) && Number(shift) >= 0)) {
    throw invalid('initial_shift', 'true, false or a number of frames', shift);
  }
  return (video) => {
    const wanted = rule.frames ?? framesAtRate(rule, video);
    const first = shift === true ? video.count / wanted / 2 : Number(shift);
    return partStarts(wanted, video.count, first);
  };
}

/** @type {Sampler} Whole groups of the frames that share a patch. */
export function qwen2Frames(config) {
  const [rule, limit] = [ruleOf(config), limiterOf(config)];
  const group = countOf(config, 'temporal_patch_size');
  return (video) => {
    refuseBoth(rule);
    const groups = rule.frames
      ? round(rule.frames / group)
      : Math.floor(Math.min(limit(framesAtRate(rule, video)), video.count) / group);
    return partStarts(groups * group, video.count);
  };
}

/** @type {Sampler} From the first frame to the last. Without `fps`, too few frames repeat. */
export function qwen3Frames(config) {
  const [rule, limit] = [ruleOf(config), limiterOf(config)];
  return (video) => {
    refuseBoth(rule);
    const { count } = video;
    const wanted = rule.fps
      ? Math.min(limit(framesAtRate(rule, video)), count)
      : (rule.frames ?? limit(count));
    if (wanted < 1) throw badCount(wanted, count);
    return evenlySpaced(0, count - 1, wanted).map(round);
  };
}

/** @type {Sampler} At `fps`, but `num_frames` at most, and none twice. */
export function smolFrames(config) {
  const { frames: most, fps } = ruleOf(config);
  return (video) => {
    if (!most || !fps) {
      throw failure('DLW_INVALID', 'this class needs num_frames and fps, or video_sampling');
    }
    const [{ count }, rate] = [video, rateOf(video)];
    const seconds = count / rate;
    const wanted = Math.max(Math.min(round(fps * seconds), most), 1);
    const skipped = seconds - 2 * SKIPPED_SECONDS > most * fps ? SKIPPED_SECONDS * rate : 0;
    const inner = [Math.trunc(skipped), Math.min(Math.trunc(count - skipped), count - 1)];
    const [first, last] = inner[0] < inner[1] ? inner : [0, count - 1];
    return [...new Set(evenlySpaced(first, last, wanted).map(Math.floor))];
  };
}
