export function moduleBytes(): Uint8Array<ArrayBuffer>;
