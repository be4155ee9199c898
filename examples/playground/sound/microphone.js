/** Records the microphone through an AudioWorklet. */
import { openDevice, untilAborted } from '../common/devices.js';

/**
 * @typedef {object} Recording
 * @property {number} sampleRate The device's own. The library resamples from it.
 * @property {() => Float32Array} samples Those so far.
 * @property {() => boolean} isCutOff Whether the device is gone, or the permission withdrawn.
 */

const WORKLET = new URL('microphone-worklet.js', import.meta.url);
/** A browser's help for calls would change what the model hears. */
const UNTOUCHED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

/**
 * @param {number} maxSeconds Later samples are not kept.
 * @param {AbortSignal} signal Lets go of the microphone.
 * @returns {Promise<Recording>}
 */
export async function record(maxSeconds, signal) {
  const media = await openDevice('microphone', { audio: UNTOUCHED }, signal);
  const context = new AudioContext();
  untilAborted(signal, () => context.close());
  await context.audioWorklet.addModule(WORKLET);
  signal.throwIfAborted();

  const buffer = new Float32Array(maxSeconds * context.sampleRate);
  let length = 0;
  const forwarder = new AudioWorkletNode(context, 'forwarder', {
    numberOfOutputs: 0,
    channelCount: 1,
    channelCountMode: 'explicit',
  });
  forwarder.port.onmessage = (/** @type {MessageEvent<Float32Array>} */ { data }) => {
    const kept = data.subarray(0, buffer.length - length);
    buffer.set(kept, length);
    length += kept.length;
  };
  context.createMediaStreamSource(media).connect(forwarder);
  return {
    sampleRate: context.sampleRate,
    samples: () => buffer.subarray(0, length),
    isCutOff: () => !media.active,
  };
}
