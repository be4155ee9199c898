// Runs the recipes as the docs have them, on other photos too, against Python's output.
import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { cases, fixture, ROOT, run, scratchFolder } from '../support/common.js';
import { digest, noise } from '../support/random.js';
import { assertSamples, recipeCode } from '../support/recipes.js';

const PACKAGES = {
  'dlpack-wasm': ROOT,
  sharp: join(ROOT, 'node_modules/sharp'),
  'onnxruntime-web': join(ROOT, 'tests/node_modules/onnxruntime-web'),
};

async function photoPath(folder, source) {
  if (source === 'photo') return join(ROOT, 'examples/photos/rocket.jpg');
  const [width, height] = source.split('x').map(Number);
  const path = join(folder, `${source}.png`);
  const raw = { width, height, channels: 3 };
  await sharp(noise(1, width * height * 3), { raw })
    .png({ compressionLevel: 0 })
    .toFile(path);
  return path;
}

function toLevels({ data, shape }, { mean, std }) {
  const levels = new Uint8Array(data.length);
  for (let i = 0, area = shape[2] * shape[3]; i < data.length; i++) {
    const channel = Math.floor(i / area) % 3;
    levels[i] = Math.round((data[i] * std[channel] + mean[channel]) * 255);
  }
  return levels;
}

for (const expected of cases('image_recipes')) {
  const { recipe, source } = expected;
  if (recipeCode(recipe).startsWith('// page.js')) continue;
  test(`${recipe}: ${source} gives Python's input`, async (t) => {
    const folder = scratchFolder(t);
    mkdirSync(join(folder, 'node_modules'));
    for (const [name, path] of Object.entries(PACKAGES)) {
      symlinkSync(path, join(folder, 'node_modules', name));
    }
    const code = recipeCode(recipe)
      .replace("'photo.jpg'", JSON.stringify(await photoPath(folder, source)))
      .replace("'model.onnx'", JSON.stringify(fixture('models/negate-float32.onnx')));
    writeFileSync(join(folder, 'recipe.mjs'), `${code}export { input };`);
    const { input } = await import(pathToFileURL(join(folder, 'recipe.mjs')));
    assert.deepEqual(input.shape, expected.shape);
    assert.equal(digest(toLevels(input, expected)), expected.levels);
    assertSamples(input.data, expected.samples, 2e-6);
  });
}

test("the demo prints the statistics of torchvision's input", () => {
  const output = run(process.execPath, ['examples/demo.js', 'examples/photos/rocket.jpg']);
  const { means } = cases('image_recipes')[0];
  const printed = [...output.matchAll(/mean +(\S+)/g)].map(([, mean]) => Number(mean));
  assert.deepEqual(printed, means);
});
