/** The playground's panels for a photo and for a video. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { cases, fixture } from '../support/common.js';
import { file, fileAt, MARKUP, panelTest, playgroundTest, ROCKET } from '../support/playground.js';
import { digest } from '../support/random.js';

const RECORDED = cases('playground');
const DETR = RECORDED.find(({ config }) => config);
const PHOTO_PANELS = { preprocess: 'preprocess', resamplers: 'resampler', processor: 'processor' };

function assertClose(tensor, at, expected) {
  expected.forEach((value, channel) => {
    const found = tensor.get(0, channel, at, at);
    assert.ok(Math.abs(found - value) < 1e-5, `channel ${channel} has ${found}, not ${value}`);
  });
}

playgroundTest('a photo becomes an input', async ({ page, shows, saved }) => {
  await shows(
    '#input-facts',
    /\[1, 3, 224, 224\].*\[150528, 50176, 224, 1\].*float32.*602.1 kB.*yes.*\d ms/,
  );
  await shows('#preprocess-code', '...IMAGENET');
  assert.equal(await page.locator('#pictures canvas').count(), 4);

  await page.setInputFiles('#photo-input', ROCKET);
  await shows('#photo-name', 'rocket.jpg, 640×427');
  await page.click('text=YOLO letterbox');
  await shows('#input-facts', '[1, 3, 640, 640]');
  assert.deepEqual(
    await page.$eval('#pictures canvas', (canvas) => [
      ...canvas.getContext('2d').getImageData(0, 0, 1, 1).data,
    ]),
    [114, 114, 114, 255],
  );
  await page.selectOption('[name=color]', 'L');
  await page.selectOption('[name=layout]', 'NHWC');
  assert.equal(await page.locator('#pictures canvas').count(), 2);
  assert.deepEqual((await saved('#save-npy')).tensors.array.shape, [1, 640, 640, 1]);
});

playgroundTest("each recipe saves Python's numbers", async ({ page, saved }) => {
  for (const { recipe, middle, digest: expected } of RECORDED.filter(({ recipe }) => recipe)) {
    const button = page.getByRole('button', { name: recipe, exact: true });
    await button.click();
    assert.equal(await button.getAttribute('aria-pressed'), 'true');
    const { array } = (await saved('#save-npy')).tensors;
    assertClose(array, array.size(-1) / 2, middle);

    await page.selectOption('#options [name=dtype]', 'uint8');
    await page.selectOption('[name=layout]', 'HWC');
    assert.equal(digest((await saved('#save-npy')).tensors.array.toBytes()), expected, recipe);
  }
});

playgroundTest('statistics follow their channels', async ({ page, saved, runShown }) => {
  await page.getByRole('button', { name: 'CLIP' }).click();
  await page.selectOption('[name=color]', 'BGR');
  const { array } = (await saved('#save-npy')).tensors;
  assertClose(array, 112, RECORDED.find(({ recipe }) => recipe === 'CLIP').middle.toReversed());
  assert.equal(digest(await runShown('#preprocess-code', 'input')), digest(array.toBytes()));

  await page.selectOption('#options [name=dtype]', 'uint8');
  assert.equal(await page.inputValue('[name=statistics]'), 'none');
  assert.doesNotMatch(await page.textContent('#preprocess-code'), /CLIP/);
  await page.selectOption('#options [name=dtype]', 'float16');
  assert.equal(await page.inputValue('[name=statistics]'), 'CLIP');
});

playgroundTest(
  'a dtype that NumPy lacks is saved exactly',
  async ({ page, shows, saved, runShown }) => {
    for (const dtype of ['bfloat16', 'float8_e4m3fn', 'float4_e2m1fn']) {
      await page.selectOption('#options [name=dtype]', dtype);
      await shows('#save-npy', 'Save as .safetensors');
      const { name, tensors } = await saved('#save-npy');
      assert.deepEqual([name, tensors.input.dtype], ['input.safetensors', dtype]);
      assert.equal(
        digest(tensors.input.toBytes()),
        digest(await runShown('#preprocess-code', 'input')),
      );
    }
    await page.fill('[name=crop]', '223');
    await page.click('#save-npy');
    await shows('#preprocess-error', 'Choose an even size');
  },
);

playgroundTest('Save takes a click straight after an edit', async ({ page, shows, saved }) => {
  await shows('#input-facts', '224');
  const place = await page.locator('#save-npy').boundingBox();
  await page.locator('[name=pad]').pressSequentially('300');
  assert.deepEqual(await page.locator('#save-npy').boundingBox(), place);
  assert.deepEqual((await saved('#save-npy')).tensors.array.shape, [1, 3, 300, 300]);
});

playgroundTest('nothing stale follows a damaged photo', async ({ page, shows, drop, visit }) => {
  await shows('#input-facts', '224');
  await drop('#photo-drop', file('broken.jpg', readFileSync(ROCKET).subarray(0, 100)));
  await shows('#photo-name', 'broken.jpg, unreadable');
  await page.click('#save-npy', { force: true });
  await page.fill('[name=size]', '300');
  for (const [id, panel] of Object.entries(PHOTO_PANELS)) {
    await visit(id);
    await shows(`#${panel}-error`, /cannot read an image in broken.jpg. Pick a JPEG/);
    assert.ok(await page.$eval(`#${panel}-result`, (result) => result.inert));
  }
  assert.ok((await page.isDisabled('#save-npy')) && (await page.isDisabled('#save-npz')));

  await drop('#processor', fileAt(ROCKET, 'image/jpeg'));
  await shows('#processor-tensors', 'original_sizesint64 [1, 2]: 427, 640');
  assert.equal(await page.locator(':is(.error, [inert]):visible').count(), 0);
});

playgroundTest('the last photo wins over a slow one', async ({ page, shows }) => {
  await shows('#input-facts', '224');
  await page.selectOption('[name=fit]', 'none');
  await page.fill('[name=crop]', '');
  await page.evaluate(() => {
    // Holds back one photo, as the decoding of a large one would.
    const held = new Promise((resolve) => (window.release = resolve));
    const { createImageBitmap } = window;
    window.createImageBitmap = async (source, ...rest) => {
      const bitmap = await createImageBitmap(source, ...rest);
      if (source.name === 'rocket.jpg') await held;
      return bitmap;
    };
  });
  await page.setInputFiles('#photo-input', ROCKET);
  await shows('#preprocess .busy', 'Reading the photo');
  assert.ok(await page.isDisabled('#save-npy'));

  await page.setInputFiles('#photo-input', fixture('media/orient6.jpg'));
  await shows('#input-facts', '[1, 3, 24, 16]');
  await page.evaluate(() => window.release());
  await page.waitForTimeout(500);
  await shows('#photo-name', 'orient6.jpg, 16×24');
  await shows('#input-facts', '[1, 3, 24, 16]');
  assert.equal(await page.locator('.busy:visible').count(), 0);
});

playgroundTest('an error names its field and what to do', async ({ page, shows }) => {
  for (const [name, value, message] of [
    ['size', '', 'Size: enter a whole number from 1 to 4096.'],
    ['size', '0', 'Size: enter a whole number from 1 to 4096.'],
    ['crop', '999', 'Crop to: 999 reaches outside the 384x256 image. Enter 256 or less.'],
    ['pad', '100', 'Pad to: 100 is smaller than the 224x224 image. Enter 224 or more.'],
  ]) {
    await page.click('#recipes >> text=ImageNet');
    await page.fill(`[name=${name}]`, value);
    await shows('#preprocess-error', message);
    assert.equal(await page.locator('[aria-invalid]').getAttribute('name'), name);
    assert.ok(await page.isDisabled('#save-npy'));
  }
  await page.click('#recipes >> text=OpenCV');
  await page.selectOption('[name=filter]', 'lanczos');
  await shows('#preprocess-error', 'Filter: the opencv resampler has no lanczos. Choose another');
});

panelTest('resamplers')("the resamplers differ as Python's do", async ({ page, shows }) => {
  for (const { pair, percent, most, equalPixels } of RECORDED.filter(({ pair }) => pair)) {
    const summary = most ? `${percent}% of values differ, by up to ${most} level` : 'are equal';
    await shows('#differences figure', `${pair} ${summary}`);
    const dark = await page.getByRole('img', { name: pair }).evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((value, i) => i % 4 === 0 && value < 30).length;
    });
    assert.equal(dark, equalPixels, pair);
  }
  await page.fill('[name=longest]', '451');
  await shows('#differences', /(are equal.*){3}/);
});

panelTest('processor')(
  "a config gives Python's tensors",
  async ({ page, shows, saved, runShown }) => {
    await page.fill('[name=config]', JSON.stringify(DETR.config));
    await shows('#processor-tensors', `pixel_mask int64 [${DETR.shapes.pixel_mask.join(', ')}]`);
    assert.equal(await page.inputValue('[name=type]'), 'Detr');
    const { tensors } = await saved('#save-npz');
    const shapes = Object.entries(tensors).map(([name, { shape }]) => [name, shape]);
    assert.deepEqual(Object.fromEntries(shapes), DETR.shapes);
    assertClose(tensors.pixel_values, 30, DETR.middle);
    const shown = await runShown('#processor-code', 'pixel_values');
    assert.equal(digest(shown), digest(tensors.pixel_values.toBytes()));
  },
);

panelTest('processor')('a config is dropped, mended or refused', async ({ page, shows, drop }) => {
  await drop('#processor', file('preprocessor_config.json', '\ufeff{"size": 32}'));
  await shows('#processor-error', 'Class: the config names none, so choose one.');
  await page.selectOption('[name=type]', 'ViT');
  await shows('#processor-tensors', '[1, 3, 32, 32]');
  await page.selectOption('[name=backend]', 'pil');
  await shows('#processor-code', "{ backend: 'pil' }");

  for (const [text, message] of [
    ['{"size": ', 'Config: this is not JSON'],
    ['null', 'Config: this is not a JSON object'],
    [JSON.stringify({ image_processor_type: MARKUP }), MARKUP],
    [' '.repeat(2e6), 'c.json has 2.0 MB, too much for a config'],
  ]) {
    await page.setInputFiles('#config-input', file('c.json', text));
    await shows('#processor-error', message);
    assert.ok(await page.isDisabled('#save-npz'));
  }
  assert.equal(await page.locator('img').count(), 0);
});

panelTest('processor')('every class in the list runs', async ({ page, shows }) => {
  const names = await page.locator('[name=type] option:enabled').allTextContents();
  assert.equal(names.length, 31);
  for (const name of names) {
    await page.selectOption('[name=type]', name);
    await shows('#processor-code', `"${name}ImageProcessor"`);
    assert.equal(await page.textContent('#processor-error'), '', name);
  }
});

panelTest('live')(
  'a camera runs until it is stopped or replaced',
  async ({ page, shows }) => {
    const track = () => page.evaluateHandle('window["live-video"].srcObject.getTracks()[0]');
    await page.click('#camera');
    await shows('#live-facts', /\d ms.*frames([3-9]|\d\d).*1280×720.*\[1, 3, 640, 640\]/);
    await page.selectOption('[name=recipe]', 'CLIP');
    await shows('#live-facts', '[1, 3, 224, 224]');
    await shows('#live-code', '...CLIP');
    const first = await track();
    await page.click('#live-stop');
    await shows('#live-hint', 'Start the camera');
    assert.equal(await first.evaluate(({ readyState }) => readyState), 'ended');

    await page.click('#camera');
    await shows('#live-facts', 'the camera');
    const second = await track();
    await page.setInputFiles('#video-input', fixture('media/portrait.mp4'));
    await shows('#live-facts', 'portrait.mp4, 32×48');
    assert.equal(await second.evaluate(({ readyState }) => readyState), 'ended');
    assert.equal(await page.textContent('#live-error'), '');
  },
  { permissions: ['camera'] },
);

panelTest('live')('a refused camera and a damaged video say so', async ({ page, shows, drop }) => {
  await page.click('#camera');
  await shows('#live-error', 'The camera was refused. Allow it');
  await drop('#live', file('holiday.mp4', 'not a video'));
  await shows('#live-error', 'cannot play a video in holiday.mp4. Pick an MP4');
  assert.equal(await page.locator('#live .busy:visible, #live-result:visible').count(), 0);
});
