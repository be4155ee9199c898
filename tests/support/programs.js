/** Where this machine's browsers are, if it has them. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const CHROMIUM =
  process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome');
export const FIREFOX = process.env.FIREFOX ?? findProgram('firefox-esr', 'firefox');
export const CHROMIUM_OPTIONS = {
  executablePath: CHROMIUM,
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--enable-unsafe-webgpu', // with no GPU, that is in software
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
  ],
};
