/** A clip of 64 frames of 720p. The heap never shrinks, so each class has a process to itself. */
import { test } from 'node:test';
import { runAlone } from '../support/common.js';

async function processClip({ memoryStats }, assert, config) {
  const { createVideoProcessor } = await import('dlpack-wasm/processors');
  const frame = { data: new Uint8Array(1280 * 720 * 4), width: 1280, height: 720 };
  const result = createVideoProcessor(config).process(Array(64).fill(frame));
  const nbytes = Object.values(result).reduce((sum, tensor) => sum + tensor.nbytes, 0);
  const beyond = (memoryStats().heapBytes - nbytes) / 2 ** 20;
  assert.ok(beyond < 16, `${beyond} MB beyond a result of ${nbytes / 2 ** 20} MB`);
}

for (const [name, settings] of [
  ['VideoMAE'],
  ['Qwen3VL', { size: { shortest_edge: 4096, longest_edge: 25165824 } }],
  ['SmolVLM'],
]) {
  test(`${name} needs little memory beyond its result`, () => {
    const config = JSON.stringify({ video_processor_type: `${name}VideoProcessor`, ...settings });
    runAlone(`(dlw, assert) => (${processClip})(dlw, assert, ${config})`);
  });
}
