/**
 * @param {unknown} video
 * @returns {Video}
 */
export function readVideo(video: unknown): Video;
/** @param {Video} video */
export function everyFrame({ count }: Video): number[];
export function usualFrames(config: Config): (video: Video) => number[];
export function internFrames(config: Config): (video: Video) => number[];
export function qwen2Frames(config: Config): (video: Video) => number[];
export function qwen3Frames(config: Config): (video: Video) => number[];
export function smolFrames(config: Config): (video: Video) => number[];
/**
 * Its number of frames, and how many are a second.
 */
export type Video = {
    count: number;
    fps?: number;
};
export type Sampler = (config: Config) => (video: Video) => number[];
/**
 * A config's `num_frames` and `fps`.
 */
export type Rule = {
    frames?: number;
    fps?: number;
};
import type { Config } from '../config.js';
