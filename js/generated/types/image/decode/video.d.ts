/**
 * @param {VideoFrame} frame Its owner may close it as soon as this returns.
 * @param {Allocate} allocate
 */
export function readFrame(frame: VideoFrame, allocate: Allocate): Promise<import("./reading.js").RgbaPixels | import("./planes.js").Planes>;
/**
 * @param {HTMLVideoElement} video
 * @param {Allocate} allocate
 */
export function readVideo(video: HTMLVideoElement, allocate: Allocate): Promise<import("./reading.js").RgbaPixels | import("./planes.js").Planes>;
import type { Allocate } from './reading.js';
