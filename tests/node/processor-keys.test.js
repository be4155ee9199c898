/** Each key of each class, changed in turn: it is followed, or refused by name at creation. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createProcessor } from '../../js/processors/index.js';
import { cases, refuses } from '../support/common.js';
import { assertOutcome, configOf } from '../support/processors.js';

/** All that Python runs and we do not, with the key that the error names. */
const REFUSED = {
  'Gemma4 torchvision {"resample":0}': /resample/,
  'Owlv2 torchvision {"do_rescale":false}': /do_rescale/,
  'Owlv2 pil {"do_rescale":false}': /do_rescale/,
  'Owlv2 torchvision {"rescale":false}': /rescale/,
  'Owlv2 pil {"rescale":false}': /rescale/,
  'ZoeDepth pil {"do_rescale":false}': /do_rescale/,
};

for (const { name, settings, batches, outcomes, idle, changes } of cases('processor_keys')) {
  test(`${name} follows each of its keys`, () => {
    assert.ok(changes.length > 5);
    const trials = [[{}, outcomes], ...idle.map((change) => [change, outcomes]), ...changes];
    for (const [change, expected] of trials) {
      const changed = { name, settings: { ...settings, ...change } };
      for (const [backend, results] of Object.entries(expected)) {
        const message = REFUSED[`${name} ${backend} ${JSON.stringify(change)}`];
        const create = () => createProcessor(configOf(name, changed.settings), { backend });
        if (message) refuses('DLW_UNSUPPORTED', create, message);
        else batches.forEach((batch, i) => assertOutcome(changed, backend, batch, results[i]));
      }
    }
  });
}
