// Files, images and canvases. What differs by engine here is the table in docs/decoding.md.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import sharp from 'sharp';
import { staticFiles } from '../../examples/playground/static-files.js';
import { cases } from '../support/common.js';
import { openEngine, testInEngines } from '../support/engines.js';
import { NEEDS_FIREFOX } from '../support/firefox.js';
import { assertPixels, RED_BMP } from '../support/pixels.js';
import { listen } from '../support/server.js';

const FILES = Object.fromEntries(
  cases('decoding')
    .filter(({ name }) => !/^(cmyk\.tiff|xmp.\.webp|xmp-beside-exif\.jpg)$/.test(name))
    .map(({ name, rgba, ...rest }) => [name, { ...rest, data: [...Buffer.from(rgba, 'base64')] }]),
);
const LOGO = FILES['white-under-transparent.png'];

const mapValues = (pixels, change) => ({ ...pixels, data: pixels.data.map(change) });
const blackenTransparent = (pixels) => mapValues(pixels, (x, i, all) => (all[i | 3] ? x : 0));

/** What an engine reads from a file, if that is not what Pillow does, and a tolerance. */
function expectation(name, engine) {
  const pillow = FILES[name];
  const isWebKit = engine === 'webkit';
  if (name === 'grey16.png') {
    return [mapValues(pillow, (x, i) => (i % 4 < 3 ? [100, 1000, 40000][i >> 2] / 257 : x)), 1];
  }
  if (name === 'palette-transparent.gif' || (isWebKit && name === 'lossless.webp')) {
    return [blackenTransparent(pillow), 0];
  }
  if (['orient6.webp', 'xmp.jpg', 'late-exif.png'].includes(name)) {
    const unturned = (_, i) => {
      const [x, y] = [(i >> 2) % 24, Math.floor((i >> 2) / 24)];
      return pillow.data[4 * (16 * x + 15 - y) + (i % 4)];
    };
    const hasProfile = isWebKit && name === 'late-exif.png';
    return [{ ...mapValues(pillow, unturned), width: 24, height: 16 }, hasProfile ? 30 : 0];
  }
  if (isWebKit && /^orient.\.png$/.test(name)) return [FILES['RGBA.png'], 0];
  if (isWebKit && name === 'profile.png') {
    return [mapValues(pillow, (x, i, all) => (i % 2 ? x : all[i ^ 2])), 1];
  }
  return [pillow, ['cmyk.jpg', '16-bit.png'].includes(name) ? 1 : 0];
}

async function flatPng(width, height) {
  const create = { width, height, channels: 3, background: '#c8c8c8' };
  const image = sharp({ create, limitInputPixels: false }).extractChannel(0);
  return (await image.png({ compressionLevel: 3 }).toBuffer()).toString('base64');
}

testInEngines('decoding', {
  async "a Blob or an image element gives Pillow's pixels"(evaluate, engine) {
    for (const [name, { file }] of Object.entries(FILES)) {
      const isPlayed = engine === 'webkit' && name === 'animated.gif';
      for (const asElement of isPlayed ? [false] : [false, true]) {
        const pixels = await evaluate(
          async (base64, isElement) => {
            const { read, toBlob, toImage } = await import('/tests/browser/pages/media.js');
            return read(isElement ? toImage(toBlob(base64)) : toBlob(base64));
          },
          file,
          asElement,
        );
        assertPixels(name, pixels, ...expectation(name, engine));
      }
    }
  },

  async 'BMP is read'(evaluate) {
    const pixels = await evaluate(async (base64) => {
      const { read, toBlob } = await import('/tests/browser/pages/media.js');
      return read(toBlob(base64));
    }, RED_BMP);
    assertPixels('the BMP', pixels, { data: [255, 0, 0, 255], width: 1, height: 1 });
  },

  async 'a worker decodes too'(evaluate, engine) {
    const photo = FILES['orient6.jpg'];
    const [turned, logo] = await evaluate(
      async (files) => {
        const { toBlob } = await import('/tests/browser/pages/media.js');
        const worker = new Worker('decode-worker.js', { type: 'module' });
        const results = [];
        for (const file of files) {
          worker.postMessage(toBlob(file));
          results.push((await new Promise((resolve) => (worker.onmessage = resolve))).data);
        }
        worker.terminate();
        return results;
      },
      [photo.file, LOGO.file],
    );
    assertPixels('the photo', turned, photo);
    if (engine === 'webkit') assert.deepEqual(logo.data.slice(0, 4), [0, 0, 0, 0]);
    else assertPixels('the logo', logo, LOGO);
  },

  async 'canvases, bitmaps, ImageData and SVG keep their translucent colours'(evaluate, engine) {
    const results = await evaluate(async () => {
      const { read, toCanvas, toImage } = await import('/tests/browser/pages/media.js');
      const fill = 'rgba(200, 100, 50, 0.4)';
      const canvas = toCanvas(1, 1, fill);
      const imageData = new ImageData(Uint8ClampedArray.of(200, 100, 50, 102), 1);
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><rect width="1" height="1" fill="${fill}"/></svg>`;
      return {
        canvas: await read(canvas),
        bitmap: await read(await createImageBitmap(canvas)),
        straight: await read(await createImageBitmap(imageData, { premultiplyAlpha: 'none' })),
        svg: await read(toImage(new Blob([svg], { type: 'image/svg+xml' }))),
        imageData: await read(imageData),
      };
    });
    if (engine === 'webkit') delete results.straight; // it misdraws them
    const expected = { data: [200, 100, 50, 102], width: 1, height: 1 };
    for (const [name, pixels] of Object.entries(results)) {
      assertPixels(name, pixels, expected, name === 'imageData' ? 0 : 2);
    }
  },

  async 'a canvas is captured when the call is made'(evaluate) {
    const reds = await evaluate(async () => {
      const { BYTES, consume, preprocessFrom, toCanvas } =
        await import('/tests/browser/pages/media.js');
      const canvas = toCanvas(1, 1, 'black');
      const pending = [10, 20, 30].map((red) => {
        Object.assign(canvas.getContext('2d'), { fillStyle: `rgb(${red} 0 0)` }).fillRect(
          0,
          0,
          1,
          1,
        );
        return preprocessFrom(canvas, BYTES);
      });
      return (await Promise.all(pending)).map((tensor) => consume(tensor)[0]);
    });
    assert.deepEqual(reds, [10, 20, 30]);
  },

  async 'a lazy image loads, on the page or off it, and stays lazy'(evaluate) {
    const results = await evaluate(async () => {
      const { readPixels } = await import('/tests/browser/pages/media.js');
      const images = [0, 1].map((i) =>
        Object.assign(new Image(), {
          loading: 'lazy',
          src: `/tests/fixtures/media/orient6.jpg?${i}`,
        }),
      );
      images[0].style = 'position: absolute; top: 100000px';
      document.body.append(images[0]);
      const read = await Promise.all([...images, ...images].map(readPixels));
      return [...read.map(({ width }) => width), ...images.map(({ loading }) => loading)];
    });
    assert.deepEqual(results, [16, 16, 16, 16, 'lazy', 'lazy']);
  },

  async 'what is no image is refused'(evaluate) {
    const errors = await evaluate(async () => {
      const { describeError, readPixels, toCanvas } = await import('/tests/browser/pages/media.js');
      const closed = await createImageBitmap(toCanvas(1, 1, 'red'));
      closed.close();
      const missing = Object.assign(new Image(), { src: '/missing.png' });
      const sources = [new File(['text'], 'notes.txt'), 'photo.png', null, new Image(), missing];
      const emptied = new ImageData(1, 1);
      structuredClone(emptied, { transfer: [emptied.data.buffer] });
      sources.push(closed, emptied, toCanvas(0, 0, 'red'));
      return Promise.all(sources.map((source) => readPixels(source).catch(describeError)));
    });
    assert.match(errors.shift(), /^DLW_FORMAT: .*'notes.txt'/);
    for (const error of errors) assert.match(error, /^DLW_INVALID: cannot read an image/);
  },

  async 'an image or a video that another origin does not share is DLW_IO'(evaluate, _, t) {
    const origin = await listen(t, staticFiles(['tests/fixtures/media/']));
    const errors = await evaluate(async (folder) => {
      const { describeError, readPixels } = await import('/tests/browser/pages/media.js');
      const image = Object.assign(new Image(), { src: `${folder}/orient6.jpg` });
      const video = Object.assign(document.createElement('video'), { preload: 'auto' });
      video.src = `${folder}/portrait.mp4`;
      await new Promise((resolve) => (video.onloadeddata = video.onerror = resolve));
      return Promise.all([image, video].map((source) => readPixels(source).catch(describeError)));
    }, `${origin}/tests/fixtures/media`);
    for (const error of errors) assert.match(error, /^DLW_IO: .*SecurityError/);
  },

  async 'an image past the limits of a canvas is an error, not zeros'(evaluate, engine) {
    const file = await (engine === 'webkit' ? flatPng(16500, 16500) : flatPng(70000, 2));
    const error = await evaluate(async (base64) => {
      const { describeError, readPixels, toBlob } = await import('/tests/browser/pages/media.js');
      return readPixels(toBlob(base64)).then(() => 'no error', describeError);
    }, file);
    assert.match(error, engine === 'firefox' ? /^DLW_FORMAT/ : /^DLW_IO: .*too large/);
  },
});

test(
  'Firefox that resists fingerprinting gives an error, not noise',
  { ...NEEDS_FIREFOX, timeout: 120000 },
  async (t) => {
    const evaluate = await openEngine(t, 'firefox', { 'privacy.resistFingerprinting': true });
    const errors = await evaluate(async (base64) => {
      const media = await import('/tests/browser/pages/media.js');
      const sources = [media.toBlob(base64), await media.loadVideo('portrait.mp4')];
      const calls = [media.readPixels, media.preprocessFrom];
      const pending = sources.flatMap((source) => calls.map((call) => call(source)));
      return Promise.all(pending.map((result) => result.catch(media.describeError)));
    }, FILES['orient6.jpg'].file);
    for (const error of errors) assert.match(error, /^DLW_IO: .*privacy setting/);
  },
);
