/** The playground's panel for regions, outlines and straightening. */
import assert from 'node:assert/strict';
import sharp from 'sharp';
import { cases } from '../support/common.js';
import { file, panelTest, ROCKET } from '../support/playground.js';
import { digest } from '../support/random.js';

const playgroundTest = panelTest('shapes');
const SAMPLE = 'shapes/desk.png';
const TIMED = /time[\d.]+ ms/;
const EXPECTED = cases('playground_panels');

/** The red levels of a canvas, row by row. */
async function redsOf(page, selector) {
  const text = await page.$eval(selector, (canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((_, i) => i % 4 === 0).join();
  });
  return Uint8Array.from(text.split(','));
}

async function assertCodeGivesPicture(page, runShown, source) {
  const reds = await redsOf(page, '#straight');
  const planes = await runShown('#straight-code', 'straight', source);
  assert.deepEqual(
    [planes.length, digest(planes.slice(0, reds.length))],
    [3 * reds.length, digest(reds)],
  );
}

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

playgroundTest(
  "the shapes shown are OpenCV's, and those of the code shown",
  async ({ page, shows, runShown }) => {
    for (const { level, side, mode, mask, areas, outlines, points } of EXPECTED.filter(
      (c) => c.mask,
    )) {
      await page.fill('[name=level]', String(level));
      await page.selectOption('[name=side]', side);
      await page.selectOption('[name=mode]', mode);
      const counts = `components${areas.length}the largest${areas.at(-1)} pxoutlines${outlines}time`;
      await shows('#shape-facts', `int32 [480, 640]${counts}`);
      assert.equal(digest((await redsOf(page, '#shape-mask')).map((red) => red / 255)), mask);
      const path = await page.getAttribute('#shape-outlines', 'd');
      assert.equal(digest(Int32Array.from(path.match(/\d+/g))), points);

      const labels = new Int32Array((await runShown('#shape-code', 'labels', SAMPLE)).buffer);
      const reds = await redsOf(page, '#shape-labels');
      const sizes = new Map();
      for (const [i, label] of labels.entries()) {
        const key = `${label} ${reds[i]}`; // a label with two colours would count twice
        if (label > 0) sizes.set(key, (sizes.get(key) ?? 0) + 1);
      }
      assert.deepEqual(
        [...sizes.values()].sort((a, b) => a - b),
        areas,
      );
    }
  },
);

playgroundTest(
  "corners move by pointer and by key, and the result is OpenCV's",
  async ({ page, shows, runShown, liveBytes }) => {
    const { shape, reds } = EXPECTED.find(({ corners }) => corners);
    await shows('#straight-facts', `uint8 [${shape.join(', ')}]`);
    const shown = await redsOf(page, '#straight');
    assert.ok(reds.every((red, i) => Math.abs(shown[55 * shape[3] + 10 * i] - red) <= 1));

    const corner = page.getByRole('button', { name: 'Top left corner' });
    for (const key of ['ArrowRight', 'Shift+ArrowUp']) await corner.press(key);
    await shows('#straight-code', '[[169, 108], [472, 74]');

    const [x, y] = await middleOf(corner);
    const scale = (await page.locator('#corner-stage').boundingBox()).width / 640;
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 69 * scale, y - 58 * scale);
    await shows('#straight-code', '[[100, 50], ');
    await page.mouse.move(1, y - 58 * scale);
    await page.mouse.up();
    await page.mouse.move(...(await middleOf(corner)).map((place) => place + 5));
    assert.equal(await corner.getAttribute('aria-label'), 'Top left corner, at 0, 50');
    await shows('#straight-facts', TIMED);
    assert.equal(await liveBytes(), 0);
    await assertCodeGivesPicture(page, runShown, SAMPLE);
  },
);

playgroundTest('crossed corners are named, and can be mended', async ({ page, shows }) => {
  const corner = page.getByRole('button', { name: 'Top left corner' });
  for (let i = 0; i < 25; i++) await corner.press('Shift+ArrowDown');
  await shows('#straight-error', 'the corners cross');
  assert.equal(await page.textContent(':focus'), '1');
  for (let i = 0; i < 10; i++) await page.keyboard.press('Shift+ArrowUp');
  await shows('#straight-code', '[[168, 268], ');
  assert.equal(await page.textContent('#straight-error'), '');
});

playgroundTest(
  'a large photo is shrunk, its clear parts are white, and the corners fit a shape',
  async ({ page, shows, runShown }) => {
    const black = { width: 800, height: 400, channels: 4, background: '#000' };
    const margins = { left: 200, top: 100, right: 1048, bottom: 524, background: '#0000' };
    const body = await sharp({ create: black }).extend(margins).png().toBuffer();
    await page.setInputFiles('#shape-input', file('logo.png', body));
    await shows('#shape-name', 'logo.png, shrunk to 1024×512');
    await page.selectOption('[name=side]', 'darker');
    await shows('#shape-facts', 'components1the largest80000 px');
    await page.click('#fit-corners');
    await shows('#straight-code', '[[100, 50], [499, 50], [499, 249], [100, 249]]');
    await page.route('**/logo.png', (route) => route.fulfill({ body }));
    await assertCodeGivesPicture(page, runShown, 'logo.png');
  },
);

playgroundTest('what cannot be done is said, and the photo stays', async ({ page, shows }) => {
  await page.setInputFiles('#shape-input', file('broken.png', 'no picture'));
  await shows('#shape-error', 'The browser cannot read an image in broken.png');
  await shows('#shape-name', 'desk.png');
  await page.press('[name=level]', 'End');
  await shows('#shape-facts', 'components0the largestnoneoutlines0');
  await page.click('#fit-corners');
  await shows('#shape-error', 'There is no shape to fit the corners to');
});

playgroundTest(
  'at 320 px, the panel fits and a finger moves a corner',
  async ({ page, shows, fitsAndIsNamed }) => {
    await page.setInputFiles('#shape-input', ROCKET);
    await shows('#shape-name', 'rocket.jpg, 640×427');
    const [x, y] = await middleOf(page.getByRole('button', { name: 'Bottom right corner' }));
    const session = await page.context().newCDPSession(page);
    for (const [type, touchPoints] of [
      ['touchStart', [{ x, y }]],
      ['touchMove', [{ x: 319, y: y + 60 }]],
      ['touchEnd', []],
    ]) {
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await shows('#straight-code', '[640, 427]');
    await fitsAndIsNamed();
  },
  { viewport: { width: 320, height: 568 }, hasTouch: true, colorScheme: 'dark' },
);
