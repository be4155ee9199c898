/** @type {(args: {bytes: Uint8Array, before: number}) => {crc: number}} */
export const crc32: (args: {
    bytes: Uint8Array;
    before: number;
}) => {
    crc: number;
};
