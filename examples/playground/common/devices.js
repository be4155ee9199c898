/** Asks for the camera or the microphone, and lets go of it. */

/** @typedef {'camera' | 'microphone'} Device */

/**
 * Calls `release` when the run ends, which it may have done already.
 * @param {AbortSignal} signal
 * @param {() => void} release
 */
export function untilAborted(signal, release) {
  if (signal.aborted) release();
  signal.throwIfAborted();
  signal.addEventListener('abort', release);
}

/**
 * @param {Device} device
 * @param {Error} cause The browser's.
 */
function refusal(device, cause) {
  /** @type {Record<string, string>} */
  const problems = {
    NotAllowedError: `The ${device} was refused. Allow it in the browser's settings for this page`,
    NotFoundError: `No ${device} was found. Connect one`,
    NotReadableError: `The ${device} is in use. Close the program that has it`,
  };
  const problem = problems[cause.name] ?? `The ${device} did not start. Try again`;
  const kind = device === 'camera' ? 'video' : 'sound';
  return new Error(`${problem}, or pick a ${kind} file.`, { cause });
}

/**
 * @param {Device} device
 * @param {MediaStreamConstraints} wanted
 * @param {AbortSignal} signal Stops the stream.
 */
export async function openDevice(device, wanted, signal) {
  let stream;
  try {
    stream = await navigator.mediaDevices.getUserMedia(wanted);
  } catch (cause) {
    throw refusal(device, /** @type {Error} */ (cause));
  }
  untilAborted(signal, () => stream.getTracks().forEach((track) => track.stop()));
  return stream;
}
