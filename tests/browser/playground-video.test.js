/** The playground's panel for a camera or a video. */
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { rareCodecOf } from '../../examples/playground/live/codecs.js';
import { fixture } from '../support/common.js';
import { file, panelTest } from '../support/playground.js';

const playgroundTest = panelTest('live');
const PORTRAIT = readFileSync(fixture('media/portrait.mp4'));
/** It claims a codec that its frames are not in, so no browser plays it. */
const HEVC = Buffer.from(PORTRAIT.toString('latin1').replace('vp09', 'hvc1'), 'latin1');

playgroundTest(
  'a camera runs until it is stopped or replaced',
  async ({ page, shows }) => {
    const track = () => page.evaluateHandle('window["live-video"].srcObject.getTracks()[0]');
    await page.click('#camera');
    await shows('#live-facts', /\d ms.*frames([3-9]|\d\d).*1280×720.*\[1, 3, 640, 640\]/);
    await page.selectOption('[name=recipe]', 'CLIP');
    await shows('#live-facts', '[1, 3, 224, 224]');
    await shows('#live-code', '...CLIP');
    const first = await track();
    await page.click('#live-stop');
    await shows('#live-hint', 'Start the camera');
    assert.equal(await first.evaluate(({ readyState }) => readyState), 'ended');

    await page.click('#camera');
    await shows('#live-facts', 'the camera');
    const second = await track();
    await page.setInputFiles('#video-input', fixture('media/portrait.mp4'));
    await shows('#live-facts', 'portrait.mp4, 32×48');
    assert.equal(await second.evaluate(({ readyState }) => readyState), 'ended');
    assert.equal(await page.textContent('#live-error'), '');
  },
  { permissions: ['camera'] },
);

playgroundTest('a refused camera and a damaged video say so', async ({ page, shows, drop }) => {
  await page.click('#camera');
  await shows('#live-error', 'The camera was refused. Allow it');
  await drop('#live', file('holiday.mp4', 'not a video'));
  await shows('#live-error', 'cannot play a video in holiday.mp4: it is damaged');
  assert.equal(await page.locator('#live .busy:visible, #live-result:visible').count(), 0);
});

playgroundTest('a file that has no picture here gets its cause', async ({ page, shows, drop }) => {
  await page.setInputFiles('#video-input', fixture('media/sound-only.webm'));
  await shows('#live-error', /^sound-only.webm has sound, but no picture .* Sound panel/);
  await drop('#live', file('phone.mov', HEVC));
  await shows('#live-error', /^phone.mov is in HEVC \(H.265\), which this browser cannot play/);
  await drop('#live', file('song.mp3', 'ID3'));
  await shows('#live .notice', 'song.mp3 is a sound file. Open it in the Sound panel.');
});

test('a codec is named only from a whole description', async () => {
  assert.equal(await rareCodecOf(new Blob([PORTRAIT])), undefined);
  for (let at = 0; at < HEVC.length; at += 3) {
    for (const bytes of [HEVC.subarray(0, at), Uint8Array.from(HEVC).fill(at % 2, at, at + 4)]) {
      assert.ok([undefined, 'HEVC (H.265)'].includes(await rareCodecOf(new Blob([bytes]))));
    }
  }
});

playgroundTest(
  'the camera stops with its panel, or with its permission',
  async ({ page, shows, visit }) => {
    await page.click('#camera');
    await shows('#live-facts', 'the camera');
    const track = await page.evaluateHandle('window["live-video"].srcObject.getTracks()[0]');
    await visit('views');
    assert.equal(await track.evaluate(({ readyState }) => readyState), 'ended');

    await visit('live');
    await page.click('#camera');
    await shows('#live-facts', 'the camera');
    await page.focus('#live-stop');
    await page.context().clearPermissions();
    await shows('#live-error', /^The camera has stopped: .* permission was withdrawn/);
    assert.equal(await page.isVisible('#live-result'), false);
    assert.equal(await page.evaluate(() => document.activeElement.id), 'camera');
  },
  { permissions: ['camera'] },
);

playgroundTest(
  'the code gives the frame shown, and ends with its file',
  async ({ page, shows, pictures, runModule }) => {
    await page.setInputFiles('#video-input', fixture('media/portrait.mp4'));
    await shows('#live-facts', 'portrait.mp4');
    const [shown] = await pictures('#live-picture'); // all of this file's frames are alike
    const code = await page.textContent('#live-code');
    const before = `import { toPixels } from 'dlpack-wasm/image';
    const video = Object.assign(document.createElement('video'), { muted: true });
    video.src = document.querySelector('#live-video').src;
    await video.play();
    let seen;`;
    assert.equal(await runModule(`${before}\n${code}\nexport default video.ended;`), true);

    const model = code.replace('// Run your model here.', 'seen = toPixels(input, options).data;');
    const hash = "export default [...new Uint8Array(await crypto.subtle.digest('SHA-256', seen))];";
    const found = await runModule(`${before}\n${model}\n${hash}`);
    assert.deepEqual(Buffer.from(found), createHash('sha256').update(shown.data).digest());
  },
);
