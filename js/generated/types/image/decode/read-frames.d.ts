/**
 * Gives the frames that a video shows at `times`, one after another. It needs a page.
 * @param {Blob | HTMLVideoElement} video An element is paused, and left at the last of the times.
 * @param {ArrayLike<number>} times In seconds, in any order.
 * @returns {AsyncGenerator<Pixels, void, undefined>}
 */
export function readFrames(video: Blob | HTMLVideoElement, times: ArrayLike<number>): AsyncGenerator<Pixels, void, undefined>;
import type { Pixels } from '../pixels.js';
