import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { missedPose } from '../../js/image/decode/orientation.js';
import { preprocess, preprocessFrom, readFrames, readPixels } from '../../js/image/index.js';
import { memoryStats, scope, Tensor } from '../../js/index.js';
import { cases, coded, fixture, ROOT, scratchFolder } from '../support/common.js';
import { RED_BMP } from '../support/pixels.js';
import { seeded } from '../support/random.js';

const FILES = cases('decoding').map(({ file, rgba, ...rest }) => ({
  ...rest,
  file: Buffer.from(file, 'base64'),
  rgba: [...Buffer.from(rgba, 'base64')],
}));
const named = (wanted) => FILES.find(({ name }) => name === wanted);
const TURNED = fixture('media/orient6.jpg');
const BYTES = { dtype: 'uint8', layout: 'NHWC' };

/** As docs/decoding.md has them. The greys are 100, 1000 and 40000 of 65535. */
const UNLIKE_PILLOW = {
  'grey16.png': [0, 0, 0, 255, 3, 3, 3, 255, 156, 156, 156, 255],
  'palette-transparent.gif': [0, 0, 0, 0, 0, 128, 0, 255],
};

function consume(tensor) {
  const values = [...tensor.data];
  tensor.dispose();
  return values;
}

test('sharp reads each kind of file as Pillow does', async () => {
  for (const { name, file, width, height, rgba } of FILES) {
    const data = Uint8ClampedArray.from(UNLIKE_PILLOW[name] ?? rgba);
    assert.deepEqual(await readPixels(file, { sharp }), { data, width, height }, name);
    for (const options of [BYTES, { ...BYTES, background: [10, 200, 90] }]) {
      assert.deepEqual(
        consume(await preprocessFrom(file, { ...options, sharp })),
        consume(preprocess({ data, width, height }, options)),
        name,
      );
    }
  }
});

test('a path, a file URL, any buffer and a Blob give the same pixels, alone or in a batch', async () => {
  const { file, rgba } = named('orient6.jpg');
  const padded = Uint8Array.from([7, ...file, 7]);
  const sources = [
    TURNED,
    pathToFileURL(TURNED),
    file,
    Uint8Array.from(file).buffer,
    new DataView(padded.buffer, 1, file.length),
    new Blob([file]),
    new File([file], 'photo.jpg'),
  ];
  for (const source of sources) {
    assert.deepEqual([...(await readPixels(source, { sharp })).data], rgba);
  }
  const pixels = { data: Uint8Array.from(rgba), width: 16, height: 24 };
  const batch = await preprocessFrom([...sources, pixels], { ...BYTES, sharp });
  const rgb = rgba.filter((_, i) => i % 4 < 3);
  assert.deepEqual(batch.shape, [8, 24, 16, 3]);
  assert.deepEqual(consume(batch), Array(8).fill(rgb).flat());
});

test('a file that is rewritten gives its new pixels', async (t) => {
  const path = join(scratchFolder(t), 'snapshot [1].webp');
  for (const { file, rgba } of [named('orient6.webp'), named('lossless.webp')]) {
    writeFileSync(path, file);
    assert.deepEqual([...(await readPixels(path, { sharp })).data], rgba);
  }
});

test('what cannot be decoded is refused by its cause, and nothing leaks', async () => {
  const { liveBytes } = memoryStats();
  const cut = readFileSync(join(ROOT, 'examples/photos/rocket.jpg')).subarray(0, 30000);
  for (const [code, message, source, options = { sharp }] of [
    ['DLW_IO', /'missing.png'.*ENOENT/, 'missing.png'],
    ['DLW_IO', /EISDIR/, ROOT],
    ['DLW_FORMAT', /'notes.txt'.*unsupported/, new File(['text'], 'notes.txt')],
    ['DLW_FORMAT', /unsupported/, Buffer.from(RED_BMP, 'base64')],
    ['DLW_FORMAT', /empty/, new Uint8Array(0)],
    ['DLW_FORMAT', /premature end/, cut],
    ['DLW_INVALID', /a path, a buffer or a Blob, not 42/, 42],
    ['DLW_INVALID', /not null/, null],
    ['DLW_INVALID', /default export/, TURNED, { sharp: { default: sharp } }],
    ['DLW_INVALID', /options must be/, TURNED, sharp],
    ['DLW_INVALID', /unknown key 'shrap'.*sharp/, TURNED, { shrap: sharp }],
    ['DLW_UNSUPPORTED', /\{sharp\}/, TURNED, {}],
  ]) {
    await assert.rejects(readPixels(source, options), coded(code, message));
    await assert.rejects(preprocessFrom(source, options), coded(code, message));
  }
  await assert.rejects(preprocessFrom([TURNED, cut, 'missing'], { sharp }), coded('DLW_FORMAT'));
  await assert.rejects(preprocessFrom([]), coded('DLW_INVALID', /no images/));
  assert.equal(memoryStats().liveBytes, liveBytes);
});

test('a damaged file gives whole pixels or DLW_FORMAT', async () => {
  const { below, pick } = seeded(1);
  for (let round = 0; round < 150; round++) {
    const { name, file } = pick(FILES);
    const damaged = Buffer.from(file.subarray(0, round % 3 ? file.length : below(file.length)));
    damaged[below(damaged.length)] ^= 1 << below(8);
    await readPixels(damaged, { sharp }).then(
      ({ data, width, height }) => assert.equal(data.length, 4 * width * height, name),
      (error) => assert.equal(error.code, 'DLW_FORMAT', name),
    );
  }
});

test("any damage to the EXIF after a PNG's pixels leaves the image turned or not, but whole", async () => {
  const { file } = named('late-exif.png');
  const metadata = { format: 'png' };
  assert.deepEqual(missedPose(file, metadata), { rotation: 90, flip: false });
  for (let at = file.indexOf('eXIf') - 4; at < file.length; at++) {
    for (const damaged of [file.subarray(0, at), file.with(at, 0), file.with(at, 255)]) {
      assert.ok([90, undefined].includes(missedPose(damaged, metadata)?.rotation));
    }
  }
  assert.equal((await readPixels(file.subarray(0, -4), { sharp })).height, 24);
});

test('readFrames says that it needs a page', async () => {
  await assert.rejects(readFrames(new Blob([]), [0]).next(), coded('DLW_UNSUPPORTED', /page/));
  await assert.rejects(readFrames('clip.mp4', [0]).next(), coded('DLW_INVALID', /Blob/));
  await assert.rejects(readFrames(new Blob([]), [NaN]).next(), coded('DLW_INVALID', /NaN/));
});

test('a runtime whose canvas has no 2D context, as Deno, is told so', async (t) => {
  globalThis.OffscreenCanvas = class {
    getContext = () => null;
  };
  t.after(() => delete globalThis.OffscreenCanvas);
  await assert.rejects(readPixels(new Blob([])), coded('DLW_UNSUPPORTED', /sharp/));
});

test('the result belongs to no scope, and Pixels are read before the call returns', async () => {
  const data = Uint8Array.of(1, 2, 3);
  const pending = scope(() => [
    preprocessFrom({ data, width: 1, height: 1 }, BYTES),
    preprocessFrom(Tensor.from([[[4, 5, 6]]], 'uint8'), BYTES),
    preprocessFrom(fixture('media/cmyk-cyan.jpg'), {
      ...BYTES,
      crop: { width: 1, height: 1 },
      sharp,
    }),
  ]);
  data.fill(0);
  assert.deepEqual((await Promise.all(pending)).flatMap(consume), [1, 2, 3, 4, 5, 6, 0, 255, 255]);
});

test('overlapping calls may share one options object that changes between them', async () => {
  const options = { crop: { width: 1, height: 1 }, sharp };
  const pending = [1, 2, 3].map((width) => {
    options.crop.width = width;
    return preprocessFrom(TURNED, options);
  });
  assert.deepEqual(
    (await Promise.all(pending)).map((tensor) => consume(tensor).length),
    [3, 6, 9],
  );
});
