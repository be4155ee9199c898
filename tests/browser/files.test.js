import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { staticFiles } from '../../examples/playground/static-files.js';
import { NEEDS_CHROMIUM, openPage } from '../support/browser.js';
import { fixture, range, scratchFolder } from '../support/common.js';
import { field, HUGE_NPY_HEAD, MARKED_ROWS, safetensors, writeHugeFile } from '../support/files.js';
import { answer, dropAfter, startHub, TOKEN } from '../support/hub.js';
import { NEEDS_NGINX, startNginx } from '../support/nginx.js';
import { listen, sendRange } from '../support/server.js';

const FILE = safetensors({ w: field('I32', [2500], 0, 1e4) }, Int32Array.from(range(2500)));
const CORS = { 'Access-Control-Allow-Origin': '*' };

test('files in Chromium', NEEDS_CHROMIUM, async (t) => {
  const origin = await listen(t, staticFiles(['js/', 'tests/']));
  const page = await openPage(t, `${origin}/tests/browser/pages/`);
  await page.evaluate(async () => {
    globalThis.dlw = { ...(await import('/js/index.js')), ...(await import('/js/files/index.js')) };
    const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
    document.body.append(input);
  });
  const readLast = (url, options) =>
    page.evaluate(
      async (args) => (await (await globalThis.dlw.openTensors(...args)).read('w')).get(-1),
      [url, options],
    );

  await t.test('rows past 4 GiB come from a File and from nginx', NEEDS_NGINX, async (t) => {
    const folder = scratchFolder(t);
    writeHugeFile(join(folder, 'w'));
    writeHugeFile(join(folder, 'array'), HUGE_NPY_HEAD);
    const nginx = await startNginx(t, folder);
    for (const name of ['w', 'array']) {
      await page.setInputFiles('input', join(folder, name));
      const found = await page.evaluate(
        ([url, name, indices]) =>
          Promise.all(
            [url, document.querySelector('input').files[0]].map(async (source) => {
              let loaded;
              const onProgress = (report) => ({ loaded } = report);
              const file = await globalThis.dlw.openTensors(source, { onProgress });
              return [loaded, (await file.read(name, { indices })).slice(null, 0).toArray()];
            }),
          ),
        [`${nginx}/${name}`, name, MARKED_ROWS],
      );
      assert.deepEqual(found, Array(2).fill([65536, MARKED_ROWS]));
    }
  });

  await t.test("2,500 reads at once succeed, under an iframe's signal", async (t) => {
    const url = await listen(t, (request, response) => sendRange(request, response, FILE, CORS));
    const values = await page.evaluate(async (url) => {
      const { contentWindow } = document.body.appendChild(document.createElement('iframe'));
      const { signal } = new contentWindow.AbortController();
      const file = await globalThis.dlw.openTensors(url, { signal, retries: 0 });
      const read = async (_, i) => (await file.read('w', { slice: [i], signal })).get();
      return Promise.all(Array.from({ length: 2500 }, read));
    }, url);
    assert.deepEqual(values, range(2500));
  });

  await t.test('a token stays with the hub, and its troubles pass', async (t) => {
    const hub = await startHub(t, { model: FILE });
    hub.faults.push(answer(429, { 'Retry-After': 0 }), dropAfter(100));
    assert.equal(await readLast(`${hub.origin}/model`, { headers: TOKEN }), 2499);
    assert.ok(hub.stored.length > 2 && hub.stored.every((headers) => !headers.authorization));
    await assert.rejects(readLast(`${hub.origin}/model`), /401.*gated/);
  });

  await t.test('an index that another origin keeps gzipped opens', async (t) => {
    const packed = gzipSync(JSON.stringify({ weight_map: { w: 'model' } }).padEnd(1000));
    const url = await listen(t, (request, response) => {
      const headers = { ...CORS, 'Content-Encoding': 'gzip' };
      if (request.url === '/model') sendRange(request, response, FILE, CORS);
      else if (request.headers.range) sendRange(request, response, packed, headers);
      else response.writeHead(200, headers).end(packed);
    });
    assert.equal(await readLast(`${url}/index.json`), 2499);
  });

  await t.test("a FileList opens, and streams to a file of the browser's", async () => {
    const folder = fixture('odd-files/overlay');
    await page.setInputFiles(
      'input',
      readdirSync(folder).map((name) => join(folder, name)),
    );
    const values = await page.evaluate(async () => {
      const { createSafetensorsWriter, openTensors } = globalThis.dlw;
      const file = await openTensors(document.querySelector('input').files);
      const folder = await navigator.storage.getDirectory();
      const handle = await folder.getFileHandle('out', { create: true });
      const writer = await createSafetensorsWriter(await handle.createWritable(), file.tensors);
      for (const name of writer.names) await writer.write(name, await file.read(name));
      await writer.close();
      const copy = await openTensors(URL.createObjectURL(await handle.getFile()));
      return (await copy.read('b')).toArray();
    });
    assert.deepEqual(values, [3, 4]);
  });
});
