/** The playground's panel for a model's preprocessor_config.json. */
import assert from 'node:assert/strict';
import { CLASSES } from '../../js/processors/classes/index.js';
import { cases, fixture, range } from '../support/common.js';
import {
  assertClose,
  file,
  fileAt,
  MARKUP,
  panelTest,
  png,
  ROCKET,
} from '../support/playground.js';
import { digest, noise } from '../support/random.js';

const playgroundTest = panelTest('processor');
const DETR = cases('playground').find(({ config }) => config);
const [WIDTH, HEIGHT] = [96, 64];
/** It has the levels 0 and 255, so that a picture of it, from least to greatest, is the same. */
const NOISE = noise('photo', WIDTH * HEIGHT * 3);

const configOf = (name, settings) =>
  JSON.stringify({ image_processor_type: `${name}ImageProcessor`, ...settings });
const rgbOf = ({ data }) => Uint8Array.from(data.filter((_, i) => i % 4 < 3));

/** The square of NOISE that is a tile of 32 pixels. */
function tileOfNoise(index) {
  const [left, top] = [(index % 3) * 32, Math.floor(index / 3) * 32];
  const starts = range(32).map((y) => ((top + y) * WIDTH + left) * 3);
  return Buffer.concat(starts.map((start) => NOISE.subarray(start, start + 32 * 3)));
}

playgroundTest("a config gives Python's tensors", async ({ page, shows, saved, runShown }) => {
  await page.fill('[name=config]', JSON.stringify(DETR.config));
  await shows('#processor-facts', `pixel_maskint64 [${DETR.shapes.pixel_mask.join(', ')}]`);
  assert.equal(await page.inputValue('[name=type]'), 'Detr');
  const { tensors } = await saved('#save-npz');
  const shapes = Object.entries(tensors).map(([name, { shape }]) => [name, shape]);
  assert.deepEqual(Object.fromEntries(shapes), DETR.shapes);
  assertClose(tensors.pixel_values, 30, DETR.middle);
  const shown = await runShown('#processor-code', 'pixel_values');
  assert.equal(digest(shown), digest(tensors.pixel_values.toBytes()));
});

playgroundTest('a config is dropped, mended or refused', async ({ page, shows, drop }) => {
  await drop('#processor', file('preprocessor_config.json', '\ufeff{"size": 32}'));
  await shows('#processor-error', 'Class: the config names none, so choose one.');
  await page.selectOption('[name=type]', 'ViT');
  await shows('#processor-facts', '[1, 3, 32, 32]');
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

playgroundTest(
  'every class is listed, and its code gives the tensors shown',
  async ({ page, settled, runModule }) => {
    const names = await page.locator('[name=type] option:enabled').allTextContents();
    assert.deepEqual(names.toSorted(), Object.keys(CLASSES).sort());
    for (const name of names) {
      await page.selectOption('[name=type]', name);
      await settled();
      assert.equal(await page.textContent('#processor-error'), '', name);
      assert.ok(await page.isVisible('#processor-pictures canvas >> nth=0'), name);
      const found = await runModule(`import { minmax } from 'dlpack-wasm/postprocess';
      const file = await (await fetch('../photos/chelsea.png')).blob();
      ${await page.textContent('#processor-code')}
      const { min, max } = minmax(pixel_values);
      const types = Object.entries(inputs).map(([key, { dtype, shape }]) => [key + dtype, ...shape]);
      export default { type: processor.type, types, ends: [min, max] };
      for (const tensor of Object.values(inputs)) tensor.dispose();`);
      assert.equal(found.type.replace('ImageProcessor', ''), name);
      const facts = (await page.locator('#processor-facts div').allTextContents()).map((text) =>
        text.split(': '),
      );
      assert.deepEqual(
        facts.map(([type]) => type),
        found.types.map(([start, ...shape]) => `${start} [${shape.join(', ')}]`),
      );
      assert.deepEqual(
        facts[0][1].split(' to ').map(Number),
        found.ends.map((end) => Number(end.toPrecision(4))),
        name,
      );
    }
  },
);

playgroundTest(
  "a model's other configs are named, whatever class is chosen",
  async ({ page, shows, settled }) => {
    for (const [text, message] of [
      [
        '{"model_type": "vit", "image_size": 384}',
        /Config: this is a model's config.json, .* Use the preprocessor_config.json/,
      ],
      [
        String(fileAt(fixture('audio/whisper/preprocessor_config.json')).buffer),
        /Config: this is an audio config, .* Sound panel/,
      ],
      ['{"tokenizer_class": "BertTokenizer"}', "this is a tokenizer's config"],
      ['{"size": 32,', 'this is not JSON'],
    ]) {
      await page.fill('[name=config]', text);
      await shows('#processor-error', message);
      await page.selectOption('[name=type]', 'ViT');
      await settled();
      await shows('#processor-error', message);
      assert.equal(await page.inputValue('[name=config]'), text);
      assert.ok(await page.isDisabled('#save-npz'));
    }
  },
);

playgroundTest(
  'pasted settings outlast a choice of class',
  async ({ page, shows, saved, runShown }) => {
    const unused = Object.fromEntries(range(30).map((i) => [`note_${i}`, `it's "${i}"\n`]));
    const settings = { size: { height: 40, width: 48 }, ...unused };
    for (const config of [settings, { image_processor: JSON.parse(configOf('ViT', settings)) }]) {
      await page.fill('[name=config]', JSON.stringify(config));
      await page.selectOption('[name=type]', 'Blip');
      await shows('#processor-code', 'BlipImageProcessor');
      const kept = JSON.parse(await page.inputValue('[name=config]'));
      assert.deepEqual(kept.image_processor ?? kept, JSON.parse(configOf('Blip', settings)));
      const { pixel_values } = (await saved('#save-npz')).tensors;
      assert.deepEqual(pixel_values.shape, [1, 3, 40, 48]);
      assert.equal(
        digest(await runShown('#processor-code', 'pixel_values')),
        digest(pixel_values.toBytes()),
      );
    }
    await page.click('#clear-settings');
    await shows('#processor-facts', '[1, 3, 384, 384]');
  },
);

playgroundTest("a photo and a model's configs are dropped together", async ({ shows, drop }) => {
  const configs = [
    file('config.json', '{"model_type": "sam"}'),
    file('preprocessor_config.json', configOf('Sam2', { size: 32 })),
  ];
  await drop('#processor', ...configs, fileAt(ROCKET));
  await shows('#processor-facts', /\[1, 3, 32, 32\].*original_sizesint64 \[1, 2\]: 427, 640/);
});

playgroundTest(
  'patches, tiles and BGR show as the photo',
  async ({ page, shows, drop, settled, pictures }) => {
    await drop('#processor', await png('noise.png', NOISE, WIDTH, HEIGHT));
    async function picturesFor(name, settings) {
      await page.fill('[name=config]', configOf(name, { do_normalize: false, ...settings }));
      await settled();
      assert.equal(await page.textContent('#processor-error'), '', name);
      return (await pictures('#processor-pictures canvas')).map(rgbOf).map(digest);
    }
    for (const [name, settings, caption = 'patches put back in their grid'] of [
      ['Qwen2VL', { patch_size: 8 }],
      ['Glm46V', { do_resize: false, patch_size: 4, merge_size: 4, temporal_patch_size: 1 }],
      ['Siglip2', { do_resize: false }],
      ['Gemma4', { do_resize: false }],
      ['Lfm2Vl', { min_image_tokens: 1 }],
      ['MobileViT', { do_resize: false, do_center_crop: false }, 'stored as BGR'],
    ]) {
      assert.equal((await picturesFor(name, settings))[0], digest(NOISE), name);
      await shows('#processor-pictures', caption);
    }
    const square = { height: 32, width: 32 };
    for (const [name, settings, whole] of [
      ['SmolVLM', { size: { longest_edge: WIDTH }, max_image_size: { longest_edge: 32 } }, 6],
      ['GotOcr2', { crop_to_patches: true, size: square, max_patches: 6 }, 6],
      [
        'LlavaNext',
        { size: { shortest_edge: 32 }, crop_size: square, image_grid_pinpoints: [[HEIGHT, WIDTH]] },
        0,
      ],
      ['Lfm2Vl', { tile_size: 32, max_tiles: 6, min_image_tokens: 1, max_image_tokens: 2 }, 6],
    ]) {
      const tiles = (await picturesFor(name, settings)).slice(0, 6);
      assert.deepEqual(tiles, range(6).map(tileOfNoise).map(digest), name);
      await shows('#processor-pictures', `6 tiles each 32×32The whole photo number ${whole},`);
      const tops = await page.$$eval('.tiles > div', (cells) =>
        cells.map((cell) => cell.offsetTop),
      );
      assert.equal(tops.lastIndexOf(tops[0]), 2, name);
    }
  },
);

playgroundTest(
  'a mask of ones shows, a grey model runs, and a vast size is refused',
  async ({ page, shows, pictures }) => {
    await page.fill('[name=config]', JSON.stringify(DETR.config));
    await shows('#processor-pictures', 'pixel_mask all 1');
    const [{ data }] = await pictures('canvas[aria-label=pixel_mask]');
    assert.ok(data[0] < 128 && data[2] > 128, 'it is neither white nor black');

    await page.fill('[name=config]', configOf('ViT', { image_mean: [0.9], image_std: [0.2] }));
    await shows('#processor-facts', '[1, 1, 224, 224]');
    await shows('#processor-code', "{ color: 'L' }");

    await page.fill('[name=config]', configOf('ViT', { size: 50000 }));
    await shows(
      '#processor-error',
      /^The tensors are too large for a page's memory. Choose a smaller/,
    );
    await page.fill('[name=config]', configOf('Sam2'));
    await page.selectOption('[name=backend]', 'pil');
    await shows('#processor-error', /^Backend: .*Choose another/);
  },
);
