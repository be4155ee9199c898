/** The playground's server and one Chromium, shared by the tests of a file. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';
import sharp from 'sharp';
import { openTensors } from '../../js/files/index.js';
import { readPixels } from '../../js/image/index.js';
import { NEEDS_CHROMIUM } from './browser.js';
import { ROOT } from './common.js';
import { CHROMIUM_OPTIONS } from './programs.js';

export const SERVE = join(ROOT, 'examples/playground/serve.js');
export const ROCKET = join(ROOT, 'examples/photos/rocket.jpg');
export const MARKUP = '<img src=x onerror=document.title=1>';

let started;

async function start() {
  const server = spawn(process.execPath, [SERVE, '0']);
  process.on('exit', () => server.kill());
  const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(await once(server.stdout, 'data'));
  // Without this flag, the fake camera is refused unless a test grants it.
  const args = CHROMIUM_OPTIONS.args.filter((arg) => arg !== '--use-fake-ui-for-media-stream');
  return { server, origin, browser: await chromium.launch({ ...CHROMIUM_OPTIONS, args }) };
}

after(async () => {
  const { server, browser } = (await started) ?? {};
  server?.kill();
  await browser?.close();
});

/** A file for `setInputFiles` and `drop`. */
export function file(name, contents, mimeType = '') {
  return { name, mimeType, buffer: Buffer.from(contents) };
}

export function fileAt(path, mimeType) {
  return file(basename(path), readFileSync(path), mimeType);
}

/** A PNG file of pixels with 3 or 4 channels. */
export async function png(name, data, width, height) {
  const raw = { width, height, channels: data.length / width / height };
  return file(name, await sharp(data, { raw }).png().toBuffer(), 'image/png');
}

export function assertClose(tensor, at, expected) {
  expected.forEach((value, channel) => {
    const found = tensor.get(0, channel, at, at);
    assert.ok(Math.abs(found - value) < 1e-5, `channel ${channel} has ${found}, not ${value}`);
  });
}

function toolsFor(page) {
  /** Runs a module in the page, and gives its default export. */
  async function runModule(body) {
    const url = `/module-${randomUUID()}.js`;
    await page.route(`**${url}`, (route) =>
      route.fulfill({ contentType: 'text/javascript', body }),
    );
    return page.evaluate(async (url) => (await import(url)).default, url);
  }

  return {
    /** Goes to a panel by its link, and waits until its code has run. */
    async visit(panel) {
      await page.click(`nav [href="#${panel}"]`);
      await page.waitForSelector(`#${panel}:not([inert])`);
    },
    /** Waits until the panel on show has no work under way. */
    settled: () =>
      page.waitForFunction(() => !document.querySelector('section:not([hidden]) [aria-busy=true]')),
    /** The RGBA pixels of each canvas that matches. */
    async pictures(selector) {
      const urls = await page.$$eval(selector, (all) => all.map((canvas) => canvas.toDataURL()));
      const files = urls.map((url) => Buffer.from(url.split(',')[1], 'base64'));
      return Promise.all(files.map((file) => readPixels(file, { sharp })));
    },
    runModule,
    /** Waits until the text is on show. */
    async shows(selector, hasText) {
      try {
        await page.locator(selector, { hasText }).first().waitFor();
      } catch (cause) {
        const found = await page.locator(selector).allTextContents();
        const errors = await page.locator('.error:not(:empty)').allTextContents();
        throw new Error(`${selector} has '${found}', not '${hasText}'. ${errors}`, { cause });
      }
    },
    async drop(selector, ...files) {
      const dataTransfer = await page.evaluateHandle(
        (files) => {
          const transfer = new DataTransfer();
          for (const { name, mimeType, bytes } of files) {
            transfer.items.add(new File([Uint8Array.from(bytes)], name, { type: mimeType }));
          }
          return transfer;
        },
        files.map(({ buffer, ...rest }) => ({ ...rest, bytes: [...buffer] })),
      );
      await page.dispatchEvent(selector, 'drop', { dataTransfer });
    },
    /** The name and the tensors of the file that a button saves. */
    async saved(selector) {
      const [download] = await Promise.all([page.waitForEvent('download'), page.click(selector)]);
      const opened = await openTensors(await download.path());
      const tensors = {};
      for (const name of opened.tensors.keys()) tensors[name] = await opened.read(name);
      opened.close();
      return { name: download.suggestedFilename(), tensors };
    },
    /** Runs the code that a panel shows on the file at `source`, and gives a variable's bytes. */
    async runShown(selector, variable, source = '../photos/chelsea.png') {
      const code = await page.textContent(selector);
      const body = `const file = await (await fetch('${source}')).blob();
        ${code}\nexport default ${variable}.toBytes();`;
      return new Uint8Array(await runModule(body));
    },
    /** The bytes of the page's tensors that are not freed. */
    liveBytes: () =>
      page.evaluate(async () => (await import('dlpack-wasm')).memoryStats().liveBytes),
    /** Checks that nothing is wider than the window, and that each control has a name. */
    async fitsAndIsNamed() {
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, page.viewportSize().width);
      const tree = await page.locator('body').ariaSnapshot();
      assert.doesNotMatch(tree, /- (button|combobox|img|listbox|searchbox|slider|textbox)(?! ")/);
    },
    /** Waits until all of an element is in the window. */
    inSight: (selector) =>
      page.waitForFunction((selector) => {
        const { top, bottom, height } = document.querySelector(selector).getBoundingClientRect();
        return height > 0 && top > -1 && bottom < innerHeight + 1;
      }, selector),
  };
}

/**
 * A test with the playground in a page of its own, which must log no error but those that match
 * `logs`. It starts at `panel`. The other options are Playwright's, for the page.
 */
export function playgroundTest(name, run, { panel = 'preprocess', logs, ...options } = {}) {
  test(name, NEEDS_CHROMIUM, async (t) => {
    const { origin, browser } = await (started ??= start());
    const page = await browser.newPage({ viewport: { width: 1240, height: 900 }, ...options });
    t.after(() => page.close());

    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on('console', (message) => {
      if (message.type() === 'error' && !logs?.test(message.text())) errors.push(message.text());
    });
    const tools = toolsFor(page);
    await page.goto(`${origin}/#${panel}`);
    await page.waitForSelector(`#${panel}:not([inert])`);
    await run({ t, page, origin, ...tools });
    assert.deepEqual(errors, []);
  });
}

/** `playgroundTest` for tests that start at one panel. */
export function panelTest(panel) {
  return (name, run, options) => playgroundTest(name, run, { panel, ...options });
}
