// Makes a Tensor of a block of sound, and reports what it saw.
/* global AudioWorkletProcessor, registerProcessor */
import { pad, scope, Tensor } from '../../../js/index.js';
import { minmax } from '../../../js/postprocess/index.js';

function inspect(samples) {
  const block = Tensor.from(samples).to('float16');
  const report = { shape: pad(block, [[0, 128]]).shape, ...minmax(block) };
  try {
    block.select(0, 128);
  } catch (error) {
    report.refusal = error.message;
  }
  return report;
}

registerProcessor(
  'tensor',
  class extends AudioWorkletProcessor {
    process([[samples]]) {
      try {
        this.port.postMessage(scope(() => inspect(samples)));
      } catch (error) {
        this.port.postMessage(String(error));
      }
      return false;
    }
  },
);
