/** The photo that panels share. Each of them has a place to change it. */
import { scope } from 'dlpack-wasm';
import { preprocess, readPixels, toPixels } from 'dlpack-wasm/image';
import { minmax } from 'dlpack-wasm/postprocess';
import { paint } from './dom.js';
import { isTurned } from './exif.js';
import { unreadablePhoto } from './file-kinds.js';
import { onShow } from './panel.js';
import { onFiles } from './user-files.js';

/** @typedef {ReturnType<typeof toPixels>} Pixels */
/**
 * @typedef {Awaited<ReturnType<typeof readPixels>> & {thumbnail: Pixels, isTransparent: boolean,
 *   isTurned: boolean}} Photo
 */

const SAMPLE = new URL('../../photos/chelsea.png', import.meta.url);
const THUMBNAIL = /** @type {const} */ ({
  resize: { longest: 160 },
  color: 'RGBA',
  dtype: 'uint8',
});

const changes = new EventTarget();
/** @type {Promise<Photo>} The last choice, even while it is being read or if it cannot be. */
let latest;
/** @type {{caption: string, thumbnail?: Pixels}} */
let summary;

function showInPickers() {
  for (const picker of document.querySelectorAll('.photo-picker')) {
    const canvas = /** @type {HTMLCanvasElement} */ (picker.querySelector('canvas'));
    if (summary.thumbnail) paint(canvas, summary.thumbnail);
    else canvas.width = 0;
    picker.querySelector('span')?.replaceChildren(summary.caption);
  }
}

/**
 * @param {string} name
 * @param {Blob | Promise<Blob>} file
 */
async function decode(name, file) {
  try {
    const pixels = await readPixels(await file);
    const traits = scope(() => {
      const small = preprocess(pixels, THUMBNAIL);
      return { thumbnail: toPixels(small), isTransparent: minmax(small.select(1, 3)).min < 255 };
    });
    return { ...pixels, ...traits, isTurned: await isTurned(await file) };
  } catch (cause) {
    throw unreadablePhoto(name, cause);
  }
}

/**
 * @param {string} name
 * @param {Blob | Promise<Blob>} file
 */
function load(name, file) {
  const reading = (latest = decode(name, file));
  /** @type {(caption: string, photo?: Photo) => void} */
  const show = (caption, photo) => {
    if (reading !== latest) return;
    summary = { caption, thumbnail: photo?.thumbnail };
    showInPickers();
  };
  show(`${name}, reading…`);
  reading.then(
    (photo) => show(`${name}, ${photo.width}×${photo.height}`, photo),
    () => show(`${name}, unreadable`),
  );
  changes.dispatchEvent(new Event('change'));
}

/** @param {File} file */
export function choosePhoto(file) {
  load(file.name, file);
}

/** @param {HTMLElement} panel One that takes no other kind of file. */
export function takePhotos(panel) {
  onFiles(panel, ['photo'], ([{ file }]) => choosePhoto(file));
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
 * Calls `update` once for each photo, but not before the panel is on show.
 * @param {HTMLElement} panel
 * @param {() => void} update
 */
export function watchPhoto(panel, update) {
  /** @type {typeof latest | undefined} */
  let seen;
  const catchUp = () => {
    if (panel.hidden || seen === latest) return;
    seen = latest;
    update();
  };
  changes.addEventListener('change', catchUp);
  onShow(panel, catchUp);
  showInPickers();
  catchUp();
}

load(
  'chelsea.png',
  fetch(SAMPLE).then((response) => response.blob()),
);
