/** Each class against transformers, on both backends. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cases } from '../support/common.js';
import { assertOutcome } from '../support/processors.js';

const recorded = cases('processors');
const names = new Set(recorded.map(({ name }) => name));

/** Python trips over the axes of these images, for which we have a result. */
function isPythonsFault({ name, settings }, backend, [[, height]]) {
  if (name === 'VitPose') return backend === 'pil' && height <= 3;
  const failsOnGrey = { MobileViT: 'torchvision', Nougat: 'pil', ZoeDepth: 'pil' }[name];
  return backend === failsOnGrey && settings.image_mean?.length === 1;
}

test('all 57 classes are recorded', () => assert.equal(names.size, 57));

for (const name of names) {
  test(`${name} gives Python's tensors, and refuses what Python refuses`, () => {
    for (const one of recorded.filter((item) => item.name === name)) {
      for (const [backend, outcomes] of Object.entries(one.outcomes)) {
        one.batches.forEach((batch, i) => {
          if (outcomes[i] || !isPythonsFault(one, backend, batch)) {
            assertOutcome(one, backend, batch, outcomes[i]);
          }
        });
      }
    }
  });
}
