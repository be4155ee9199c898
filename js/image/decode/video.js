/** VideoFrames, and the frame that a video element shows. */
import { failure } from '../../errors.js';
import { drawPixels, isOpaque } from './canvas.js';
import { copyPlanes } from './planes.js';

/** @import { Frame } from './planes.js' */
/** @import { Allocate } from './reading.js' */

/**
 * @param {Frame} frame It is closed afterwards.
 * @param {Allocate} allocate
 * @param {VideoMatrixCoefficients} [matrix] For a frame that states none.
 */
async function consumeFrame(frame, allocate, matrix) {
  try {
    const planes = await copyPlanes(frame, allocate);
    if (planes) {
      planes.colorSpace.matrix ??= matrix;
      return planes;
    }
    const drawn = drawPixels(frame, frame.displayWidth, frame.displayHeight);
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

/** @param {HTMLVideoElement} video */
function hasLoaded(video) {
  return video.readyState >= video.HAVE_CURRENT_DATA && video.videoWidth > 0;
}

/**
 * Chromium may fire `loadeddata` a moment before it has the frame. A canvas then draws nothing, with
 * no error, and a hidden page gets no frame callback. So this asks again, for up to a second.
 * @param {HTMLVideoElement} video
 */
async function takeFrame(video) {
  for (const deadline = performance.now() + 1000; ;) {
    try {
      return new VideoFrame(video);
    } catch (cause) {
      if (Object(cause).name === 'SecurityError') {
        throw failure('DLW_IO', `cannot read the pixels of a video (${cause})`, { cause });
      }
      if (performance.now() > deadline || !hasLoaded(video)) throw noFrame();
    }
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/**
 * @param {HTMLVideoElement} video
 * @param {Allocate} allocate
 */
export async function readVideo(video, allocate) {
  // An engine whose frames cannot be turned loses a phone's rotation, unless it draws the element.
  if (globalThis.VideoFrame && 'rotation' in VideoFrame.prototype) {
    // An untagged file or a paused camera is shown as BT.601, which is also OpenCV's guess.
    return consumeFrame(await takeFrame(video), allocate, 'smpte170m');
  }
  if (!hasLoaded(video)) throw noFrame();
  return drawPixels(video, video.videoWidth, video.videoHeight);
}

function noFrame() {
  return failure('DLW_INVALID', 'the video has no frame yet: wait for requestVideoFrameCallback');
}
