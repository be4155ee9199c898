import assert from 'node:assert/strict';
import { testInEngines } from '../support/engines.js';

testInEngines('other threads', {
  async 'an AudioWorklet uses a Tensor with no shim'(evaluate) {
    const report = await evaluate(async () => {
      const context = new OfflineAudioContext(1, 128, 48000);
      await context.audioWorklet.addModule('/tests/browser/pages/tensor-worklet.js');
      const node = new AudioWorkletNode(context, 'tensor');
      const source = new ConstantSourceNode(context, { offset: 0.25 });
      source.connect(node).connect(context.destination);
      source.start();
      const message = new Promise((resolve) => (node.port.onmessage = resolve));
      await context.startRendering();
      return (await message).data;
    });
    assert.deepEqual(report, {
      shape: [256],
      min: 0.25,
      max: 0.25,
      refusal: 'index 128 is out of range for axis 0 of size 128',
    });
  },

  async 'posting a Tensor throws'(evaluate) {
    const name = await evaluate(async () => {
      const { Tensor } = await import('/js/index.js');
      try {
        new MessageChannel().port1.postMessage(Tensor.from([1]));
      } catch (error) {
        return error.name;
      }
    });
    assert.equal(name, 'DataCloneError');
  },
});
