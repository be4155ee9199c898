/** The rest of a file: what was skipped, a model's inputs and outputs, and metadata. */
import { element, fact } from '../common/dom.js';
import { keepFocus } from '../common/focus.js';
import { count, formatList } from '../common/format.js';
import { shortest } from './numbers.js';

/** @import { OnnxValue, TensorFile } from 'dlpack-wasm/files' */

/** @typedef {[name: string, value: unknown]} Entry */

const MAX_UNFOLDED_ITEMS = 8;
const MAX_UNFOLDED_CHARACTERS = 160;
const PAGE_LENGTH = 100;

/**
 * A fold whose contents are made only when it is opened.
 * @param {string} summary
 * @param {() => Node | string} makeContents
 */
function fold(summary, makeContents) {
  const details = element('details', {}, element('summary', {}, summary));
  details.addEventListener('toggle', () => details.append(makeContents()), { once: true });
  return details;
}

/**
 * A list that grows a page at a time, since a vocabulary has 100,000 entries or more.
 * @param {Entry[]} entries
 */
function listOf(entries) {
  const list = element('dl', { className: 'entries' });
  const more = element('button');
  const grow = () => {
    const page = entries.slice(list.children.length, list.children.length + PAGE_LENGTH);
    const rows = page.map(([name, value]) => fact(name, describe(value)));
    if (rows[0]) rows[0].tabIndex = -1; // the focus goes here once the button is gone
    list.append(...rows);
    const left = entries.length - list.children.length;
    more.textContent = `Show more (${left} left)`;
    keepFocus(() => (more.hidden = left === 0), rows[0]);
  };
  more.addEventListener('click', grow);
  grow();
  return element('div', {}, list, more);
}

/** @param {unknown} value */
function textOf(value) {
  return typeof value === 'number' ? shortest(value) : String(value);
}

/**
 * @param {unknown} value
 * @returns {Node | string}
 */
function describe(value) {
  if (Array.isArray(value)) {
    const isShort = value.length <= MAX_UNFOLDED_ITEMS && !value.some(Array.isArray);
    if (!isShort) return fold(count(value.length, 'item'), () => listOf(Object.entries(value)));
    const texts = value.map((v) => (typeof v === 'string' ? JSON.stringify(v) : textOf(v)));
    return describe(formatList(texts));
  }
  const text = textOf(value);
  if (text.length <= MAX_UNFOLDED_CHARACTERS) return text;
  return fold(`${text.slice(0, 40)}… (${count(text.length, 'character')})`, () => text);
}

/**
 * @param {OnnxValue[]} values An ONNX model's inputs or outputs.
 * @returns {Entry[]}
 */
function signatures(values = []) {
  return values.map(({ name, dtype, shape }) => {
    const sizes = shape ? formatList(shape.map((size) => size ?? '?')) : 'of any shape';
    return [name, `${dtype ?? 'unknown dtype'} ${sizes}`];
  });
}

/**
 * @param {HTMLElement} box
 * @param {TensorFile & {inputs?: OnnxValue[], outputs?: OnnxValue[]}} file
 */
export function showDetails(box, file) {
  const parts = [
    { id: 'skipped', title: 'Skipped, and why', entries: [...file.skipped] },
    { id: 'inputs', title: 'Model inputs', entries: signatures(file.inputs) },
    { id: 'outputs', title: 'Model outputs', entries: signatures(file.outputs) },
    { id: 'metadata', title: 'Metadata', entries: Object.entries(file.metadata) },
  ];
  const folds = parts
    .filter(({ entries }) => entries.length > 0)
    .map(({ id, title, entries }) => {
      const summary = element('summary', {}, `${title} (${entries.length})`);
      return element('details', { id: `file-${id}`, open: true }, summary, listOf(entries));
    });
  box.replaceChildren(...folds);
}
