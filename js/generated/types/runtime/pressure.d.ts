/** The check waits until the running code has yielded: what that code disposes of costs nothing. */
export function noteAllocation(): void;
export function noteRelease(): void;
