/** Shows the panel that the address names. A panel's markup and code load when it is first shown. */
import { element } from './common/dom.js';
import { keepFocus } from './common/focus.js';
import { showPanel } from './common/panel.js';
import { ignoreStrayDrops } from './common/user-files.js';

const links = /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll('nav a')]);
const main = /** @type {HTMLElement} */ (document.querySelector('main'));

/** @param {string} name */
async function markupOf(name) {
  const response = await fetch(`panels/${name}.html`);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return document.createRange().createContextualFragment(await response.text());
}

/** @param {HTMLLinkElement} sheet */
function loaded(sheet) {
  return new Promise((resolve, reject) => {
    sheet.onload = resolve;
    sheet.onerror = () => reject(new Error(`${sheet.href} is missing`));
  });
}

/**
 * Fills a panel, which is out of reach until its code has run.
 * @param {HTMLElement} panel
 */
async function load(panel) {
  try {
    const markup = await markupOf(panel.id);
    const sheets = [...markup.querySelectorAll('link')];
    document.head.append(...sheets);
    await Promise.all(sheets.map(loaded));
    panel.append(markup);
    await import(`./panels/${panel.id}.js`);
  } catch (error) {
    const message = `This panel did not load: ${Object(error).message}. Reload the page.`;
    const alert = element('p', { className: 'error', role: 'alert' }, message);
    panel.replaceChildren(element('div', { className: 'status' }, alert));
  }
  panel.inert = false;
}

/** @param {string} id */
function addPanel(id) {
  const panel = main.appendChild(element('section', { id, inert: true }));
  panel.setAttribute('aria-labelledby', `${id}-title`);
  load(panel);
  return panel;
}

function followAddress() {
  const chosen = links.find(({ hash }) => hash === location.hash) ?? links[0];
  for (const link of links) link.ariaCurrent = link === chosen ? 'page' : null;
  document.title = `${chosen.textContent} · dlpack-wasm playground`;
  const id = chosen.hash.slice(1);
  keepFocus(() => showPanel(document.getElementById(id) ?? addPanel(id)), chosen);
}

ignoreStrayDrops();
addEventListener('hashchange', followAddress);
followAddress();
