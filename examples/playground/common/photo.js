/** The photo that three panels share. Each of them has a place to change it. */
import { scope } from 'dlpack-wasm';
import { preprocess, readPixels, toPixels } from 'dlpack-wasm/image';
import { paint } from './dom.js';
import { onPick } from './user-files.js';

/** @typedef {Awaited<ReturnType<typeof readPixels>>} Photo */

const SAMPLE = new URL('../../photos/chelsea.png', import.meta.url);
const THUMBNAIL = /** @type {const} */ ({ resize: { longest: 160 }, dtype: 'uint8' });

const pickers = document.querySelectorAll('.photo-picker');
/** @type {Set<() => void>} */
const watchers = new Set();
/** @type {Promise<Photo>} The last choice, even while it is being read or if it cannot be. */
let latest;

/**
 * @param {string} caption
 * @param {Photo} [photo]
 */
function showInPickers(caption, photo) {
  const thumbnail = photo && scope(() => toPixels(preprocess(photo, THUMBNAIL)));
  for (const picker of pickers) {
    const canvas = /** @type {HTMLCanvasElement} */ (picker.querySelector('canvas'));
    if (thumbnail) paint(canvas, thumbnail);
    else canvas.width = 0;
    picker.querySelector('span')?.replaceChildren(caption);
  }
}

/**
 * @param {string} name
 * @param {Blob | Promise<Blob>} file
 */
async function decode(name, file) {
  try {
    return await readPixels(await file);
  } catch (cause) {
    const advice = 'Pick a JPEG, PNG or WebP file that is not damaged or too large.';
    throw new Error(`The browser cannot read an image in ${name}. ${advice}`, { cause });
  }
}

/**
 * @param {string} name
 * @param {Blob | Promise<Blob>} file
 */
function load(name, file) {
  const reading = (latest = decode(name, file));
  /** @type {typeof showInPickers} */
  const show = (caption, photo) => {
    if (reading === latest) showInPickers(caption, photo);
  };
  show(`${name}, reading…`);
  reading.then(
    (photo) => show(`${name}, ${photo.width}×${photo.height}`, photo),
    () => show(`${name}, unreadable`),
  );
  for (const watcher of watchers) watcher();
}

/** @param {File[]} files */
export function choosePhoto([file]) {
  load(file.name, file);
}

/**
 * The photo's pixels, once they are read. It rejects if they cannot be.
 * @param {AbortSignal} signal
 */
export async function currentPhoto(signal) {
  const photo = await latest;
  signal.throwIfAborted();
  return photo;
}

/**
 * Calls `watcher` now, and whenever another photo is chosen.
 * @param {() => void} watcher
 */
export function watchPhoto(watcher) {
  watchers.add(watcher);
  watcher();
}

for (const picker of pickers) {
  onPick(/** @type {HTMLInputElement} */ (picker.querySelector('input')), choosePhoto);
}
load(
  'chelsea.png',
  fetch(SAMPLE).then((response) => response.blob()),
);
