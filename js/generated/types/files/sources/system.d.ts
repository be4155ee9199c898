/**
 * The absolute path that the system means by `location`. Every check, read and write uses this one.
 * `path.resolve` and the plain `realpathSync` would not do: they drop `link/..` without looking at `link`.
 * A link in the last place stays, since a model's other files lie beside the link, not its target.
 * @param {string} location A path, or a `file:` URL. Its folder must exist.
 */
export function resolvePath(location: string): string;
/**
 * Node's message ends with a call and a path. They are left out, since the path may be a draft's,
 * or a mistyped URL with its secrets.
 * @param {string} action Such as `read 'a.npy'`.
 * @param {unknown} cause
 */
export function systemFailure(action: string, cause: unknown): import("../../errors.js").Failure;
/**
 * @template Result
 * @param {string} action For the message, if `call` throws.
 * @param {() => Result} call
 */
export function attempt<Result>(action: string, call: () => Result): Result;
