/**
 * @param {VideoFrame} frame Its owner may close it as soon as this returns.
 * @param {Allocate} allocate
 */
export function readFrame(frame: VideoFrame, allocate: Allocate): Promise<import("./reading.js").RgbaPixels | import("./planes.js").Planes>;
/**
 * @param {HTMLVideoElement} video
 * @param {Allocate} allocate
 * @param {(frame: VideoFrame) => boolean} [isStale] Whether another frame is to be waited for.
 */
export function readVideo(video: HTMLVideoElement, allocate: Allocate, isStale?: (frame: VideoFrame) => boolean): Promise<import("./reading.js").RgbaPixels | import("./planes.js").Planes>;
/**
 * Call this before a seek. Chromium may fire `seeked` while it still has the frame from before.
 * @param {HTMLVideoElement} video
 * @param {number} goal In seconds.
 * @returns {(frame: VideoFrame) => boolean} Whether a frame is that one, and is not shown at `goal`.
 */
export function watchForStale(video: HTMLVideoElement, goal: number): (frame: VideoFrame) => boolean;
import type { Allocate } from './reading.js';
