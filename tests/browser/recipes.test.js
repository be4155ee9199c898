// Runs the docs' webcam loop on a camera that films seeded planes, against Python's output.
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { staticFiles } from '../../examples/playground/static-files.js';
import { NEEDS_CHROMIUM, openPage } from '../support/browser.js';
import { cases, fixture, scratchFolder } from '../support/common.js';
import { noise } from '../support/random.js';
import { bundleRecipe, linkOnnxRuntime } from '../support/recipe-page.js';
import { assertSamples, recipeCode } from '../support/recipes.js';
import { listen } from '../support/server.js';

/** Runs in the page. */
async function installCamera([codedWidth, codedHeight]) {
  const { MediaStream, MediaStreamTrackGenerator, VideoFrame, navigator } = globalThis;
  const planes = await (await fetch('planes.bin')).arrayBuffer();
  const track = new MediaStreamTrackGenerator({ kind: 'video' });
  const writer = track.writable.getWriter();
  const init = { format: 'I420', codedWidth, codedHeight };
  setInterval(() => {
    writer.write(new VideoFrame(planes, { ...init, timestamp: 1000 * performance.now() }));
  }, 30);
  navigator.mediaDevices.getUserMedia = async () => new MediaStream([track]);
}

test("the webcam loop gives Python's input, within a level", NEEDS_CHROMIUM, async (t) => {
  const { recipe, source, samples, std } = cases('image_recipes').at(-1);
  const size = source.split('x').map(Number);
  const folder = scratchFolder(t);
  const code = recipeCode(recipe).replace(/^.+ \/\/ => .+$/m, 'globalThis.seen = [...input.data];');
  await bundleRecipe(code, join(folder, 'page.js'));
  writeFileSync(join(folder, 'index.html'), '<!doctype html><video muted></video>');
  writeFileSync(join(folder, 'planes.bin'), noise(1, size[0] * size[1] * 1.5));
  symlinkSync(fixture('models/negate-float32.onnx'), join(folder, 'model.onnx'));
  linkOnnxRuntime(folder);

  const page = await openPage(t, await listen(t, staticFiles([''], pathToFileURL(`${folder}/`))));
  await page.evaluate(installCamera, size);
  await page.addScriptTag({ url: 'page.js', type: 'module' });
  const seen = await page.waitForFunction(() => JSON.stringify(globalThis.seen));
  assertSamples(JSON.parse(await seen.jsonValue()), samples, 1.01 / 255 / Math.min(...std));
});
