// Runs the programs of docs/showing.md on two photos, and compares their pictures with Python's.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import sharp from 'sharp';
import { cases, ROOT, scratchFolder } from '../support/common.js';
import { runRecipe } from '../support/recipes.js';

function pictureOf(t, heading, photo, file, options) {
  return runRecipe(
    t,
    { page: 'showing.md', heading, files: { 'photo.jpg': photo } },
    `await sharp('${file}', ${JSON.stringify(options)}).raw().toBuffer({ resolveWithObject: true })`,
  );
}

for (const { heading, photo, file, size, step, samples } of cases('showing')) {
  test(`${heading} of ${photo} has the pixels that Python gives`, async (t) => {
    const path = join(ROOT, 'examples/photos', photo);
    const { data, info } = await pictureOf(t, heading, path, file, { ignoreIcc: true });
    assert.deepEqual([info.width, info.height], size);
    const gaps = samples.map((level, i) => {
      const isClear = samples[i | 3] === 0 && i % 4 < 3; // sharp keeps no colour there
      return isClear ? 0 : Math.abs(data[4 * step * (i >> 2) + (i % 4)] - level);
    });
    // sharp's composite lowers a few of the cut-out's colours by a level.
    const share = gaps.filter((gap) => gap > 0).length / gaps.length;
    assert.ok(share <= (file === 'cut-out.png' ? 0.1 : 0.01), `${share}`);
    // The next level of a colour map is another colour.
    assert.ok(Math.max(...gaps) <= (file === 'depth.png' ? 4 : 1));
  });
}

test('the cut-out of a turned Display P3 photo is upright, and keeps its colours', async (t) => {
  const path = join(scratchFolder(t), 'p3.jpg');
  await sharp({ create: { width: 6, height: 4, channels: 3, background: 'rgb(229, 40, 32)' } })
    .withMetadata({ orientation: 6, icc: 'p3' })
    .jpeg({ quality: 100 })
    .toFile(path);
  const { data, info } = await pictureOf(t, 'A cut-out', path, 'cut-out.png', {});
  assert.deepEqual([info.width, info.height], [4, 6]);
  [229, 40, 32].forEach((level, i) => assert.ok(Math.abs(data[i] - level) <= 1, `${data[i]}`));
});
