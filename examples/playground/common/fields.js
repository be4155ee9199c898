/** Checks of what is typed into a form. */
import { FieldError } from './job.js';

/**
 * Throws for the first number of pixels that is missing or outside its field's limits.
 * @param {HTMLFormElement} form
 */
export function checkSizes(form) {
  const field = /** @type {HTMLInputElement | null} */ (form.querySelector('input:invalid'));
  if (field) throw new FieldError(field, `enter a whole number from ${field.min} to ${field.max}.`);
}
