import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import sharp from 'sharp';
import { staticFiles } from '../../examples/playground/static-files.js';
import { NEEDS_CHROMIUM, openPage } from '../support/browser.js';
import { scratchFolder } from '../support/common.js';
import { MARKED_ROWS, writeHugeFile } from '../support/files.js';
import { listen, sendRange } from '../support/server.js';

async function emptyPage(t) {
  const origin = await listen(t, staticFiles(['js/', 'tests/']));
  return openPage(t, `${origin}/tests/browser/pages/`);
}

test(
  'a PNG and an EXIF-rotated JPEG go from Blob to Tensor to a model',
  NEEDS_CHROMIUM,
  async (t) => {
    // [[1, 2, 3], [4, 5, 6]] times 40, in blocks that JPEG keeps exactly.
    const blocks = () =>
      sharp(Buffer.from([1, 2, 3, 4, 5, 6].map((x) => 40 * x)), {
        raw: { width: 3, height: 2, channels: 1 },
      }).resize(48, 32, { kernel: 'nearest' });
    const files = [
      await blocks().png().toBuffer(),
      await blocks().withMetadata({ orientation: 6 }).jpeg({ quality: 100 }).toBuffer(),
    ];
    const page = await emptyPage(t);
    const outputs = await page.evaluate(
      async (images) => {
        const ort = await import('/tests/node_modules/onnxruntime-web/dist/ort.wasm.min.mjs');
        const { preprocess, readPixels } = await import('/js/image/index.js');
        const { fromOnnx, toOnnx } = await import('/js/interop/index.js');
        const load = (name) => ort.InferenceSession.create(`/tests/fixtures/models/${name}.onnx`);
        const [negate, transpose] = [await load('negate-float32'), await load('transpose-float16')];
        const results = [];
        for (const bytes of images) {
          const pixels = await readPixels(new Blob([new Uint8Array(bytes)]));
          const resize = { width: pixels.width / 16, height: pixels.height / 16 };
          const input = preprocess(pixels, {
            resize,
            filter: 'box',
            color: 'L',
            scale: 1,
            std: 40,
          });
          const negated = fromOnnx((await negate.run({ x: toOnnx(input, ort) })).y).slice(0, 0);
          // Here float16 comes back as a Float16Array.
          results.push(
            fromOnnx(
              (await transpose.run({ x: toOnnx(negated.transpose().to('float16'), ort) })).y,
            ).toArray(),
          );
        }
        return results;
      },
      files.map((file) => [...file]),
    );
    assert.deepEqual(outputs, [
      [
        [-1, -2, -3],
        [-4, -5, -6],
      ],
      [
        [-4, -1],
        [-5, -2],
        [-6, -3],
      ],
    ]);
  },
);

test('readPixels reads every pixel of every kind of source', NEEDS_CHROMIUM, async (t) => {
  const page = await emptyPage(t);
  const { results, errors } = await page.evaluate(async () => {
    const { readPixels } = await import('/js/image/index.js');
    const canvas = Object.assign(document.createElement('canvas'), { width: 301, height: 151 });
    const paint = () =>
      Object.assign(canvas.getContext('2d'), { fillStyle: 'rgb(10 20 30)' }).fillRect(
        0,
        0,
        301,
        151,
      );
    const video = Object.assign(document.createElement('video'), {
      muted: true,
      srcObject: canvas.captureStream(),
    });
    const painting = setInterval(paint, 10);
    await video.play();
    clearInterval(painting);
    const image = Object.assign(new Image(7, 7), { src: canvas.toDataURL() });
    const sources = [
      image,
      canvas,
      video,
      await createImageBitmap(canvas),
      new VideoFrame(canvas, { timestamp: 0 }),
    ];
    const read = await Promise.all(sources.map(readPixels));
    return {
      results: read.map(({ data, width, height }) => [width, height, ...data.slice(-4)]),
      errors: await Promise.all(
        [new Blob(['text']), 'photo.png', document.createElement('video')].map((source) =>
          readPixels(source).catch((error) => error.code),
        ),
      ),
    };
  });
  assert.deepEqual(results, Array(5).fill([301, 151, 10, 20, 30, 255]));
  assert.deepEqual(errors, ['DLW_FORMAT', 'DLW_INVALID', 'DLW_INVALID']);
});

test(
  'rows past 4 GiB of a 20 GB file are read from a File, and across origins',
  NEEDS_CHROMIUM,
  async (t) => {
    const path = join(scratchFolder(t), 'huge.safetensors');
    const huge = writeHugeFile(path);
    let sent = 0;
    // This origin exposes no headers, so the page cannot see Content-Range.
    const other = await listen(
      t,
      (request, response) =>
        (sent += sendRange(request, response, huge, { 'Access-Control-Allow-Origin': '*' })),
    );
    const page = await emptyPage(t);
    await page.evaluate(() =>
      document.body.append(Object.assign(document.createElement('input'), { type: 'file' })),
    );
    await page.setInputFiles('input', path);
    const { values, heapBytes, relative } = await page.evaluate(
      async ([url, rows]) => {
        const { memoryStats } = await import('/js/index.js');
        const { openNpy, openSafetensors } = await import('/js/files/index.js');
        const found = [];
        for (const source of [url, document.querySelector('input').files[0]]) {
          const file = await openSafetensors(source);
          for (const row of rows) {
            found.push((await file.read('w', { rows: [row, row + 1] })).get(0, 0));
          }
        }
        const scalar = await (await openNpy('../../fixtures/files/scalar.npy')).read();
        return { values: found, heapBytes: memoryStats().heapBytes, relative: scalar.get() };
      },
      [other, MARKED_ROWS],
    );
    assert.deepEqual([values, relative], [[...MARKED_ROWS, ...MARKED_ROWS], 7.5]);
    assert.ok(sent < 1e6 && heapBytes < 1e8);
  },
);

test(
  'frames that are never disposed of do not fill the memory of a page',
  NEEDS_CHROMIUM,
  async (t) => {
    const heapBytes = await (
      await emptyPage(t)
    ).evaluate(async () => {
      const { memoryStats, Tensor } = await import('/js/index.js');
      for (let frame = 0; frame < 1000; frame++) {
        Tensor.full([1, 3, 640, 640], frame);
        await new Promise((resolve) => setTimeout(resolve));
      }
      return memoryStats().heapBytes;
    });
    assert.ok(heapBytes < 2 ** 29, `${heapBytes} bytes`);
  },
);
