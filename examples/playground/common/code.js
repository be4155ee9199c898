/** The code that a panel shows for its result. */
import { element } from './dom.js';

/** Splitting by this leaves strings, comments, keywords and numbers at the odd places. */
const TOKEN =
  /('[^'\n]*'|"(?:\\.|[^"\\])*"|\/\/.*|\b(?:import|from|const|new|await|while|\d[\d.]*)\b)/;

/**
 * Options as they are written in JavaScript. Not for users' text, which it does not escape.
 * @param {unknown} value
 * @returns {string}
 */
export function literal(value) {
  if (typeof value === 'string') return `'${value}'`;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  const entries = Object.entries(value).map(([key, item]) => `${key}: ${literal(item)}`);
  return `{ ${entries.join(', ')} }`;
}

/** @param {string} token */
function colour(token) {
  const kinds = { comment: /^\//, keyword: /^[a-z]/, constant: /./ };
  const className = Object.entries(kinds).find(([, start]) => start.test(token))?.[0];
  return element('span', { className }, token);
}

/** @param {HTMLElement} pre */
function copyButton(pre) {
  const button = element('button', { className: 'copy', ariaLive: 'polite' }, 'Copy');
  button.addEventListener('click', () =>
    navigator.clipboard.writeText(pre.textContent ?? '').then(
      () => (button.textContent = 'Copied'),
      () => (button.textContent = 'Not allowed to copy'),
    ),
  );
  return button;
}

/**
 * @param {HTMLElement} pre It gets a button beside it that copies the code.
 * @param {string[]} lines
 */
export function showCode(pre, lines) {
  const code = lines.join('\n');
  pre.replaceChildren(...code.split(TOKEN).map((part, i) => (i % 2 ? colour(part) : part)));
  const button = pre.nextElementSibling;
  if (button) button.textContent = 'Copy';
  else pre.after(copyButton(pre));
}
