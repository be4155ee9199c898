/** The playground as a whole: its server, its shell, drops, the focus and the layout. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../support/common.js';
import { file, fileAt, playgroundTest, ROCKET, SERVE } from '../support/playground.js';

test('a port that is no port gets one line', () => {
  for (const port of ['abc', '70000', '-1', '80.5']) {
    const { status, stderr } = spawnSync(process.execPath, [SERVE, port], { encoding: 'utf8' });
    assert.equal(status, 1);
    assert.match(stderr, /^PORT must be a number from 0 to 65535, not ".+\n$/);
  }
});

test('the page imports the library by its public names alone', () => {
  const folder = dirname(SERVE);
  const html = readFileSync(join(folder, 'index.html'), 'utf8');
  const { imports } = JSON.parse(/"importmap">(.*?)</s.exec(html)[1]);
  const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  for (const [name, path] of Object.entries(imports)) {
    assert.equal(join(folder, path), join(ROOT, exports[name.replace('dlpack-wasm', '.')].default));
  }
  for (const path of readdirSync(folder, { recursive: true }).filter((p) => p.endsWith('.js'))) {
    assert.doesNotMatch(readFileSync(join(folder, path), 'utf8'), /\.\.\/js\//, path);
  }
});

playgroundTest('the server finds the page alone', async ({ page, origin, shows, inSight }) => {
  assert.equal((await fetch(`${origin}/js/%2e%2e/package.json`)).status, 404);
  await page.goto(`${origin}/examples/playground#files`);
  await shows('#files-title', /./);
  assert.equal(page.url(), `${origin}/examples/playground/#files`);
  await inSight('#files-title');
});

playgroundTest(
  'fields and results agree after Back',
  async ({ page, origin, shows }) => {
    await page.fill('[name=crop]', '100');
    await page.goto(`${origin}/examples/photos/rocket.jpg`);
    await page.goBack();
    await shows('#input-facts', 'shape');
    await shows('#input-facts', `[1, 3, ${await page.inputValue('[name=crop]')},`);
  },
  { logs: /status of 404/ },
); // the photo's page has no icon

const panelsOf = (page) => page.$$eval('nav a', (links) => links.map(({ hash }) => hash.slice(1)));

playgroundTest(
  'a panel loads when it is first shown, and keeps its state',
  async ({ page, shows, visit }) => {
    const loaded = () =>
      page.evaluate(() =>
        performance
          .getEntriesByType('resource')
          .map(({ name }) => name)
          .join(),
      );
    await shows('#input-facts', '224');
    await shows('header', 'pictures, sound, embeddings and model files');
    assert.doesNotMatch(await loaded(), /panels\/(?!preprocess)|js\/(audio|processors)\//);
    await page.fill('[name=crop]', '100');
    await visit('views');
    assert.match(await loaded(), /panels\/views.js/);
    assert.equal(await page.textContent('nav [aria-current=page]'), 'Views');
    assert.equal(await page.isVisible('#preprocess'), false);
    await page.goBack();
    await shows('#input-facts', '[1, 3, 100, 100]');

    await page.route('**/panels/live.js', (route) => route.abort());
    await visit('live');
    await shows('#live .error', /^This panel did not load: .* Reload the page/);
  },
  { logs: /ERR_FAILED/ },
);

playgroundTest('a drop in the wrong place changes nothing', async ({ page, shows, drop }) => {
  await shows('#input-facts', '224');
  const allowed = await page.$eval('header', (header) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([''], 'photo.png'));
    const options = { dataTransfer, bubbles: true, cancelable: true };
    return ['dragover', 'drop'].filter((type) =>
      header.dispatchEvent(new DragEvent(type, options)),
    );
  });
  assert.deepEqual(allowed, []);

  for (const [name, type, words] of [
    ['talk.WAV', '', 'a sound file. Open it in the Sound'],
    ['clip', 'video/mp4', 'a video. Open it in the Video'],
    ['model.gguf', '', 'a model file. Open it in the Files'],
    ['config.json', '', 'a config. Open it in the Processor'],
  ]) {
    await drop('#preprocess', file(name, '', type));
    await shows('#preprocess .notice', `${name} is ${words} panel.`);
  }
  await shows('#photo-name', 'chelsea.png');
  await drop('#preprocess', { ...fileAt(ROCKET), name: 'unnamed' });
  await shows('#photo-name', 'unnamed, 640×427');
  assert.equal(await page.textContent('#preprocess .notice'), '');
});

playgroundTest(
  'on a phone, the focus stays in view beside results and errors',
  async ({ page, shows, inSight, visit, settled }) => {
    await page.click('text=YOLO letterbox');
    await shows('#input-facts', '640');
    await inSight('#recipes :focus');
    await inSight('#pictures canvas');
    for (const [panel, field, text] of [
      ['preprocess', '[name=size]', '0'],
      ['processor', '[name=config]', 'x'.repeat(200)],
      ['views', '[name=slice]', 'x'.repeat(200)],
    ]) {
      await visit(panel);
      await page.fill(field, text);
      await settled();
      await inSight(`#${panel} .error`);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
  },
  { viewport: { width: 390, height: 700 } },
);

playgroundTest(
  'Cancel gives the focus back',
  async ({ page, shows }) => {
    await page.evaluate(() => {
      navigator.mediaDevices.getUserMedia = () => new Promise(() => {}); // a question not yet answered
    });
    await page.press('#camera', 'Enter');
    await shows('#live .busy', 'Starting the camera');
    await page.press('#live .busy button', 'Enter');
    assert.equal(await page.evaluate(() => document.activeElement.id), 'camera');
  },
  { panel: 'live' },
);

playgroundTest(
  'Tab reaches every control of every panel, and each has a name',
  async ({ page, settled }) => {
    for (const panel of await panelsOf(page)) {
      await page.press(`nav [href="#${panel}"]`, 'Enter');
      await page.waitForSelector(`#${panel}:not([inert])`);
      await settled();
      const tree = await page.locator('body').ariaSnapshot();
      assert.doesNotMatch(
        tree,
        /- (button|combobox|img|listbox|searchbox|slider|spinbutton|textbox)(?! ")/,
      );
      const waiting = await page.$$eval(
        `#${panel} :is(button, input, select, textarea):enabled`,
        (all) => {
          window.unreached = new Set(all.filter((control) => control.checkVisibility()));
          addEventListener('focusin', ({ target }) => window.unreached.delete(target));
          return window.unreached.size;
        },
      );
      assert.ok(waiting > 0);
      const left = () => page.evaluate(() => window.unreached.size);
      for (let presses = 0; presses < waiting + 20 && (await left()); presses++) {
        await page.keyboard.press('Tab');
      }
      assert.equal(await left(), 0, panel);
    }
  },
);

/** In the page: the texts on show whose contrast with their ground is under WCAG's 4.5. */
function faintTexts() {
  const numbersOf = (colour) => colour.match(/[\d.]+/g).map(Number);
  const luminance = (colour) => {
    const [r, g, b] = numbersOf(colour).map((level) => ((level / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const groundOf = (node) => {
    const { backgroundColor } = getComputedStyle(node);
    return numbersOf(backgroundColor)[3] === 0 ? groundOf(node.parentElement) : backgroundColor;
  };
  const hasText = (node) =>
    [...node.childNodes].some((child) => child instanceof Text && child.data.trim());
  return [...document.body.querySelectorAll(':not(:disabled)')]
    .filter((node) => node.checkVisibility() && hasText(node))
    .filter((node) => {
      const ratio = luminance(getComputedStyle(node).color) / luminance(groundOf(node));
      return Math.max(ratio, 1 / ratio) < 4.5;
    })
    .map((node) => node.textContent);
}

playgroundTest(
  'every panel fits from 320 px up, and is legible in both schemes',
  async ({ page, visit, settled }) => {
    for (const panel of await panelsOf(page)) {
      await visit(panel);
      await settled();
      for (const [width, colorScheme] of [
        [1240, 'dark'],
        [720, 'light'],
        [320, 'dark'],
      ]) {
        await page.setViewportSize({ width, height: 568 });
        await page.emulateMedia({ colorScheme });
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, panel);
        assert.deepEqual(await page.evaluate(faintTexts), [], `${panel}, ${colorScheme}`);
      }
    }
  },
);
