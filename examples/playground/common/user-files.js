/** Files that come from the user, and go back. */
import { element } from './dom.js';

/** A browser may still be reading a download's URL for a while after the click. */
const DOWNLOAD_MILLISECONDS = 60_000;

/**
 * @param {HTMLInputElement} input
 * @param {(files: File[]) => void} take
 */
export function onPick(input, take) {
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])];
    input.value = ''; // so that the same file can be picked again
    if (files.length > 0) take(files);
  });
}

/**
 * @param {HTMLElement} panel Any part of it takes a drop.
 * @param {(files: File[]) => void} take
 */
export function onDrop(panel, take) {
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    panel.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      panel.classList.toggle('over', type === 'dragover');
      const files = [...event.dataTransfer.files];
      if (type === 'drop' && files.length > 0) take(files);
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
