/** A file's failures, in words for someone who has only this page. */
import { explain } from '../common/job.js';

/** @import { Item } from './items.js' */
/** @import { Origin } from './opening.js' */

/**
 * @param {string} what
 * @param {Origin} origin
 * @param {unknown} cause
 */
function problem(what, { source }, cause) {
  const { status } = Object(cause);
  if (status === 401 || status === 403) {
    const advice = 'Sign in there, download the file and pick it here.';
    return new Error(`${what}: the server refused it (${status}). ${advice}`, { cause });
  }
  return explain(what, cause, {
    DLW_FORMAT: 'Pick a whole, undamaged file, or all the files of one model together.',
    DLW_IO:
      source instanceof URL
        ? 'Check the address and try again, or download the file and pick it here.'
        : 'Pick all the files of the model again, together.',
  });
}

/**
 * @param {Origin} origin
 * @param {unknown} cause
 */
export function openingProblem(origin, cause) {
  return problem(`Cannot open ${origin.name}`, origin, cause);
}

/**
 * @param {Origin} origin
 * @param {unknown} cause
 */
export function missingDataProblem(origin, cause) {
  return problem('Its weights are listed, but their values are missing', origin, cause);
}

/**
 * @param {Origin} origin
 * @param {Item} item
 * @param {unknown} cause
 */
export function readingProblem(origin, { name, encoding }, cause) {
  const what = `Cannot show ${name} of ${origin.name}`;
  if (Object(cause).code !== 'DLW_UNSUPPORTED') return problem(what, origin, cause);
  const reason = `it is stored as ${encoding}, which this page cannot turn into numbers`;
  return new Error(`${what}: ${reason}. Choose another tensor.`, { cause });
}
