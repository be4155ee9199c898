/** The playground's main paths in Firefox. Nothing drives that, so the steps run in a page around it. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cases } from '../support/common.js';
import { openEngine } from '../support/engines.js';
import { NEEDS_FIREFOX } from '../support/firefox.js';

const RECORDED = cases('playground');
const PANELS = cases('playground_panels');
const FAKE_CAMERA = {
  'media.navigator.streams.fake': true,
  'media.navigator.permission.disabled': true,
};

/** In the page: opens the playground in a frame, and leaves tools for it in `window.tools`. */
async function openFrame() {
  const frame = Object.assign(document.createElement('iframe'), { width: 1200, height: 700 });
  frame.src = '/examples/playground/';
  await new Promise((resolve) => (document.body.appendChild(frame).onload = resolve));
  const page = frame.contentWindow;
  const find = (selector) => page.document.querySelector(selector);
  window.errors = [];
  page.addEventListener('error', ({ message }) => window.errors.push(message));
  page.addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));

  async function shows(selector, text) {
    for (const start = Date.now(); !find(selector)?.textContent.includes(text);) {
      const problem = find('section:not([hidden]) .error:not(:empty)')?.textContent;
      if (problem || Date.now() - start > 60000) {
        throw new Error(
          `${selector} has '${find(selector)?.textContent}', not '${text}'. ${problem}`,
        );
      }
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }
  window.tools = {
    shows,
    click: (selector) => find(selector).click(),
    panels: () => Array.from(page.document.querySelectorAll('nav a'), ({ hash }) => hash.slice(1)),
    async visit(panel) {
      find(`nav [href="#${panel}"]`).click();
      await shows(`#${panel}:not([inert], [hidden], :has([aria-busy=true])) h2`, '');
    },
    fill(selector, value) {
      find(selector).value = value;
      find(selector).dispatchEvent(new page.Event('input', { bubbles: true }));
    },
    async pick(selector, path) {
      const transfer = new page.DataTransfer();
      transfer.items.add(new page.File([await (await fetch(path)).blob()], path.split('/').at(-1)));
      find(selector).files = transfer.files;
      find(selector).dispatchEvent(new page.Event('change', { bubbles: true }));
    },
  };
}

test('the playground works in Firefox', { ...NEEDS_FIREFOX, timeout: 300000 }, async (t) => {
  const evaluate = await openEngine(t, 'firefox', FAKE_CAMERA);
  await evaluate(openFrame);
  const [shows, click, panels, visit, fill, pick] = [
    'shows',
    'click',
    'panels',
    'visit',
    'fill',
    'pick',
  ].map(
    (tool) =>
      (...args) =>
        evaluate((tool, args) => window.tools[tool](...args), tool, args),
  );

  await t.test('every panel loads', async () => {
    for (const panel of await panels()) await visit(panel);
  });
  await t.test("the resamplers differ as Python's do", async () => {
    await visit('resamplers');
    for (const { pair, percent } of RECORDED.filter(({ pair }) => pair)) {
      await shows('#differences', `${pair} ${percent}% of values differ`);
    }
  });
  await t.test('a config gives tensors', async () => {
    await visit('processor');
    await shows('#processor-pictures', '12 tiles');
    const { config, shapes } = RECORDED.find(({ config }) => config);
    await fill('[name=config]', JSON.stringify(config));
    await shows('#processor-facts', `[${shapes.pixel_values.join(', ')}]`);
  });
  await t.test('a photo becomes an input', async () => {
    await visit('preprocess');
    await pick('#photo-input', '/tests/fixtures/media/orient6.jpg');
    await shows('#input-remarks', 'exif_transpose');
    await fill('[name=crop]', '');
    await shows('#input-facts', '[1, 3, 384, 256]');
  });
  await t.test('a video and the camera play', async () => {
    await visit('live');
    await pick('#video-input', '/tests/fixtures/media/counter.webm');
    await shows('#live-facts', 'counter.webm');
    await click('#camera');
    await shows('#live-facts', 'the camera');
  });
  await t.test("the shapes are OpenCV's, and a part is straightened", async () => {
    await visit('shapes');
    const { areas, outlines } = PANELS.find(({ side }) => side === 'lighter');
    await shows('#shape-facts', `${areas.length}the largest${areas.at(-1)} pxoutlines${outlines}`);
    await shows('#straight-facts', `[${PANELS.find(({ corners }) => corners).shape.join(', ')}]`);
    await pick('#shape-input', '/examples/photos/rocket.jpg');
    await shows('#shape-facts', '[427, 640]');
    await shows('#straight-code', '[[128, 85], ');
  });
  // Firefox runs no AudioWorklet without a sound device, so its microphone is not tried.
  await t.test('a sound becomes an input', async () => {
    await visit('sound');
    await fill('[name=model]', 'Parakeet');
    const { shapes } = PANELS.find(({ model }) => model === 'Parakeet');
    await shows('#sound-facts', `[${shapes.input_features.join(', ')}]`);
    await pick('#sound-input', '/tests/fixtures/audio/speech.opus');
    await shows('#sound-waveform-caption', 'speech.opus');
  });
  await t.test('a view is sliced', async () => {
    await visit('views');
    await fill('[name=slice]', '..., -1');
    await shows('#view-facts', 'shape[3, 2]');
  });
  await t.test('a checkpoint is listed', async () => {
    await visit('files');
    await pick('#file-input', '/tests/fixtures/playground/model.gguf');
    await shows('#match-count', '2 of 2 tensors');
    await click('button.row:has([title="blk.0.weight"])');
    await shows('#heat-title', 'from -127 (blue is negative) to 121');
  });
  assert.deepEqual(await evaluate(() => window.errors), []);
});
