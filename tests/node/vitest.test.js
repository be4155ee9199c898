// In a file of its own, as Vitest's and Jest's `expect` claim the same global.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { equals, iterableEquality } from '@vitest/expect';
import { Tensor } from '../../js/index.js';

test("Vitest's deep comparison fails for tensors that differ", () => {
  const t = Tensor.from([1, 2]);
  const others = [Tensor.from([1, 3]), t.view(1, 2), t.bitcast('int32'), t.flip(0)];
  assert.deepEqual(
    [t, ...others].map((other) => equals(t, other, [iterableEquality])),
    [true, false, false, false, false],
  );
});
