/**
 * Calls `fn`, and disposes of every owner made meanwhile, also on a throw. It spares the tensors and
 * `data` arrays that `fn` returns: alone, or at any depth in arrays, Maps, Sets and plain objects.
 * @template Result
 * @param {() => Result} fn Synchronous.
 * @returns {Result}
 */
export function scope<Result>(fn: () => Result): Result;
