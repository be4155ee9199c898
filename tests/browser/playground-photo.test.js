/** The playground's panels for a photo and for its resamplers. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import sharp from 'sharp';
import { isTurned } from '../../examples/playground/common/exif.js';
import { cases, fixture } from '../support/common.js';
import {
  assertClose,
  file,
  fileAt,
  panelTest,
  playgroundTest,
  png,
  ROCKET,
} from '../support/playground.js';
import { digest } from '../support/random.js';

const RECORDED = cases('playground');
const PHOTO_PANELS = { preprocess: 'preprocess', resamplers: 'resampler', processor: 'processor' };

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
  await shows('#input-facts', '[1, 640, 640, 1]');
  assert.equal(await page.locator('#pictures canvas').count(), 2);
  assert.deepEqual((await saved('#save-npy')).tensors.array.shape, [1, 640, 640, 1]);
});

playgroundTest(
  "each recipe saves Python's numbers, which its code gives too",
  async ({ page, saved, runShown }) => {
    for (const { recipe, middle, digest: expected } of RECORDED.filter(({ recipe }) => recipe)) {
      const button = page.getByRole('button', { name: recipe, exact: true });
      await button.click();
      assert.equal(await button.getAttribute('aria-pressed'), 'true');
      const { array } = (await saved('#save-npy')).tensors;
      assertClose(array, array.size(-1) / 2, middle);
      assert.equal(digest(await runShown('#preprocess-code', 'input')), digest(array.toBytes()));

      await page.selectOption('#options [name=dtype]', 'uint8');
      await page.selectOption('[name=layout]', 'HWC');
      assert.equal(digest((await saved('#save-npy')).tensors.array.toBytes()), expected, recipe);
    }
  },
);

playgroundTest('statistics follow their channels', async ({ page, saved, runShown, settled }) => {
  await page.getByRole('button', { name: 'CLIP' }).click();
  await page.selectOption('[name=color]', 'BGR');
  const { array } = (await saved('#save-npy')).tensors;
  assertClose(array, 112, RECORDED.find(({ recipe }) => recipe === 'CLIP').middle.toReversed());
  assert.equal(digest(await runShown('#preprocess-code', 'input')), digest(array.toBytes()));

  await page.selectOption('#options [name=dtype]', 'uint8');
  assert.equal(await page.inputValue('[name=statistics]'), 'none');
  await settled();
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
  await shows('#processor-facts', 'rowsint64 [1, 1]: 3');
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
  await shows('#preprocess .busy', 'Preparing the photo');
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

panelTest('resamplers')(
  "the resamplers' code gives their pictures, and names NEAREST_EXACT",
  async ({ page, shows, settled, pictures, runShown, visit }) => {
    for (const filter of ['bilinear', 'nearest']) {
      await page.selectOption('[name=kernel]', filter);
      await settled();
      const shown = await pictures('#resized canvas');
      for (const [index, name] of ['pillow', 'torchvision', 'opencv'].entries()) {
        const rgb = shown[index].data.filter((_, i) => i % 4 < 3);
        assert.equal(digest(await runShown('#resampler-code', name)), digest(rgb), name);
      }
    }
    await shows('#resized', /Image.resize, NEAREST.*v2.Resize, NEAREST_EXACT.*INTER_NEAREST/);
    await shows('#resampler-remarks', /NEAREST_EXACT. For its NEAREST, .* opencv/);

    await visit('preprocess');
    await page.selectOption('[name=filter]', 'nearest');
    await settled();
    assert.equal(await page.textContent('#input-remarks'), '');
    await page.selectOption('[name=resampler]', 'torchvision');
    await shows('#input-remarks', 'NEAREST_EXACT');
  },
);

playgroundTest(
  'a black logo on a clear ground is explained',
  async ({ page, shows, settled, pictures, visit }) => {
    const logo = new Uint8Array(8 * 8 * 4);
    for (let pixel = 32; pixel < 64; pixel++) logo[pixel * 4 + 3] = 255;
    await page.setInputFiles('#photo-input', await png('logo.png', logo, 8, 8));
    await shows('#input-remarks', /Alpha is dropped.*Choose a Background/);
    await page.selectOption('[name=background]', 'white');
    await page.getByRole('button', { name: 'CLIP' }).click();
    await settled();
    await shows('#preprocess-code', 'background: [255, 255, 255],');
    assert.equal(await page.textContent('#input-remarks'), '');
    const [{ data }] = await pictures('#pictures canvas');
    assert.deepEqual([data[0], data.at(-2)], [255, 0]);
    await visit('processor');
    await shows('#processor-remarks', 'Alpha is dropped');
  },
);

playgroundTest('a photo that was turned upright says so', async ({ page, shows, settled }) => {
  const oriented = (orientation, format) =>
    sharp(ROCKET).resize(60).withMetadata({ orientation }).toFormat(format).toBuffer();
  for (const [photo, isRemarked] of [
    [fileAt(fixture('media/orient6.jpg')), true],
    [file('upright.jpg', await oriented(1, 'jpeg')), false],
    [file('mirrored.png', await oriented(2, 'png')), true],
    [fileAt(fixture('media/orient6.webp')), false],
    [file('upside-down.jpg', await oriented(3, 'jpeg')), true],
  ]) {
    await page.setInputFiles('#photo-input', photo);
    await shows('#photo-name', new RegExp(`${photo.name}, \\d`));
    await settled();
    assert.equal(
      await page.locator('#input-remarks a[href$=exif_transpose]').count(),
      Number(isRemarked),
      photo.name,
    );
  }
});

test('a damaged EXIF block is no error', async () => {
  const whole = readFileSync(fixture('media/orient6.jpg')).subarray(0, 100);
  assert.equal(await isTurned(new Blob([whole])), true);
  for (let at = 0; at < whole.length; at++) {
    for (const bytes of [whole.subarray(0, at), Uint8Array.from(whole).fill(255, at, at + 1)]) {
      assert.equal(typeof (await isTurned(new Blob([bytes]))), 'boolean');
    }
  }
});

playgroundTest(
  'a large input shows as busy, and has pictures or a reason',
  async ({ page, shows, pictures }) => {
    await shows('#input-facts', '224');
    await page.selectOption('#options [name=dtype]', 'uint8');
    await page.fill('[name=crop]', '');
    await shows('#input-facts', '[1, 3, 256, 384]');
    const atNextFrame = await page.$eval('[name=size]', (size) => {
      size.value = 4096;
      size.dispatchEvent(new Event('input', { bubbles: true }));
      const look = () => document.querySelector('#preprocess .busy:not([hidden])')?.textContent;
      return new Promise((resolve) => requestAnimationFrame(() => resolve(look())));
    });
    assert.equal(atNextFrame, 'Preparing the photo…');
    await shows('#pictures', '6157×4096');

    await page.setInputFiles(
      '#photo-input',
      await png('line.png', new Uint8Array(6000).fill(200), 2000, 1),
    );
    await shows(
      '#preprocess-error',
      "Size: the input would be too large for a page's memory. Choose",
    );
    await page.fill('[name=size]', '40');
    await shows('#pictures', '80000×40');
    assert.equal((await pictures('#pictures canvas'))[0].data[0], 200);
  },
);
