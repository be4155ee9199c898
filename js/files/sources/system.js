/** Node's file system: where a path leads, and its failures in words. */
import { realpathSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { failure } from '../../errors.js';

/**
 * The absolute path that the system means by `location`. Every check, read and write uses this one.
 * `path.resolve` and the plain `realpathSync` would not do: they drop `link/..` without looking at `link`.
 * A link in the last place stays, since a model's other files lie beside the link, not its target.
 * @param {string} location A path, or a `file:` URL. Its folder must exist.
 */
export function resolvePath(location) {
  const path = /^file:/i.test(location) ? fileURLToPath(location) : location;
  // A slash at the end asks for a folder, so that the system refuses a file there.
  const ending = path.endsWith('/') || path.endsWith(sep) ? sep : '';
  return join(realpathSync.native(dirname(path) + sep), basename(path), ending);
}

/**
 * Node's message ends with a call and a path. They are left out, since the path may be a draft's,
 * or a mistyped URL with its secrets.
 * @param {string} action Such as `read 'a.npy'`.
 * @param {unknown} cause
 */
export function systemFailure(action, cause) {
  const { message, syscall } = Object(cause);
  const reason = syscall ? message.split(`, ${syscall}`)[0] : message;
  return failure('DLW_IO', `cannot ${action} (${reason})`, { cause });
}

/**
 * @template Result
 * @param {string} action For the message, if `call` throws.
 * @param {() => Result} call
 */
export function attempt(action, call) {
  try {
    return call();
  } catch (cause) {
    throw systemFailure(action, cause);
  }
}
