/** Runs on the browser's audio thread, and posts each block of samples to the page. */

// TypeScript's DOM library does not describe a worklet's globals.
const { AudioWorkletProcessor, registerProcessor } = /** @type {any} */ (globalThis);

class Forwarder extends AudioWorkletProcessor {
  /** @param {Float32Array[][]} inputs By input, and then by channel. */
  process([[samples]]) {
    if (samples) this.port.postMessage(samples);
    return true;
  }
}

registerProcessor('forwarder', Forwarder);
