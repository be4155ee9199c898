// Runs the programs of docs/answers.md on two photos, and compares their answers with Python's.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { cases, ROOT } from '../support/common.js';
import { digest } from '../support/random.js';
import { assertNear, runRecipe } from '../support/recipes.js';

function answerOf(t, heading, photo, expression) {
  const files = { 'photo.jpg': join(ROOT, 'examples/photos', photo) };
  return runRecipe(t, { page: 'answers.md', heading, files }, expression);
}

for (const { photo, step, ...python } of cases('answers')) {
  test(`the five best labels of ${photo} are torchvision's`, async (t) => {
    const best = await answerOf(t, 'The five best labels', photo, 'best');
    assertNear(best, python.best_labels, { score: 1e-5 });
  });

  test(`the boxes in ${photo} are those of OpenCV and torchvision`, async (t) => {
    const objects = await answerOf(t, 'Boxes around objects', photo, 'objects');
    assert.ok(objects.length > 1);
    assertNear(objects, python.objects, { score: 1e-5, box: 1e-3 });
  });

  test(`the classes of ${photo} have the colours that Python gives`, async (t) => {
    const saved = await answerOf(
      t,
      'A colour for each class',
      photo,
      "await sharp('classes.png').raw().toBuffer()",
    );
    assert.deepEqual([...saved.filter((_, i) => (i >> 2) % step === 0)], python.classes);
  });

  test(`the polygons of ${photo} are OpenCV's, and their SVG paints the mask`, async (t) => {
    const { polygons, mask, painted } = await answerOf(
      t,
      'A mask as polygons',
      photo,
      "{ polygons, mask: mask.toBytes(), painted: await sharp(process.cwd() + '/mask.svg').extractChannel(3).raw().toBuffer() }",
    );
    const points = Int32Array.from(polygons.flatMap((outline) => [...outline]));
    const lengths = polygons.map(({ length }) => length);
    assert.deepEqual({ lengths, digest: digest(points) }, python.polygons);
    assert.equal(painted.length, mask.length);
    // The specks that have no polygon are left out.
    const wrong = mask.filter((bit, i) => bit !== painted[i] >> 7).length;
    assert.ok(wrong < mask.length / 2000, `${wrong} pixels differ`);
  });
}
