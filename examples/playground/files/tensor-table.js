/** A list of tensors that makes only the rows in sight, so that its length does not matter. */
import { element, oneLine } from '../common/dom.js';
import { formatList, formatSize } from '../common/format.js';

/** @import { Item } from './items.js' */

const ROWS_MADE = 16;
const ROWS_ABOVE = 2;
/** @type {Record<string, number | undefined>} How many rows a key moves the focus. */
const STEPS = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8, End: 1e9, Home: -1e9 };

export class TensorTable {
  #box;
  #onChoose;
  #body = element('div');
  /** @type {Item[]} */
  #items = [];
  /** @type {Item | undefined} */
  #chosen;
  /** The row that Tab stops at. It is kept when out of sight, and with it the keyboard's focus. */
  #current = 0;
  /** @type {Map<number, HTMLElement>} By index. */
  #rows = new Map();

  /**
   * @param {HTMLElement} box
   * @param {(item: Item) => void} onChoose
   */
  constructor(box, onChoose) {
    this.#box = box;
    this.#onChoose = onChoose;
    box.append(this.#body);
    box.addEventListener('scroll', () => this.#draw());
    box.addEventListener('keydown', (event) => this.#move(event));
    new ResizeObserver(() => this.#draw()).observe(box);
  }

  /** @param {Item[]} items */
  show(items) {
    this.#items = items;
    this.#current = 0;
    this.#rows.clear();
    this.#body.replaceChildren();
    this.#body.style.setProperty('--rows', String(items.length));
    this.#box.scrollTop = 0;
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    this.#current = Math.max(Math.min(this.#current + step, this.#items.length - 1), 0);
    this.#draw();
    const row = this.#rows.get(this.#current);
    row?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'nearest' });
  }

  /** @param {number} index */
  #makeRow(index) {
    const item = this.#items[index];
    const size = item.sharedWith === undefined ? formatSize(item.nbytes) : 'tied';
    const cells = [item.encoding, formatList(item.tensor.shape), size];
    const row = element(
      'button',
      {
        className: 'row',
        role: 'option',
        ariaPosInSet: String(index + 1),
        ariaSetSize: String(this.#items.length),
      },
      oneLine(item.name),
      ...cells.map((text) => element('span', { title: text }, text)),
    );
    row.style.setProperty('--index', String(index));
    row.addEventListener('focus', () => (this.#current = index));
    row.addEventListener('click', () => {
      this.#chosen = item;
      this.#draw();
      this.#onChoose(item);
    });
    return row;
  }

  /** The indices of the rows to have, in order. */
  #wanted() {
    const { length } = this.#items;
    const scrolled = this.#box.scrollTop / Math.max(this.#body.offsetHeight, 1);
    const first = Math.max(Math.floor(scrolled * length) - ROWS_ABOVE, 0);
    const inSight = Array.from({ length: ROWS_MADE }, (_, i) => first + i);
    return [...new Set([...inSight, this.#current])]
      .filter((i) => i < length)
      .sort((a, b) => a - b);
  }

  #draw() {
    const wanted = this.#wanted();
    for (const [index, row] of this.#rows) {
      if (wanted.includes(index)) continue;
      row.remove();
      this.#rows.delete(index);
    }
    wanted.forEach((index, place) => {
      const row =
        this.#rows.get(index) ??
        this.#body.insertBefore(this.#makeRow(index), this.#body.children[place] ?? null);
      this.#rows.set(index, row);
      row.tabIndex = index === this.#current ? 0 : -1;
      row.ariaSelected = String(this.#items[index] === this.#chosen);
    });
  }
}
