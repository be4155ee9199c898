export const COMMON_BYTES: number[];
