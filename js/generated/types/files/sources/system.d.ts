/**
 * Node's message ends with a call and a path. They are left out, since the path may be a draft's,
 * or a mistyped URL with its secrets.
 * @param {string} action Such as `read 'a.npy'`.
 * @param {unknown} cause
 */
export function systemFailure(action: string, cause: unknown): import("../../errors.js").Failure;
