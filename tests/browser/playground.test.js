import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { test } from 'node:test';
import { encodeSafetensors, openNpy } from '../../js/files/index.js';
import { Tensor } from '../../js/index.js';
import { NEEDS_CHROMIUM, openPage } from '../support/browser.js';
import { cases, fixture, range, ROOT } from '../support/common.js';
import { digest } from '../support/random.js';
import { listen, sendRange } from '../support/server.js';

async function openPlayground(t) {
  const server = spawn(process.execPath, [join(ROOT, 'examples/playground/serve.js'), '0']);
  t.after(() => server.kill());
  const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(await once(server.stdout, 'data'));
  assert.equal((await fetch(`${origin}/js/%2e%2e/package.json`)).status, 404);
  const page = await openPage(t, origin);
  return {
    page,
    shows: (selector, hasText) => page.locator(selector, { hasText }).first().waitFor(),
  };
}

test('a photo becomes an input that can be saved for Python', NEEDS_CHROMIUM, async (t) => {
  const { page, shows } = await openPlayground(t);
  await shows(
    '#input-facts',
    /\[1, 3, 224, 224\].*\[150528, 50176, 224, 1\].*float32.*602.1 kB.*yes.*\d ms/,
  );
  await shows('#preprocess-code', '...IMAGENET');
  assert.equal(await page.locator('#pictures canvas').count(), 4);

  await page.selectOption('#options [name=dtype]', 'uint8');
  await page.selectOption('[name=layout]', 'HWC');
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save-npy')]);
  const saved = await (await openNpy(await download.path())).read();
  assert.equal(
    digest(saved.toBytes()),
    cases('images').find(({ options }) => options.resize.shortest).digest,
  );

  await page.setInputFiles('#photo-input', join(ROOT, 'examples/photos/rocket.jpg'));
  await shows('#photo-name', 'rocket.jpg, 640×427');
  await page.click('text=YOLO letterbox');
  await shows('#input-facts', '[1, 3, 640, 640]');
  assert.deepEqual(
    await page.$eval('#pictures canvas', (canvas) => [
      ...canvas.getContext('2d').getImageData(0, 0, 1, 1).data,
    ]),
    [114, 114, 114, 255],
  );
  await page.fill('[name=crop]', '999');
  await page.press('[name=crop]', 'Tab');
  await shows('#preprocess-error', 'outside the 640x427 image');

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['text'], 'notes.txt'));
    return transfer;
  });
  await page.dispatchEvent('#photo-drop', 'drop', { dataTransfer });
  await shows('#preprocess-error', 'cannot read an image');
});

test('a view shows its strides and bytes', NEEDS_CHROMIUM, async (t) => {
  const { page, shows } = await openPlayground(t);
  await shows('#view-facts', /\[2, 2, 2\].*\[2, 12, 4\].*no/);
  await page.fill('[name=permute]', '');
  await page.fill('[name=slice]', '0, 0, 1:');
  assert.deepEqual(await page.locator('#copy-bytes small').allTextContents(), ['0x21', '0x03']);
  assert.equal(await page.locator('#storage-bytes .picked').count(), 3);
  await page.fill('[name=slice]', '5');
  await shows('#view-error', 'index 5 is out of range');
});

test(
  '10,000 tensors are listed, searched and previewed, and their names stay text',
  NEEDS_CHROMIUM,
  async (t) => {
    const EVIL = '<img src=x onerror=document.title=1>';
    const weights = Tensor.from(
      [
        [-2, 0],
        [1, 4],
      ],
      'bfloat16',
    );
    const file = encodeSafetensors(
      Object.fromEntries(
        [EVIL, ...range(9999).map((i) => `layers.${i}.weight`)].map((name) => [name, weights]),
      ),
    );
    const origin = await listen(t, (request, response) =>
      sendRange(request, response, file, { 'Access-Control-Allow-Origin': '*' }),
    );
    const { page, shows } = await openPlayground(t);
    await page.fill('[name=url]', `${origin}/model.safetensors`);
    await page.press('[name=url]', 'Enter');
    await shows('#match-count', '10000 of 10000 tensors, 80.0 kB');
    await shows('#dtype-chart', 'bfloat1680.0 kB');
    await shows('#layer-chart', '<img src=x');
    await page.click('button.row >> nth=0');
    await shows('#heat-title', `${EVIL} first 2×2, from -2 (blue is negative) to 4`);
    assert.deepEqual(
      [await page.locator('img').count(), await page.isVisible('#heat-map')],
      [0, true],
    );

    await page.$eval('#tensor-table', (table) => (table.scrollTop = 1e9));
    await shows('button.row', 'layers.9998.weight');
    assert.ok((await page.locator('button.row').count()) < 20);
    await page.fill('#search', 'LAYERS.777 bf');
    await shows('#match-count', '11 of 10000');

    await page.setInputFiles('#file-input', fixture('files/fortran.npy'));
    await page.click('button.row:has-text("array")');
    await shows('#heat-title', 'first 2×12, from 0');
    await page.setInputFiles('#file-input', {
      name: 'a.safetensors',
      mimeType: 'text/plain',
      buffer: Buffer.from('GGUF\x03\0\0\0'),
    });
    await shows('#file-error', 'a GGUF file');
    await page.click('#sample-file');
    await shows('#match-count', '19 of 19');
  },
);
