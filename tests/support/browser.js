/** Finds and starts the browsers. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { needs } from './common.js';

export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const CHROMIUM =
  process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome');
export const NEEDS_CHROMIUM = needs(
  CHROMIUM,
  'needs Chromium: install it (apt-get install chromium), or set CHROMIUM to its path',
);

export function launchChromium() {
  return chromium.launch({ executablePath: CHROMIUM, args: ['--disable-gpu', '--disable-quic'] });
}

/** A page for the length of a test, which fails on an error that the page does not catch. */
export async function openPage(t, url) {
  const browser = await launchChromium();
  const errors = [];
  t.after(async () => {
    await browser.close();
    if (errors.length > 0) throw errors[0];
  });
  const page = await browser.newPage({ viewport: { width: 1240, height: 900 } });
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(url);
  return page;
}
