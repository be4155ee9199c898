/**
 * @param {Uint8Array | undefined} file
 * @param {{format?: string, orientation?: number, exif?: Uint8Array, xmp?: Uint8Array}} metadata sharp's.
 * @returns {{rotation: number, flip: boolean} | undefined} The turn that sharp would leave out.
 */
export function missedPose(file: Uint8Array | undefined, { format, orientation, exif, xmp }: {
    format?: string;
    orientation?: number;
    exif?: Uint8Array;
    xmp?: Uint8Array;
}): {
    rotation: number;
    flip: boolean;
} | undefined;
