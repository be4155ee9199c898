/** VideoFrames, and the frame that a video element shows. */
import { failure } from '../../errors.js';
import { drawPixels, isOpaque } from './canvas.js';
import { copyPlanes, toUprightRgba } from './planes.js';
import { looksAlike } from './translucent.js';

/** @import { Frame, Planes } from './planes.js' */
/** @import { Allocate } from './reading.js' */

/**
 * A frame that was made from a canvas holds colour times alpha, and does not say so.
 * @param {Planes} planes
 */
function mayBePremultiplied({ data, format }) {
  if (!format.endsWith('A')) return false;
  let isTranslucent = false;
  for (let i = 0; i < data.length; i += 4) {
    if (data[i + 3] === 255) continue;
    if (Math.max(data[i], data[i + 1], data[i + 2]) > data[i + 3]) return false;
    isTranslucent = true;
  }
  return isTranslucent;
}

/**
 * @param {Frame} frame It is closed afterwards.
 * @param {Allocate} allocate
 */
async function consumeFrame(frame, allocate) {
  try {
    const planes = await copyPlanes(frame, allocate);
    if (planes && !mayBePremultiplied(planes)) return planes;
    const drawn = drawPixels(frame, frame.displayWidth, frame.displayHeight);
    if (planes && looksAlike(toUprightRgba(planes).data, drawn.data)) return planes;
    if (!frame.format?.endsWith('X') || isOpaque(drawn)) return drawn;
    throw failure('DLW_UNSUPPORTED', `this browser takes the X of ${frame.format} for alpha`);
  } finally {
    frame.close();
  }
}

/**
 * @param {VideoFrame} frame Its owner may close it as soon as this returns.
 * @param {Allocate} allocate
 */
export function readFrame(frame, allocate) {
  if (!frame.codedWidth) throw failure('DLW_INVALID', 'the VideoFrame is closed');
  return consumeFrame(frame.clone(), allocate);
}

/**
 * @param {HTMLVideoElement} video
 * @param {Allocate} allocate
 */
export function readVideo(video, allocate) {
  // An engine whose frames cannot be turned loses a phone's rotation, unless it draws the element.
  if (globalThis.VideoFrame && 'rotation' in VideoFrame.prototype) {
    try {
      return consumeFrame(new VideoFrame(video), allocate);
    } catch (error) {
      // A video from another origin goes on, to be refused as its canvas would be.
      if (Object(error).name !== 'SecurityError') throw noFrame();
    }
  }
  if (video.readyState < video.HAVE_CURRENT_DATA || !video.videoWidth) throw noFrame();
  return drawPixels(video, video.videoWidth, video.videoHeight);
}

function noFrame() {
  return failure('DLW_INVALID', 'the video has no frame yet: wait for requestVideoFrameCallback');
}
