/** The failures of Node's file system, in words. */
import { failure } from '../../errors.js';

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
