// A feature's module must start whichever others started before it.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { runtime } from '../../js/runtime/module.js';
import { exportsOf } from '../../js/runtime/side-module.js';

const GENERATED = new URL('../../js/generated/', import.meta.url);
const names = readdirSync(GENERATED, { recursive: true }).filter((name) =>
  /\/.+-module\.js$/.test(name),
);
const sides = await Promise.all(
  names.map(async (name) => [name, (await import(new URL(name, GENERATED))).MODULE]),
);

test('every side module starts after statics that end at an odd address', () => {
  assert.ok(sides.length > 10);
  // The least aligned go first, while there is still room in the core's block for small statics.
  for (const [name, side] of sides.toSorted(([, a], [, b]) => a.alignment - b.alignment)) {
    const { core } = runtime();
    if (core.reserve_statics(0, 1) % 2 !== 0) core.reserve_statics(0, 1);
    assert.doesNotThrow(() => exportsOf(side), name);
  }
});
