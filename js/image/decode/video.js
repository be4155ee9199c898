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
 * An engine may fire `loadeddata` a moment before it has the frame, and a hidden page gets no frame
 * callback. So this asks again, for up to a second.
 * @template Result
 * @param {HTMLVideoElement} video
 * @param {(isLastTry: boolean) => Result | undefined} take
 * @returns {Promise<Result>}
 */
async function onceShown(video, take) {
  const deadline = performance.now() + 1000;
  let request;
  try {
    for (;;) {
      const isLastTry = performance.now() > deadline;
      const result = take(isLastTry);
      if (result) return result;
      if (isLastTry || !hasLoaded(video)) throw noFrame();
      // Chromium hands over no frame of an element outside the document until one is asked for.
      request ??= video.requestVideoFrameCallback?.(() => {});
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  } finally {
    if (request !== undefined) video.cancelVideoFrameCallback(request);
  }
}

/** @param {HTMLVideoElement} video */
function takeFrame(video) {
  try {
    return new VideoFrame(video);
  } catch (cause) {
    if (Object(cause).name !== 'SecurityError') return undefined;
    throw failure('DLW_IO', `cannot read the pixels of a video (${cause})`, { cause });
  }
}

/**
 * With no frame, a canvas draws nothing and gives no error. But a frame may be wholly clear too.
 * @param {HTMLVideoElement} video
 * @param {boolean} mayBeClear
 */
function drawFrame(video, mayBeClear) {
  if (!hasLoaded(video)) return undefined;
  const drawn = drawPixels(video, video.videoWidth, video.videoHeight);
  return mayBeClear || new Int32Array(drawn.data.buffer).some(Boolean) ? drawn : undefined;
}

/** An engine whose frames cannot be turned loses a phone's rotation, unless it draws the element. */
const readsFrames = () => 'rotation' in (globalThis.VideoFrame?.prototype ?? {});

/**
 * @param {HTMLVideoElement} video
 * @param {Allocate} allocate
 * @param {(frame: VideoFrame) => boolean} [isStale] Whether another frame is to be waited for.
 */
export async function readVideo(video, allocate, isStale) {
  if (!readsFrames()) return onceShown(video, (isLastTry) => drawFrame(video, isLastTry));
  const shown = await onceShown(video, (isLastTry) => {
    const frame = takeFrame(video);
    if (!frame || isLastTry || !isStale?.(frame)) return frame;
    frame.close();
    return undefined;
  });
  // A frame that names no matrix, as of a paused camera, is shown as BT.601, which is OpenCV's guess.
  return consumeFrame(shown, allocate, 'smpte170m');
}

/**
 * Call this before a seek. Chromium may fire `seeked` while it still has the frame from before.
 * @param {HTMLVideoElement} video
 * @param {number} goal In seconds.
 * @returns {(frame: VideoFrame) => boolean} Whether a frame is that one, and is not shown at `goal`.
 */
export function watchForStale(video, goal) {
  const before = readsFrames() ? takeFrame(video) : undefined;
  const start = before?.timestamp ?? 0;
  before?.close();
  const microseconds = goal * 1e6;
  return ({ timestamp, duration }) =>
    timestamp === start && (microseconds < start || microseconds >= start + (duration ?? 0));
}

function noFrame() {
  return failure('DLW_INVALID', 'the video has no frame yet: wait for requestVideoFrameCallback');
}
