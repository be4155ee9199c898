/**
 * @param {object} target
 * @param {() => void} finalize It must not refer to `target`.
 */
export function whenCollected(target: object, finalize: () => void): void;
/** @param {object} target */
export function cancelFinalizer(target: object): void;
