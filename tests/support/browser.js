/** Pages in Chromium. */
import { chromium } from 'playwright-core';
import { needs } from './common.js';
import { CHROMIUM, CHROMIUM_OPTIONS } from './programs.js';

export const NEEDS_CHROMIUM = needs(
  CHROMIUM,
  'needs Chromium: install it (apt-get install chromium), or set CHROMIUM to its path',
);

/** A page for the length of a test, which fails on an error that the page does not catch. */
export async function openPage(t, url, { flags = [] } = {}) {
  const args = [...CHROMIUM_OPTIONS.args, ...flags];
  const browser = await chromium.launch({ ...CHROMIUM_OPTIONS, args });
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
