/**
 * @param {object} target
 * @param {() => void} finalize It must not refer to `target`.
 */
export function whenCollected(target: object, finalize: () => void): void;
/** @param {object} target */
export function cancelFinalizer(target: object): void;
/** The check waits until the running code has yielded: what that code disposes of costs nothing. */
export function noteAllocation(): void;
export function noteRelease(): void;
