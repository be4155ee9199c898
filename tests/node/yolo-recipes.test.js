// Runs the program of docs/yolo.md that draws masks, against Ultralytics' masks as Pillow draws them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runRecipe } from '../support/recipes.js';
import { assertPredicted, predictionsOf } from '../support/yolo-recipes.js';

for (const prediction of predictionsOf('segment')) {
  const { photo, path, step, samples } = prediction;
  test(`the masks on ${photo} are those that Python draws`, async (t) => {
    const [objects, data] = await runRecipe(
      t,
      { page: 'yolo.md', heading: 'Masks', files: { 'photo.jpg': path } },
      `[objects, await sharp('masks.png').raw().toBuffer()]`,
    );
    assertPredicted(objects, prediction);
    // Each of several masks over one pixel may round its blend another way.
    const gaps = samples.map((level, i) => Math.abs(data[4 * step * (i >> 2) + (i % 4)] - level));
    assert.ok(Math.max(...gaps) <= 2, `${Math.max(...gaps)}`);
  });
}
