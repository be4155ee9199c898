/** Files that come from the user, and go back. */
import { element } from './dom.js';
import { kindOf, misplaced } from './file-kinds.js';
import { filesIn } from './folders.js';

/** @import { Kind } from './file-kinds.js' */

/**
 * @typedef {object} Given A file that was dropped or picked.
 * @property {File} file
 * @property {Kind | undefined} kind Nothing if neither its name nor its media type tells.
 * @property {string} path Its name, after those of the folders that it came in.
 */

/** @typedef {{file: File, folder?: FileSystemDirectoryEntry}} Thing A file, or a dropped folder. */

/** A browser may still be reading a download's URL for a while after the click. */
const DOWNLOAD_MILLISECONDS = 60_000;

/** @param {DragEvent} event */
function hasFiles(event) {
  return event.dataTransfer?.types.includes('Files');
}

/**
 * @param {DataTransfer} transfer It can be read only during its event.
 * @returns {Thing[]}
 */
function thingsIn(transfer) {
  return [...transfer.items].flatMap((item) => {
    const file = item.getAsFile();
    const entry = /** @type {FileSystemDirectoryEntry | null} */ (item.webkitGetAsEntry());
    return file ? { file, folder: entry?.isDirectory ? entry : undefined } : [];
  });
}

/**
 * Sorts things into the files that a panel takes, and a sentence for each of the others.
 * @param {Thing[]} things
 * @param {Kind[]} kinds
 */
async function sort(things, kinds) {
  /** @type {Given[]} */
  const given = [];
  const refusals = [];
  for (const { file, folder } of things) {
    const kind = folder ? 'folder' : kindOf(file);
    const path = file.webkitRelativePath || file.name;
    if (path.includes('/.')) continue; // hidden in a picked folder, as `filesIn` skips in a dropped one
    if (kind && !kinds.includes(kind) && !file.webkitRelativePath) {
      refusals.push(misplaced(file.name, kind));
    } else if (folder) {
      const before = given.length;
      for await (const inner of filesIn(folder)) given.push({ ...inner, kind: kindOf(inner.file) });
      if (given.length === before) refusals.push(`The folder ${file.name} has no files.`);
    } else {
      given.push({ file, kind, path });
    }
  }
  return { given, refusals };
}

/**
 * Takes the files that are dropped on any part of a panel, or picked with any of its inputs. Those
 * of other kinds are named to the user, and change nothing.
 * @param {HTMLElement} panel
 * @param {Kind[]} kinds With `folder`, all the files in a folder are taken, of whatever kind.
 * @param {(given: Given[]) => void} take It gets one file or more.
 */
export function onFiles(panel, kinds, take) {
  const notice = element('p', { className: 'notice', role: 'alert' });
  panel.querySelector('.status')?.prepend(notice);
  for (const type of ['click', 'input']) {
    panel.addEventListener(type, () => notice.replaceChildren());
  }

  /** @param {Thing[]} things */
  async function receive(things) {
    const { given, refusals } = await sort(things, kinds).catch((error) => ({
      given: [],
      refusals: [`The browser cannot read that folder: ${error.message}`],
    }));
    const more = refusals.length > 1 ? ` ${refusals.length - 1} more cannot be used here.` : '';
    notice.textContent = (refusals[0] ?? '') + more;
    if (given.length > 0) take(given);
  }

  panel.addEventListener('change', ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.files)) return;
    receive(Array.from(target.files, (file) => ({ file })));
    target.value = ''; // so that the same file can be picked again
  });
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    panel.addEventListener(type, (event) => {
      if (!event.dataTransfer || !hasFiles(event)) return;
      event.preventDefault();
      panel.classList.toggle('over', type === 'dragover');
      if (type === 'drop') receive(thingsIn(event.dataTransfer));
    });
  }
}

/** A browser would leave the page to show a file that is dropped where no panel takes it. */
export function ignoreStrayDrops() {
  for (const type of /** @type {const} */ (['dragover', 'drop'])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer || !hasFiles(event) || event.defaultPrevented) return;
      event.preventDefault();
      event.dataTransfer.dropEffect = 'none';
    });
  }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
