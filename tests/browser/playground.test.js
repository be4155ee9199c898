/** The playground as a whole: its server, its layout, and the panel for views. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { encodeSafetensors } from '../../js/files/index.js';
import { Tensor } from '../../js/index.js';
import { ROOT } from '../support/common.js';
import { file, panelTest, playgroundTest, SERVE } from '../support/playground.js';

test('a port that is no port gets one line', () => {
  for (const port of ['abc', '70000', '-1', '80.5']) {
    const { status, stderr } = spawnSync(process.execPath, [SERVE, port], { encoding: 'utf8' });
    assert.equal(status, 1);
    assert.match(stderr, /^PORT must be a number from 0 to 65535, not ".+\n$/);
  }
});

test('the page imports the library by its public names alone', () => {
  const folder = dirname(SERVE);
  const html = readFileSync(join(folder, 'index.html'), 'utf8');
  const { imports } = JSON.parse(/"importmap">(.*?)</s.exec(html)[1]);
  const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  for (const [name, path] of Object.entries(imports)) {
    assert.equal(join(folder, path), join(ROOT, exports[name.replace('dlpack-wasm', '.')].default));
  }
  for (const path of readdirSync(folder, { recursive: true }).filter((p) => p.endsWith('.js'))) {
    assert.doesNotMatch(readFileSync(join(folder, path), 'utf8'), /\.\.\/js\//, path);
  }
});

playgroundTest('the server finds the page alone', async ({ page, origin, shows, inSight }) => {
  assert.equal((await fetch(`${origin}/js/%2e%2e/package.json`)).status, 404);
  await page.goto(`${origin}/examples/playground#files`);
  await shows('#files-title', /./);
  assert.equal(page.url(), `${origin}/examples/playground/#files`);
  await inSight('#files-title');
});

panelTest('views')('a view shows its strides and bytes', async ({ page, shows }) => {
  await shows('#view-facts', /\[2, 2, 2\].*in elements\[2, 12, 4\].*no/);
  await page.fill('[name=permute]', '');
  await page.fill('[name=slice]', '0, 0, 1:');
  assert.deepEqual(await page.locator('#copy-bytes small').allTextContents(), ['0x21', '0x03']);
  assert.equal(await page.locator('#storage-bytes .picked').count(), 3);
});

panelTest('views')('a slice is read as Python reads it', async ({ page, shows }) => {
  await page.fill('[name=permute]', '');
  for (const [slice, shape, strides] of [
    ['..., 1', '[2, 3]', '[12, 4]'],
    ['[:, 1]', '[2, 4]', '[12, 1]'],
    ['1, ..., ::-2,', '[3, 2]', '[4, -2]'],
    ['', '[2, 3, 4]', '[12, 4, 1]'],
    ['0, 1, 2', '[]', '[]'],
    ['2:', '[0, 3, 4]', '[any, any, any]'],
    ['::2', '[1, 3, 4]', '[any, 4, 1]'],
  ]) {
    await page.fill('[name=slice]', slice);
    await shows('#view-facts', `shape${shape}strides, in elements${strides}`);
    assert.equal(await page.isVisible('#stride-note'), strides.includes('any'));
  }
  for (const [name, text, message] of [
    ['permute', '0, 0, 1', /^Then permute: .* List each axis of \[1, 3, 4\] once/],
    ['slice', ':,,1', /^Slice, as in Python: there is nothing before one of the commas. Try/],
    ['slice', '..., 1, ...', 'only once'],
    ['slice', '1:2:3:4', 'more than start:stop:step'],
    ['slice', '0, 0, 0, 0', 'has 3 axes, not 4'],
    ['slice', '1.5', 'not an integer'],
    ['slice', '5', 'index 5 is out of range'],
  ]) {
    await page.fill(`[name=${name}]`, text);
    await shows('#view-error', message);
    assert.ok(await page.$eval('#view-result', (result) => result.inert));
  }
});

playgroundTest(
  'fields and results agree after Back',
  async ({ page, origin, shows }) => {
    await page.fill('[name=crop]', '100');
    await page.goto(`${origin}/examples/photos/rocket.jpg`);
    await page.goBack();
    await shows('#input-facts', 'shape');
    await shows('#input-facts', `[1, 3, ${await page.inputValue('[name=crop]')},`);
  },
  { logs: /status of 404/ },
); // the photo's page has no icon

playgroundTest('every control has a name', async ({ page, shows, visit }) => {
  await visit('files');
  await page.click('#sample-file');
  await shows('#match-count', '19 of 19');
  const tree = await page.locator('body').ariaSnapshot();
  assert.match(tree, /- textbox "Or a URL"/);
  assert.doesNotMatch(tree, /- (button|combobox|img|listbox|searchbox|spinbutton|textbox)(?! ")/);
});

for (const width of [390, 820, 1240]) {
  playgroundTest(
    `at ${width} px, names, results and errors are in sight`,
    async ({ page, shows, inSight, visit }) => {
      await visit('files');
      const names = ['q', 'k'].map((end) => `model.${'vision_tower.'.repeat(12)}attention.${end}`);
      const tensors = Object.fromEntries(names.map((name) => [name, Tensor.zeros([64, 256])]));
      const bytes = encodeSafetensors(tensors, { [names[0]]: 'x'.repeat(150) });
      await page.setInputFiles('#file-input', file(`${'long'.repeat(50)}.safetensors`, bytes));
      await page.click('button.row >> nth=0');
      await inSight('#heat-map');
      const ends = await page.$$eval('button.row .name', (cells) =>
        cells.map((cell) => {
          const [box, end] = [cell, cell.lastChild].map((node) => node.getBoundingClientRect());
          return box.width > 250 && end.right < box.right + 1 && cell.lastChild.textContent.at(-1);
        }),
      );
      assert.deepEqual(ends, ['k', 'q']);

      await page.click('#sample-file');
      await shows('#match-count', '19 of 19');
      await inSight('#tensor-table');
      await visit('preprocess');
      await page.click('text=YOLO letterbox');
      await inSight('#pictures');
      for (const [panel, field, text, error] of [
        ['preprocess', '[name=size]', '0', '#preprocess-error'],
        ['processor', '[name=config]', 'x'.repeat(200), '#processor-error'],
        ['views', '[name=slice]', 'x'.repeat(200), '#view-error'],
      ]) {
        await visit(panel);
        await page.fill(field, text);
        await inSight(error);
      }
      await visit('files');
      await page.setInputFiles('#file-input', file(`${'long'.repeat(50)}.safetensors`, bytes));
      await shows('#match-count', '2 of 2');
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    },
    { viewport: { width, height: 700 } },
  );
}
