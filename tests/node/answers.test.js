// Runs the programs of docs/answers.md on two photos, and compares their answers with Python's.
import assert from 'node:assert/strict';
import { copyFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { cases, fixture, ROOT, scratchFolder } from '../support/common.js';

const SECTIONS = readFileSync(join(ROOT, 'docs/answers.md'), 'utf8').split(/^## /m);

function locate(name) {
  return import.meta.resolve(name.replace(/^dlpack-wasm\/(.+)/, '../../js/$1/index.js'));
}

/** Runs the program under a heading, in a folder with its files. Gives the value of `expression`. */
async function runRecipe(t, heading, photo, expression) {
  const [, code] = SECTIONS.find((text) => text.startsWith(heading)).match(/```js\n([^]*?)```/);
  const folder = scratchFolder(t);
  cpSync(fixture('answers'), folder, { recursive: true });
  copyFileSync(join(ROOT, 'examples/photos', photo), join(folder, 'photo.jpg'));
  const located = code.replace(/ from '(.+)';/g, (_, name) => ` from "${locate(name)}";`);
  writeFileSync(join(folder, 'recipe.mjs'), `${located}export default ${expression};`);
  process.chdir(folder);
  try {
    return (await import(pathToFileURL('recipe.mjs'))).default;
  } finally {
    process.chdir(ROOT);
  }
}

/** The same structure and strings, with numbers no further apart than `tolerance` says by key. */
function assertNear(actual, expected, tolerances, tolerance = 0) {
  if (typeof expected === 'string') return assert.equal(actual, expected);
  if (typeof expected === 'number') {
    return assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
  }
  assert.deepEqual(Object.keys(actual), Object.keys(expected));
  for (const key of Object.keys(expected)) {
    assertNear(actual[key], expected[key], tolerances, tolerances[key] ?? tolerance);
  }
}

for (const { photo, step, ...python } of cases('answers')) {
  test(`the five best labels of ${photo} are torchvision's`, async (t) => {
    const best = await runRecipe(t, 'The five best labels', photo, 'best');
    assertNear(best, python.best_labels, { score: 1e-5 });
  });

  test(`the boxes in ${photo} are those of OpenCV and torchvision`, async (t) => {
    const objects = await runRecipe(t, 'Boxes around objects', photo, 'objects');
    assert.ok(objects.length > 1);
    assertNear(objects, python.objects, { score: 1e-5, box: 1e-3 });
  });

  for (const [heading, file, expected, tolerance] of [
    ['A colour for each class', 'classes.png', python.classes, 0],
    ['A depth map', 'depth.png', python.depth_map, 1],
    ['A cut-out', 'cut-out.png', python.cut_out, 1],
  ]) {
    test(`${file} from ${photo} has the pixels that Python gives`, async (t) => {
      const saved = await runRecipe(t, heading, photo, `await sharp('${file}').raw().toBuffer()`);
      const samples = [...saved.filter((_, i) => (i >> 2) % step === 0)];
      assertNear(samples, expected, {}, tolerance);
      const differing = samples.filter((value, i) => value !== expected[i]);
      assert.ok(differing.length <= 3, 'only a value at a half may round the other way');
    });
  }
}
