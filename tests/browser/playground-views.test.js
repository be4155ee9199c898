/** The playground's panel for views. */
import assert from 'node:assert/strict';
import { panelTest } from '../support/playground.js';

const playgroundTest = panelTest('views');

playgroundTest('a view shows its strides and bytes', async ({ page, shows }) => {
  await shows('#view-facts', /\[2, 2, 2\].*in elements\[2, 12, 4\].*no/);
  await page.fill('[name=permute]', '');
  await page.fill('[name=slice]', '0, 0, 1:');
  assert.deepEqual(await page.locator('#copy-bytes small').allTextContents(), ['0x21', '0x03']);
  assert.equal(await page.locator('#storage-bytes .picked').count(), 3);
});

playgroundTest('a slice is read as Python reads it', async ({ page, shows }) => {
  await page.fill('[name=permute]', '');
  for (const [slice, shape, strides] of [
    ['..., 1', '[2, 3]', '[12, 4]'],
    ['[:, 1]', '[2, 4]', '[12, 1]'],
    ['1, ..., ::-2,', '[3, 2]', '[4, -2]'],
    ['', '[2, 3, 4]', '[12, 4, 1]'],
    ['0, 1, 2', '[]', '[]'],
    ['2:', '[0, 3, 4]', '[any, any, any]'],
    ['None', '[1, 2, 3, 4]', '[any, 12, 4, 1]'],
    ['0, None, ..., None, None:2', '[1, 3, 1, 2]', '[any, 4, any, 1]'],
    ['::2', '[1, 3, 4]', '[any, 4, 1]'],
  ]) {
    await page.fill('[name=slice]', slice);
    await shows('#view-facts', `shape${shape}strides, in elements${strides}`);
    assert.equal(await page.isVisible('#stride-note'), strides.includes('any'));
  }
  for (const [name, text, message] of [
    ['permute', '2 0 1', 'Then permute: put commas between the numbers, as in 2, 0, 1'],
    ['permute', '0, 0, 1', /^Then permute: .* List each axis of \[1, 3, 4\] once/],
    ['slice', ':,,1', /^Slice, as in Python: there is nothing before one of the commas. Try/],
    ['slice', '..., 1, ...', 'only once'],
    ['slice', '1:2:3:4', 'more than start:stop:step'],
    ['slice', '0, 0, 0, 0', 'has 3 axes, not 4'],
    ['slice', '1.5', "'1.5' is not a whole number"],
    ['slice', '0 1', 'put commas between the numbers, as in 0, 1'],
    ['slice', '5', 'index 5 is out of range'],
  ]) {
    await page.fill(`[name=${name}]`, text);
    await shows('#view-error', message);
    assert.ok(await page.$eval('#view-result', (result) => result.inert));
  }
});

playgroundTest(
  "the page's examples work, and their code gives the bytes shown",
  async ({ page, shows, runShown }) => {
    for (const [dtype, slice, shape] of [
      ['uint4', '..., -1', '[3, 2]'],
      ['uint2', '0, 1:3, ::2', '[2, 2]'],
      ['uint1', ':, None', '[4, 2, 1, 3]'],
      ['uint8', '1, 2, 3', '[]'],
    ]) {
      await page.selectOption('[name=dtype]', dtype);
      await page.fill('[name=slice]', slice);
      await shows('#view-facts', `shape${shape}`);
      assert.equal(await page.textContent('#view-error'), '');
      const shown = await page.locator('#copy-bytes small').allTextContents();
      assert.deepEqual([...(await runShown('#view-code', 'copy'))], shown.map(Number));
    }
  },
);
