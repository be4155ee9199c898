/** The playground's panel for checkpoints says just what it shows, and what it does not. */
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { cornerOf } from '../../examples/playground/files/corner.js';
import { shortest } from '../../examples/playground/files/numbers.js';
import { encodeNpy, encodeSafetensors } from '../../js/files/index.js';
import { Tensor } from '../../js/index.js';
import { checkpoint, CORS, model, named, ONE, openUrl, row } from '../support/checkpoints.js';
import { range, scratchFolder } from '../support/common.js';
import { file, fileAt, panelTest } from '../support/playground.js';
import { savedPath } from '../support/saved.js';
import { listen, sendRange } from '../support/server.js';

const playgroundTest = panelTest('files');

playgroundTest('the heading names what is shown, and a note the rest', async ({ page, shows }) => {
  const shards = ['a', 'b'].map((name) => checkpoint(named([name]), `${name}.safetensors`));
  const weight_map = { a: 'a.safetensors', b: 'b.safetensors' };
  const index = file('model.safetensors.index.json', JSON.stringify({ weight_map }));
  const onnx = ['data', 'onnx'].map((extension) => fileAt(model(extension)));
  const arrays = ['mean.npy', 'std.npy'].map((name) => file(name, encodeNpy(ONE)));
  for (const [files, heading, note] of [
    [[shards[0], ...onnx], 'model.onnx and 1 more file ONNX', 'Left out: a.safetensors.'],
    [
      [
        file('config.json', '{}'),
        checkpoint({ lora: ONE }, 'adapter.safetensors'),
        ...shards,
        index,
      ],
      'model.safetensors.index.json and 2 more files safetensors',
      'Left out: adapter.safetensors, config.json.',
    ],
    [[fileAt(model('pt')), shards[0]], 'a.safetensors safetensors', 'Left out: model.pt.'],
    [arrays, 'mean.npy and 1 more file NumPy .npy', /^$/],
  ]) {
    await page.setInputFiles('#file-input', files);
    await shows('#listing h3', new RegExp(`^${heading}$`));
    assert.match(await page.textContent('#file-notes'), new RegExp(note));
  }
});

playgroundTest('tied weights are counted once', async ({ page, shows }) => {
  await page.setInputFiles('#file-input', savedPath('quantized.pt'));
  await page.click(row('tied'));
  await shows(row('tied'), /tied$/);
  await shows('#heat-facts', 'the same bytes asrows');
  // Its 14 tensors have 957 bytes, and `tied` would add 120.
  await shows('#match-count', '15 of 15 tensors, 957 B, with tied weights counted once');
  await shows('#dtype-chart', 'qint8577 B');
  await page.fill('#search', 'tied');
  await shows('#match-count', /^1 of .*, 120 B$/);
});

playgroundTest('a folder opens, whether dropped or picked', async ({ t, page, shows }) => {
  const folder = join(scratchFolder(t), 'net');
  const weights = encodeSafetensors({ w: ONE });
  for (const [path, contents] of Object.entries({
    'README.md': 'A model',
    '.git/lfs/objects/ab12': weights,
    'weights/model.safetensors': weights,
  })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  await page.setInputFiles('#folder-input', folder);
  await shows('#listing h3', /^model.safetensors safetensors$/);
  await shows('#file-notes', 'Left out: README.md.');

  // Each model finds the data that lies beside it.
  for (const extension of ['onnx', 'data']) {
    cpSync(model(extension), join(folder, `onnx/model.${extension}`));
  }
  writeFileSync(join(folder, 'model.data'), '');
  const { x, y } = await page.locator('#file-drop').boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: x + 20, y: y + 20, data });
  }
  await shows('#listing h3', /^model.onnx and 1 more file ONNX$/);
  await page.click('button.row');
  await shows('#heat-title', 'from 0 to 5');
});

playgroundTest(
  'a file stays open when the next fails, and its error goes with it',
  async ({ t, page, shows }) => {
    const bytes = encodeSafetensors({ next: ONE });
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const origin = await listen(t, async (request, response) => {
      if (request.url === '/missing') return response.writeHead(404, CORS).end();
      await held;
      sendRange(request, response, bytes, CORS);
    });
    await page.setInputFiles('#file-input', checkpoint({ kept: ONE }));
    await shows('button.row', 'kept');
    await openUrl(page, `${origin}/missing`);
    await shows('#file-error', /Cannot open missing: .*404/);
    await page.click(row('kept'));
    await shows('#heat-title', 'kept first 1');

    await page.setInputFiles('#file-input', model('onnx'));
    await shows('#file-name', 'model.onnx');
    await openUrl(page, `${origin}/slow`);
    await page.click('button.row');
    await shows('#file-error', 'of model.onnx');
    release();
    await shows('button.row', 'next');
    assert.equal(await page.textContent('#file-error'), '');
  },
  { logs: /status of 404/ },
);

playgroundTest(
  'an ONNX model without its data says so',
  async ({ t, page, shows, liveBytes }) => {
    await page.setInputFiles('#file-input', model('onnx'));
    await shows('#file-format', 'ONNX, without its data');
    await shows('#file-notes', /values are missing: .*model.data.*Pick all the files/);

    const origin = await listen(t, (request, response) => {
      if (request.url === '/alone/model.data') return response.writeHead(404, CORS).end();
      sendRange(request, response, fileAt(model(request.url.split('.')[1])).buffer, CORS);
    });
    await openUrl(page, `${origin}/whole/model.onnx`);
    await shows('#file-format', /^ONNX$/);
    await openUrl(page, `${origin}/alone/model.onnx`);
    await shows('#file-notes', /values are missing: .*model.data.*404/);
    assert.equal(await liveBytes(), 0);
  },
  { logs: /status of 404/ },
);

playgroundTest('among 35 layers, the embedding has a bar of its own', async ({ page, shows }) => {
  const layers = named(range(35).map((i) => `layers.${i}.weight`));
  await page.setInputFiles(
    '#file-input',
    checkpoint({ 'embed.weight': Tensor.zeros([99]), ...layers }),
  );
  await shows(
    '#layer-chart',
    /^embed396 Blayers.04 B.*layers.284 BAnd 6 more groups.*: 24 B in all/,
  );
});

test('a map is no sliver where the tensor has more to show', () => {
  for (const [shape, sizes, rows, columns] of [
    [[224, 224, 3], [224, 224, 1], 224, 224],
    [[8, 480, 640, 4], [1, 256, 256, 1], 256, 256],
    [[128, 512, 1, 1], [64, 256, 1, 1], 64, 256],
    [[512, 512, 3, 3], [64, 28, 3, 3], 64, 252],
    [[64, 3, 7, 7], [64, 3, 7, 7], 64, 147],
    [[1, 3, 224, 224], [1, 1, 64, 224], 64, 224],
    [[1, 1000, 3], [1, 64, 3], 64, 3],
    [[], [], 1, 1],
  ]) {
    const corner = cornerOf(shape);
    assert.deepEqual([corner.sizes, corner.rows, corner.columns], [sizes, rows, columns]);
  }
});

test('a number is written as NumPy writes it in its own dtype', () => {
  for (const text of ['0.00001', '1e-7', '0.1', '1000.2', '1e+30', '3.4028235e+38', 'NaN']) {
    assert.equal(shortest(Math.fround(Number(text))), text);
  }
  for (const value of [0.1 + 0.2, 2 ** 40, 1e-300]) assert.equal(shortest(value), String(value));
});

playgroundTest('maps and numbers show what tells values apart', async ({ page, shows }) => {
  const picture = Tensor.full([224, 224, 3], 9);
  picture.slice(null, null, 0).fill(1).slice(-1, -1).fill(2);
  const tensors = {
    picture,
    pointwise: Tensor.zeros([128, 512, 1, 1]),
    close: Tensor.from([1000.2, 1000.4]),
  };
  await page.setInputFiles('#file-input', checkpoint(tensors));
  for (const [name, title] of [
    ['picture', 'first 224×224 at index 0 of the last axis, from 1 to 2'],
    ['pointwise', 'first 64×256'],
    ['close', 'from 1000.2 to 1000.4'],
  ]) {
    await page.click(row(name));
    await shows('#heat-title', title);
  }
  const colours = await page.$$eval('#heat-legend i', (all) => all.map((i) => i.style.background));
  assert.equal(new Set(colours).size, 2);

  // GGUF version 3, with no tensors and one float32, `eps`.
  const gguf = Buffer.alloc(64);
  gguf.write('GGUF\x03');
  gguf.write('\x01\0\0\0\0\0\0\0\x03\0\0\0\0\0\0\0eps\x06', 16);
  gguf.writeFloatLE(1e-5, 39);
  await page.setInputFiles('#file-input', file('eps.gguf', gguf));
  await shows('#file-metadata dd', /^0.00001$/);
});

playgroundTest(
  'on a phone, the focus stays in sight when a row is chosen, and after Cancel',
  async ({ t, page, shows, inSight, fitsAndIsNamed }) => {
    await page.click('#sample-file');
    await page.click(row('embed.weight'));
    await shows('#heat-title', 'embed.weight first');
    await inSight(`${row('embed.weight')}:focus`);
    await inSight('#heat-map');
    for (const key of ['End', 'Enter']) await page.keyboard.press(key);
    await shows('#heat-title', 'layers.5.norm.weight first');
    await inSight(`${row('layers.5.norm.weight')}:focus`);
    await fitsAndIsNamed();

    await openUrl(page, `${await listen(t, () => {})}/hangs`);
    await page.getByRole('button', { name: 'Cancel' }).press('Enter');
    await inSight('#url-form :focus');
    await shows('#file-name', 'sample.safetensors');
  },
  { viewport: { width: 320, height: 568 } },
);

for (const width of [390, 820]) {
  playgroundTest(
    `at ${width} px, long names keep their ends in sight`,
    async ({ page, inSight, fitsAndIsNamed }) => {
      const names = ['q', 'k'].map((end) => `model.${'vision_tower.'.repeat(12)}attention.${end}`);
      const bytes = encodeSafetensors(named(names), { [names[0]]: 'x'.repeat(150) });
      const long = 'long'.repeat(50);
      await page.setInputFiles('#file-input', [file(`${long}.safetensors`, bytes), file(long, '')]);
      await page.click('button.row >> nth=0');
      await inSight('#heat-map');
      const ends = await page.$$eval('button.row .name', (cells) =>
        cells.map((cell) => {
          const [box, end] = [cell, cell.lastChild].map((node) => node.getBoundingClientRect());
          return box.width > 250 && end.right < box.right + 1 && cell.lastChild.textContent.at(-1);
        }),
      );
      assert.deepEqual(ends, ['k', 'q']);
      await fitsAndIsNamed();
    },
    { viewport: { width, height: 700 } },
  );
}

playgroundTest('the last "Show more" hands the focus on', async ({ page, shows }) => {
  await page.setInputFiles('#file-input', model('gguf'));
  await page.press('summary:text("250 items")', 'Enter');
  await page.press('text=Show more (150 left)', 'Enter');
  await page.keyboard.press('Enter');
  await shows(':focus', /^200t199$/);
});
