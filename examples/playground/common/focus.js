/** Keeps the focus on a control that can be used, and that control in the window. */

const CONTROLS = 'a, button, input, select, summary, textarea, [tabindex]';
const REMEMBERED = 8;
/** In pixels, between the window's edge and what is kept in sight. */
const MARGIN = 8;

/** @type {HTMLElement[]} The controls that were used last, the latest first. */
let used = [];

/** @param {Event} event */
function remember({ target }) {
  const control = target instanceof Element && target.closest(CONTROLS);
  if (!(control instanceof HTMLElement)) return;
  used = [control, ...used.filter((other) => other !== control)].slice(0, REMEMBERED);
}

/** @param {Element} control */
function isUsable(control) {
  return control.checkVisibility() && !control.closest('[inert], :disabled');
}

/** @param {DOMRect} box */
function isInWindow({ top, bottom }) {
  return bottom > 0 && top < innerHeight;
}

/**
 * Makes a change that may hide, disable or remove the focused control. If it does, the focus goes
 * to `heir`, or else back to the control that was used before.
 * @param {() => void} change
 * @param {HTMLElement} [heir]
 */
export function keepFocus(change, heir) {
  const focused = document.activeElement;
  change();
  if (!focused || isUsable(focused)) return;
  const others = document.querySelectorAll(`section :is(${CONTROLS})`);
  const next = [heir, ...used, ...others].find((control) => control && isUsable(control));
  if (next instanceof HTMLElement) next.focus();
}

/**
 * How far the page must scroll down, at least and at most, for all of a box to be in the window.
 * @param {DOMRect} box
 */
function scrollRange({ top, bottom }) {
  return { least: bottom + MARGIN - innerHeight, most: top - MARGIN };
}

/**
 * Scrolls a result into sight, as a narrow window needs, but only as far as leaves the control in
 * use in sight too.
 * @param {HTMLElement} result
 */
export function reveal(result) {
  if (!result.checkVisibility()) return;
  const wanted = scrollRange(result.getBoundingClientRect());
  let distance = Math.min(Math.max(0, wanted.least), wanted.most);
  const control = used.find(isUsable);
  if (control?.closest('section') && isInWindow(control.getBoundingClientRect())) {
    const allowed = scrollRange(control.getBoundingClientRect());
    distance = Math.min(Math.max(distance, allowed.least), allowed.most);
  }
  scrollBy(0, distance);
}

document.addEventListener('focusin', remember);
// Safari gives no focus to a button that is pressed.
document.addEventListener('click', remember, { capture: true });
