/** Each class against transformers, on both backends. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cases } from '../support/common.js';
import { assertOutcome } from '../support/processors.js';

const recorded = cases('processors');
const names = new Set(recorded.map(({ name }) => name));

test('all 31 classes are recorded', () => assert.equal(names.size, 31));

for (const name of names) {
  test(`${name} gives Python's tensors, and refuses what Python refuses`, () => {
    for (const one of recorded.filter((item) => item.name === name)) {
      for (const [backend, outcomes] of Object.entries(one.outcomes)) {
        one.batches.forEach((batch, i) => assertOutcome(one, backend, batch, outcomes[i]));
      }
    }
  });
}
