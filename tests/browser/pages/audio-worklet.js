// Streams ten blocks of sound to 16 kHz, and reports what came in and what went out.
/* global AudioWorkletProcessor, registerProcessor, sampleRate */
import { createAudioStream } from '../../../js/audio/index.js';

registerProcessor(
  'stream',
  class extends AudioWorkletProcessor {
    stream = createAudioStream({ from: sampleRate, to: 16000 });
    heard = [];
    streamed = [];

    process([[samples]]) {
      const { stream, heard, streamed } = this;
      heard.push(...samples);
      streamed.push(...stream.push(samples).toArray());
      if (heard.length < 1280) return true;
      this.port.postMessage({ heard, streamed: [...streamed, ...stream.flush().toArray()] });
      return false;
    }
  },
);
