/** The playground's panel for checkpoints. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toUrl } from '../../examples/playground/files/address.js';
import { encodeNpy, encodeSafetensors } from '../../js/files/index.js';
import { Tensor } from '../../js/index.js';
import { checkpoint, CORS, model, named, ONE, openUrl, row } from '../support/checkpoints.js';
import { fixture, range } from '../support/common.js';
import { field, npy, safetensors } from '../support/files.js';
import { file, fileAt, MARKUP, panelTest, ROCKET } from '../support/playground.js';
import { listen, sendRange } from '../support/server.js';

const playgroundTest = panelTest('files');

/** A file of `head` and then `nbytes` zeros, for `sendRange`. */
function zerosAfter(head, nbytes) {
  return {
    length: head.length + nbytes,
    subarray: (start, end) => Buffer.concat([head.subarray(start, end)], end - start),
  };
}

playgroundTest('10,000 tensors are listed, searched and previewed', async ({ t, page, shows }) => {
  const weights = Tensor.from([-2, 0, 1, 4], { shape: [2, 2], dtype: 'bfloat16' });
  const names = [MARKUP, ...range(9999).map((i) => `layers.${i}.weight`)];
  const bytes = encodeSafetensors(named(names, weights));
  const origin = await listen(t, (request, response) => sendRange(request, response, bytes, CORS));
  await openUrl(page, `${origin}/model.safetensors`);
  await shows('#match-count', '10000 of 10000 tensors, 80.0 kB');
  await shows('#dtype-chart', 'bfloat1680.0 kB');
  await shows('#layer-chart', '<img src=x');
  await shows('#layer-chart', /layers.288 BAnd 9970 more groups.*: 79.8 kB in all/);
  await page.click('button.row >> nth=0');
  await shows('#heat-title', `${MARKUP} first 2×2, from -2 (blue is negative) to 4`);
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
  await page.click(row('array'));
  await shows('#heat-title', 'first 2×12, from 0');
  await page.click('#sample-file');
  await shows('#match-count', '19 of 19');
});

playgroundTest('keys move by row, and a dtype is found whole', async ({ page, shows }) => {
  const tensors = named(range(100).map((i) => `w${i}`));
  for (const dtype of ['int8', 'uint8', 'float16', 'bfloat16']) {
    tensors[`x_${dtype}`] = ONE.to(dtype);
  }
  await page.setInputFiles('#file-input', checkpoint(tensors));
  await page.click(row('w0'));
  for (const [key, times, name] of [
    ['ArrowDown', 30, 'w30'],
    ['ArrowUp', 1, 'w29'],
    ['End', 1, 'x_uint8'],
    ['Home', 1, 'w0'],
    ['PageDown', 2, 'w16'],
  ]) {
    for (let i = 0; i < times; i++) await page.keyboard.press(key);
    assert.equal(await page.textContent(':focus .name'), name);
  }
  await page.$eval('#tensor-table', (table) => (table.scrollTop = 1e9));
  await shows('button.row', 'x_uint8');
  await page.keyboard.press('Enter');
  await shows('#heat-title', 'w16 first 1');

  for (const [query, names] of [
    ['int8', ['x_int8']],
    ['float16', ['x_float16']],
    ['BF16', ['x_bfloat16']],
    ['nothing', []],
  ]) {
    await page.fill('#search', query);
    assert.deepEqual(await page.locator('button.row .name').allTextContents(), names);
  }
});

playgroundTest('shards open as one, with layers kept apart', async ({ page, shows, drop }) => {
  const names = ['encoder.layers.0.weight', 'decoder.layers.0.weight', 'decoder.layers.0.bias'];
  const shards = names.map((name, i) => checkpoint(named([name]), `m-${i + 1}-of-3.safetensors`));
  const weight_map = Object.fromEntries(names.map((name, i) => [name, shards[i].name]));
  const index = file('model.safetensors.index.json', JSON.stringify({ weight_map }));
  await drop('#files', ...shards, index);
  await shows('#match-count', '3 of 3 tensors, 12 B');
  await shows('#file-name', 'and 3 more files');
  assert.deepEqual(await page.locator('#layer-chart li').allTextContents(), [
    'decoder.layers.08 B',
    'encoder.layers.04 B',
  ]);
  await page.setInputFiles('#file-input', shards.slice(0, 2));
  await shows('#match-count', '2 of 2 tensors');
  await shows('#file-format', "only 2 of the model's 3 shards");
});

playgroundTest('a preview tells the truth about its values', async ({ page, shows }) => {
  const complex = Tensor.from(
    range(12).map((i) => [0, i]),
    'complex64',
  );
  const tensors = {
    whole: Tensor.from([123456n, 2n ** 63n - 1n]),
    nan: Tensor.full([2, 3], NaN),
    mixed: Tensor.from([0.25, NaN, Infinity, -Infinity, Infinity, 123456.25]),
    complex,
    tall: Tensor.full([300, 1], 2),
    scalar: Tensor.from(true),
    empty: Tensor.zeros([0, 3]),
  };
  await page.setInputFiles('#file-input', checkpoint(tensors));
  for (const [name, title, legend] of [
    ['whole', 'first 2, from 123456 to 9223372036854775807', ['123456', '9223372036854775807']],
    ['nan', 'first 2×3, no finite value; 6 NaN', ['NaN']],
    [
      'mixed',
      'from 0.25 to 123456; 1 NaN; 2 Infinity; 1 -Infinity',
      ['0.25', '123456', 'NaN', 'Infinity', '-Infinity'],
    ],
    ['complex', 'magnitudes from 0 to 11', ['0', '11']],
    ['scalar', 'from 1 to 1', ['1']],
    ['empty', 'has no elements', []],
    ['tall', 'first 64×1', ['2']],
  ]) {
    await page.click(row(name));
    await shows('#heat-title', title);
    assert.deepEqual(await page.locator('#heat-legend li').allTextContents(), legend);
  }
  await shows('#heat-facts', /shape\[300, 1\].*shown\[:64, :1\]/);
});

playgroundTest('a preview reads only what it shows', async ({ t, page, shows }) => {
  const nbytes = 16 * 5120 * 16384 * 2;
  const files = {
    '/experts': zerosAfter(
      safetensors({ array: field('BF16', [16, 5120, 16384], 0, nbytes) }),
      nbytes,
    ),
    '/fortran': zerosAfter(
      npy("{'descr': '<f4', 'fortran_order': True, 'shape': (100000, 1000), }"),
      4e8,
    ),
  };
  let sent = 0;
  const origin = await listen(t, (request, response) => {
    sent += sendRange(request, response, files[request.url], CORS);
  });
  for (const path of Object.keys(files)) {
    await openUrl(page, origin + path);
    await shows('#file-name', path.slice(1));
    sent = 0;
    await page.click(row('array'));
    await shows('#heat-title', 'first 64×256, from 0 to 0');
    assert.ok(sent < 3e6, `${path} sent ${sent} bytes`);
  }
});

playgroundTest(
  'a slow server can be waited for, cancelled or replaced',
  async ({ t, page, shows }) => {
    const bytes = encodeSafetensors({ remote: Tensor.zeros([1000, 1000]) });
    let release;
    const held = new Promise((resolve) => (release = resolve));
    let isGone = false;
    const origin = await listen(t, async (request, response) => {
      if (request.url === '/hangs') return;
      await held;
      if (isGone) response.writeHead(404, CORS).end();
      else sendRange(request, response, bytes, CORS);
    });
    const busy = page.locator('#files .busy:visible');

    await openUrl(page, `${origin}/hangs`);
    await shows('#files .busy', 'Opening hangs…');
    await page.getByRole('button', { name: 'Cancel' }).click();
    assert.deepEqual([await busy.count(), await page.textContent('#file-error')], [0, '']);

    await openUrl(page, `${origin}/hangs`);
    await page.setInputFiles('#file-input', checkpoint({ local: ONE }));
    await shows('button.row', 'local');
    assert.equal(await busy.count(), 0);

    await openUrl(page, `${origin}/slow?token=SECRET`);
    await page.click(row('local'));
    await shows('#heat-title', 'local first 1');
    release();
    await shows('button.row', 'remote');
    assert.ok(await page.isHidden('#preview'));

    isGone = true;
    await page.click(row('remote'));
    await shows('#file-error', /Cannot show remote of slow: .*404.*try again/);
    assert.equal(await busy.count(), 0);
    assert.doesNotMatch(await page.innerText('#files'), /reading|SECRET/i);
  },
  { logs: /status of 404/ },
);

playgroundTest('what cannot be opened is named, with what to do', async ({ t, page, shows }) => {
  const bytes = encodeNpy(ONE);
  const origin = await listen(t, (request, response) => sendRange(request, response, bytes, CORS));
  await openUrl(page, `${origin.replace('http://', '')}/one.npy`);
  await shows('#file-name', 'one.npy');
  await openUrl(page, '/home/me/model.safetensors');
  await shows('#file-error', 'URL: this is no web address. Start it with https://');

  await page.setInputFiles('#file-input', file('misnamed.safetensors', bytes));
  await shows('#file-format', 'NumPy .npy');
  for (const bad of [
    file('photo.bin', fileAt(ROCKET).buffer),
    file('cut.gguf', 'GGUF\x03\0\0\0'),
    file('empty.pt', ''),
  ]) {
    await page.setInputFiles('#file-input', bad);
    await shows('#file-error', new RegExp(`^Cannot open ${bad.name}: .*Pick a whole`));
    await shows('#file-name', 'misnamed.safetensors');
  }
});

playgroundTest(
  "advice is for the page's user, not for a programmer",
  async ({ t, page, shows }) => {
    const origin = await listen(t, (request, response) => response.writeHead(401, CORS).end());
    await openUrl(page, `${origin}/gated.gguf`);
    await shows(
      '#file-error',
      'Cannot open gated.gguf: the server refused it (401). Sign in there',
    );

    const voids = npy("{'descr': '<V2', 'fortran_order': False, 'shape': (1,), }", [0, 0]);
    for (const [picked, message] of [
      [file('void.npy', voids), /stored as uint8x2, which this page cannot .* Choose another/],
      [fileAt(model('onnx')), /model.data.*Pick all the files of the model again/],
    ]) {
      await page.setInputFiles('#file-input', picked);
      await shows('#file-name', picked.name);
      await page.click('button.row');
      await shows('#file-error', message);
    }
  },
  { logs: /status of 401/ },
);

test('an address gets the scheme that it lacks', () => {
  for (const [text, url] of [
    [' example.org/m.gguf ', 'https://example.org/m.gguf'],
    ['localhost:8000/m.gguf', 'http://localhost:8000/m.gguf'],
    ['http://example.org/m.gguf?a=1', 'http://example.org/m.gguf?a=1'],
    ...['m.gguf', 'models/m.gguf', './m.gguf', '../m.gguf', 'C:\\m.gguf', 'file:///m'].map(
      (path) => [path],
    ),
  ]) {
    assert.equal(toUrl(text)?.href, url, text);
  }
});

playgroundTest('a GGUF file shows its encodings and metadata', async ({ page, shows }) => {
  await page.setInputFiles('#file-input', model('gguf'));
  await shows(row('blk.0.weight'), 'Q8_0[4, 64]272 B');
  await shows('#dtype-chart', 'Q8_0272 B');
  await page.click(row('blk.0.weight'));
  await shows('#heat-title', 'first 4×64, from -127 (blue is negative) to 121');
  await shows('#heat-facts', /stored asQ8_0, 272 B.*read asfloat32, 1.0 kB/);
  await page.fill('#search', 'q8');
  await shows('#match-count', '1 of 2');

  await shows('#file-metadata', 'tokens.seen9223372036854775809');
  assert.doesNotMatch(await page.textContent('#file-metadata'), /t98/);
  await page.click('summary:text("250 items")');
  await shows('#file-metadata', /t98Show more \(150 left\)/);
  for (const left of [150, 50]) await page.click(`text=Show more (${left} left)`);
  await shows('#file-metadata', 't248');
});

playgroundTest("every format's names and metadata stay text", async ({ page, shows }) => {
  for (const [extensions, format, details] of [
    [['gguf'], 'GGUF', { metadata: MARKUP + MARKUP }],
    [['pt'], 'PyTorch', { metadata: `note${MARKUP}` }],
    [['npz'], 'NumPy .npz, 1 skipped', { skipped: new RegExp(`labels${MARKUP}.+`) }],
    [
      ['data', 'onnx'],
      'ONNX',
      {
        inputs: 'xfloat32 [batch, ?, 2]',
        outputs: `y${MARKUP}float32 of any shape`,
        metadata: MARKUP + MARKUP,
      },
    ],
  ]) {
    await page.setInputFiles('#file-input', extensions.map(model));
    await shows('#file-format', format);
    await page.click(row(MARKUP));
    await shows('#heat-title', `${MARKUP} first ${format === 'GGUF' ? 2 : '2×3, from 0 to 5'}`);
    for (const [id, text] of Object.entries(details)) await shows(`#file-${id}`, text);
    assert.equal(await page.locator('img').count(), 0);
  }
});
