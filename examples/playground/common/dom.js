/** Making and finding elements. Text goes into the page as text nodes only, never as markup. */

/** How much of a long name's end stays in sight. */
const TAIL_LENGTH = 30;

/**
 * @template {HTMLElement} [Found=HTMLElement]
 * @param {string} id
 */
export function byId(id) {
  return /** @type {Found} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/**
 * A name on one line. One that does not fit loses its middle, since names differ at their ends.
 * @param {string} name
 */
export function oneLine(name) {
  const characters = Array.from(name);
  const parts = [characters.slice(0, -TAIL_LENGTH), characters.slice(-TAIL_LENGTH)];
  const spans = parts.map((part) => element('span', {}, part.join('')));
  return element('span', { className: 'name', title: name }, ...spans);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{data: Uint8ClampedArray<ArrayBuffer>, width: number, height: number}} pixels RGBA.
 */
export function paint(canvas, { data, width, height }) {
  Object.assign(canvas, { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}

/**
 * Gives a picture a title and a line of detail.
 * @param {HTMLElement} picture
 * @param {string} title
 * @param {string} detail
 */
export function framed(picture, title, detail) {
  const caption = element('figcaption', {}, element('b', {}, title), ' ', detail);
  return element('figure', {}, picture, caption);
}

/**
 * @param {Parameters<typeof paint>[1]} pixels
 * @param {string} title
 * @param {string} detail
 */
export function figure(pixels, title, detail) {
  const canvas = paint(element('canvas', { role: 'img', ariaLabel: title }), pixels);
  return framed(canvas, title, detail);
}

/**
 * @param {HTMLElement} list
 * @param {{colour: number[], meaning: string}[]} entries
 */
export function showLegend(list, entries) {
  const items = entries.map(({ colour, meaning }) => {
    const swatch = element('i');
    swatch.style.background = `rgb(${colour})`;
    return element('li', {}, swatch, meaning);
  });
  list.replaceChildren(...items);
}

/**
 * One term and its description, for a `<dl>`.
 * @param {string} name
 * @param {Node | string} value
 */
export function fact(name, value) {
  return element('div', {}, element('dt', {}, name), element('dd', {}, value));
}

/**
 * @param {HTMLElement} list
 * @param {Record<string, string>} facts
 */
export function showFacts(list, facts) {
  list.replaceChildren(...Object.entries(facts).map(([name, value]) => fact(name, value)));
}

/**
 * Calls `update` at every edit of a form, which is never submitted.
 * @param {HTMLFormElement} form
 * @param {(event: Event) => void} update
 */
export function onEdit(form, update) {
  form.addEventListener('input', update);
  form.addEventListener('submit', (event) => event.preventDefault());
}
