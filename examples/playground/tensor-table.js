/** A table that makes only the rows in sight, so that its length does not matter. */
import { element, formatShape, formatSize } from './page.js';

const ROW_PIXELS = 26;
const ROWS_MADE = 16;

export class TensorTable {
  #box;
  #onChoose;
  #body = element('div');
  #items = [];
  #chosen;
  /** By item. Rows that stay in sight are kept, and with them the keyboard's focus. */
  #rows = new Map();

  constructor(box, onChoose) {
    this.#box = box;
    this.#onChoose = onChoose;
    box.append(this.#body);
    box.addEventListener('scroll', () => this.#draw());
  }

  /** @param {{name: string, tensor: object}[]} items */
  show(items) {
    this.#items = items;
    this.#rows.clear();
    this.#body.replaceChildren();
    this.#body.style.height = `${items.length * ROW_PIXELS}px`;
    this.#box.scrollTop = 0;
    this.#draw();
  }

  #makeRow(item, index) {
    const { name, tensor } = item;
    const cells = [name, tensor.dtype, formatShape(tensor.shape), formatSize(tensor.nbytes)];
    const row = element(
      'button',
      { className: 'row', title: name },
      ...cells.map((text) => element('span', {}, text)),
    );
    row.style.top = `${index * ROW_PIXELS}px`;
    row.addEventListener('click', () => {
      this.#chosen = item;
      this.#draw();
      this.#onChoose(item);
    });
    return row;
  }

  #draw() {
    const first = Math.max(Math.floor(this.#box.scrollTop / ROW_PIXELS) - 2, 0);
    const inSight = this.#items.slice(first, first + ROWS_MADE);
    for (const [item, row] of this.#rows) {
      if (inSight.includes(item)) continue;
      row.remove();
      this.#rows.delete(item);
    }
    inSight.forEach((item, i) => {
      if (!this.#rows.has(item)) {
        this.#rows.set(
          item,
          this.#body.insertBefore(this.#makeRow(item, first + i), this.#body.children[i] ?? null),
        );
      }
      this.#rows.get(item).ariaPressed = item === this.#chosen;
    });
  }
}
