/** The frames that a video shows at given times. */
import { toFinite, toList } from '../../arguments.js';
import { failure, invalid, kindOf } from '../../errors.js';
import { allocateBytes } from '../../tensor/to-bytes.js';
import { readVideo, watchForStale } from './video.js';

/** @import { Pixels } from '../pixels.js' */

/** WebM rounds a frame's start to a millisecond, so `index / fps` may fall just before it. */
const NUDGE_SECONDS = 0.0005;
/** A seek that ends further from its goal did not happen. */
const SEEK_TOLERANCE_SECONDS = 0.01;

/**
 * The latest reading of each element, for which the next waits.
 * @type {WeakMap<HTMLVideoElement, Promise<unknown>>}
 */
const turns = new WeakMap();

/** @param {MediaError} error */
function unplayable(error) {
  const code = error.code === error.MEDIA_ERR_NETWORK ? 'DLW_IO' : 'DLW_FORMAT';
  const reason = error.message || 'it is damaged, or this browser lacks its format';
  return failure(code, `cannot play the video (${reason})`, { cause: error });
}

/**
 * Waits until a seek ends, unless the video fails or loses its source first.
 * @param {HTMLVideoElement} video
 * @param {number} time
 */
async function seek(video, time) {
  if (video.seekable.length === 0) throw video.error ? unplayable(video.error) : cannotSeek();
  const listening = new AbortController();
  video.currentTime = time;
  await new Promise((resolve) => {
    const { signal } = listening;
    video.addEventListener('seeked', (event) => video.seeking || resolve(event), { signal });
    for (const name of ['error', 'emptied']) video.addEventListener(name, resolve, { signal });
    if (video.error) resolve(undefined);
  });
  listening.abort();
  if (video.error) throw unplayable(video.error);
  if (video.readyState < video.HAVE_METADATA) {
    throw failure('DLW_IO', "the video's source was changed while it was read");
  }
}

function cannotSeek() {
  return failure('DLW_IO', 'the video cannot seek: serve it with range requests, or pass a Blob');
}

/**
 * No event says that the last `<source>` has failed, and a new source looks like none for a moment.
 * @param {HTMLVideoElement} video
 */
async function loadMetadata(video) {
  video.preload = 'auto';
  let lastBusy = performance.now();
  while (video.readyState < video.HAVE_METADATA) {
    if (video.error) throw unplayable(video.error);
    const { src, networkState, NETWORK_EMPTY, NETWORK_NO_SOURCE } = video;
    if (networkState !== NETWORK_EMPTY && (src || networkState !== NETWORK_NO_SOURCE)) {
      lastBusy = performance.now();
    } else if (performance.now() > lastBusy + 1000) {
      throw failure('DLW_INVALID', 'the video has no source that this browser can play');
    }
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/** @param {HTMLVideoElement} video */
async function load(video) {
  if (video.srcObject && kindOf(video.srcObject) === 'MediaStream') {
    throw failure('DLW_INVALID', 'a live stream has no times to read: use preprocessFrom(video)');
  }
  video.pause();
  if (video.readyState < video.HAVE_METADATA) await loadMetadata(video);
  if (video.videoWidth === 0) {
    throw failure('DLW_FORMAT', 'the file has no picture, or none that this browser can decode');
  }
  // A MediaRecorder's file states no length, which a seek to its end brings to light.
  if (video.duration === Infinity) await seek(video, Number.MAX_SAFE_INTEGER);
}

/**
 * @param {HTMLVideoElement} video
 * @param {number} time
 */
async function readAt(video, time) {
  const goal = Math.max(Math.min(time + NUDGE_SECONDS, video.duration - NUDGE_SECONDS), 0);
  video.pause();
  const isStale = watchForStale(video, goal);
  await seek(video, goal);
  if (Math.abs(video.currentTime - goal) > SEEK_TOLERANCE_SECONDS) throw cannotSeek();
  return readVideo(video, allocateBytes, isStale);
}

/**
 * @template Result
 * @param {HTMLVideoElement} video
 * @param {() => Promise<Result>} use
 */
function inTurn(video, use) {
  const result = Promise.resolve(turns.get(video)).then(use);
  turns.set(
    video,
    Promise.allSettled([result]).then(() => {}),
  );
  return result;
}

/**
 * @param {HTMLVideoElement} video
 * @param {number[]} times
 */
async function* framesOf(video, times) {
  await inTurn(video, () => load(video));
  const outside = times.find((time) => time < 0 || time > video.duration);
  if (outside !== undefined) {
    throw failure(
      'DLW_RANGE',
      `the time ${outside} is outside the video's ${video.duration} seconds`,
    );
  }
  for (const time of times) yield await inTurn(video, () => readAt(video, time));
}

/**
 * @param {Blob} file
 * @param {number[]} times
 */
async function* framesOfFile(file, times) {
  const video = Object.assign(document.createElement('video'), { muted: true, preload: 'auto' });
  const url = URL.createObjectURL(file);
  try {
    video.src = url;
    yield* framesOf(video, times);
  } finally {
    video.removeAttribute('src');
    video.load(); // frees its decoder without waiting for a collection
    URL.revokeObjectURL(url);
  }
}

/**
 * Gives the frames that a video shows at `times`, one after another. It needs a page.
 * @param {Blob | HTMLVideoElement} video An element is paused, and left at the last of the times.
 * @param {ArrayLike<number>} times In seconds, in any order.
 * @returns {AsyncGenerator<Pixels, void, undefined>}
 */
export async function* readFrames(video, times) {
  const seconds = Array.from(toList(times, 'times'), (time) => toFinite(time, 'a time'));
  const kind = kindOf(video);
  if (!/^(Blob|File|HTMLVideoElement)$/.test(kind)) {
    throw invalid('the video', 'a Blob or a <video>', video);
  }
  if (!globalThis.document) {
    throw failure('DLW_UNSUPPORTED', 'readFrames needs a page: Node and workers have no <video>');
  }
  yield* kind === 'HTMLVideoElement'
    ? framesOf(/** @type {HTMLVideoElement} */ (video), seconds)
    : framesOfFile(/** @type {Blob} */ (video), seconds);
}
