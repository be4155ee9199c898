// Runs the programs of docs/yolo.md that draw on a canvas, against Ultralytics' whole prediction.
import assert from 'node:assert/strict';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { staticFiles } from '../../examples/playground/static-files.js';
import { NEEDS_CHROMIUM, openPage } from '../support/browser.js';
import { fixture, scratchFolder } from '../support/common.js';
import { bundleRecipe, linkOnnxRuntime } from '../support/recipe-page.js';
import { recipeCode } from '../support/recipes.js';
import { listen } from '../support/server.js';
import { assertPredicted, predictionsOf } from '../support/yolo-recipes.js';

const LIME = [0, 255, 0, 255];

/** `drawn` gives points of Python's result that the program must have painted. */
const RECIPES = [
  {
    heading: 'Boxes',
    task: 'detect',
    model: 'yolo.onnx',
    drawn: ({ fields }) => fields.box.map(([x1, y1, , y2]) => [x1, (y1 + y2) / 2]),
  },
  {
    heading: 'Poses',
    task: 'pose',
    model: 'yolo-pose.onnx',
    drawn: ({ fields }) => fields.keypoints.flat().filter(([, , score]) => score > 0.501),
  },
  {
    heading: 'Turned boxes',
    task: 'obb',
    model: 'yolo-obb.onnx',
    drawn: ({ corners }) =>
      corners.flatMap((four) =>
        four.map((point, i) => point.map((at, axis) => (at + four[(i + 1) % 4][axis]) / 2)),
      ),
  },
];

/** Runs in the page. Gives the colours at those of the points that lie on the photo. */
async function runProgram([script, points]) {
  const { objects, context } = await import(script);
  const { width, height } = context.canvas;
  const colours = points
    .filter(([x, y]) => x >= 0 && x < width && y >= 0 && y < height)
    .map(([x, y]) => [...context.getImageData(x, y, 1, 1).data]);
  return { objects, colours };
}

test("the YOLO recipes find and draw Python's objects", NEEDS_CHROMIUM, async (t) => {
  const folder = scratchFolder(t);
  writeFileSync(join(folder, 'index.html'), '<!doctype html>');
  linkOnnxRuntime(folder);
  for (const { photo, path } of predictionsOf('detect')) symlinkSync(path, join(folder, photo));
  const page = await openPage(t, await listen(t, staticFiles([''], pathToFileURL(`${folder}/`))));

  for (const { heading, task, model, drawn } of RECIPES) {
    symlinkSync(fixture(`yolo/${model}`), join(folder, model));
    const code = recipeCode(heading, 'yolo.md').replace(
      "'photo.jpg'",
      'new URL(import.meta.url).search.slice(1)',
    );
    await bundleRecipe(`${code}export { objects, context };`, join(folder, `${task}.js`));
    for (const prediction of predictionsOf(task)) {
      await t.test(`${heading} on ${prediction.photo}`, async () => {
        const script = `/${task}.js?${prediction.photo}`;
        const { objects, colours } = await page.evaluate(runProgram, [script, drawn(prediction)]);
        assertPredicted(objects, prediction);
        assert.ok(colours.length > 0);
        assert.deepEqual(colours, Array(colours.length).fill(LIME));
      });
    }
  }
});
