/** Plays the camera or a file in a `<video>`, until a signal aborts. */
import { openDevice, untilAborted } from '../common/devices.js';
import { rareCodecOf } from './codecs.js';

const CAMERA_ENDED =
  'The camera has stopped: it was unplugged, or its permission was withdrawn. Start it again.';

/**
 * @param {HTMLVideoElement} video
 * @param {AbortSignal} signal
 */
export async function playCamera(video, signal) {
  const stream = await openDevice('camera', { video: { width: 1280, height: 720 } }, signal);
  Object.assign(video, { srcObject: stream, controls: false });
  await video.play();
}

/**
 * @param {File} file
 * @param {boolean} hasSound Whether the browser played it, but with no picture.
 */
async function whyUnplayable(file, hasSound) {
  const codec = await rareCodecOf(file);
  if (codec) {
    return `${file.name} is in ${codec}, which this browser cannot play. Convert it to H.264 or VP9, or try another browser.`;
  }
  if (hasSound) {
    return `${file.name} has sound, but no picture that this browser can play. For its sound, open it in the Sound panel.`;
  }
  return `The browser cannot play a video in ${file.name}: it is damaged, or in a format that the browser lacks. Pick an MP4 or WebM file.`;
}

/**
 * @param {HTMLVideoElement} video
 * @param {File} file
 * @param {AbortSignal} signal
 */
export async function playFile(video, file, signal) {
  const src = URL.createObjectURL(file);
  untilAborted(signal, () => URL.revokeObjectURL(src));
  Object.assign(video, { src, controls: true });
  try {
    await video.play();
  } catch (cause) {
    throw new Error(await whyUnplayable(file, false), { cause });
  }
  if (video.videoWidth === 0) throw new Error(await whyUnplayable(file, true));
}

/**
 * Rejects if the source of a video has failed, or once it does.
 * @param {HTMLVideoElement} video
 * @param {AbortSignal} signal Ends the watch.
 * @returns {Promise<never>}
 */
export function failureOf(video, signal) {
  const [camera] = video.srcObject instanceof MediaStream ? video.srcObject.getTracks() : [];
  return new Promise((_, reject) => {
    const check = () => {
      if (camera?.readyState === 'ended') reject(new Error(CAMERA_ENDED));
      else if (video.error) reject(new Error('The video is damaged here. Pick another.'));
    };
    check();
    camera?.addEventListener('ended', check, { signal });
    for (const type of ['ended', 'error']) video.addEventListener(type, check, { signal });
  });
}
