/** Finds the orientations that Pillow follows and sharp does not: in XMP, or after a PNG's pixels. */

const ORIENTATION_TAG = 0x112;
const EXIF_CHUNK = 0x65584966; // 'eXIf'
const PNG_SIGNATURE_BYTES = 8;
/** A chunk's length and type come before its data, and a checksum after. */
const [CHUNK_HEAD_BYTES, CHUNK_EXTRA_BYTES] = [8, 12];
const TIFF_ENTRY_BYTES = 12;

/** @type {Record<number, {rotation: number, flip: boolean} | undefined>} What makes each upright. */
const POSES = {
  2: { rotation: 0, flip: true },
  3: { rotation: 180, flip: false },
  4: { rotation: 180, flip: true },
  5: { rotation: 90, flip: true },
  6: { rotation: 90, flip: false },
  7: { rotation: 270, flip: true },
  8: { rotation: 270, flip: false },
};

/** @param {Uint8Array} bytes */
const viewOver = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** @param {Uint8Array} png */
function findExifChunk(png) {
  const view = viewOver(png);
  for (let at = PNG_SIGNATURE_BYTES; at + CHUNK_HEAD_BYTES <= png.length;) {
    const length = view.getUint32(at);
    const start = at + CHUNK_HEAD_BYTES;
    if (view.getUint32(at + 4) === EXIF_CHUNK) return png.subarray(start, start + length);
    at += length + CHUNK_EXTRA_BYTES;
  }
  return undefined;
}

/** @param {Uint8Array} exif A TIFF header and its first directory, perhaps after 'Exif\0\0'. */
function readExif(exif) {
  const tiff = viewOver(exif[0] === 'E'.charCodeAt(0) ? exif.subarray(6) : exif);
  if (tiff.byteLength < 8) return undefined;
  const isLittle = tiff.getUint8(0) === 'I'.charCodeAt(0);
  const directory = tiff.getUint32(4, isLittle);
  const count = directory + 2 <= tiff.byteLength ? tiff.getUint16(directory, isLittle) : 0;
  const end = Math.min(directory + 2 + count * TIFF_ENTRY_BYTES, tiff.byteLength);
  for (let at = directory + 2; at + TIFF_ENTRY_BYTES <= end; at += TIFF_ENTRY_BYTES) {
    if (tiff.getUint16(at, isLittle) === ORIENTATION_TAG) return tiff.getUint16(at + 8, isLittle);
  }
  return undefined;
}

/** @param {Uint8Array} xmp */
function readXmp(xmp) {
  return Number(/tiff:Orientation(?:="|>)(\d)/.exec(new TextDecoder().decode(xmp))?.[1]);
}

/**
 * @param {Uint8Array | undefined} file
 * @param {{format?: string, orientation?: number, exif?: Uint8Array, xmp?: Uint8Array}} metadata sharp's.
 * @returns {{rotation: number, flip: boolean} | undefined} The turn that sharp would leave out.
 */
export function missedPose(file, { format, orientation = 1, exif, xmp }) {
  if (orientation > 1 || !/^(jpeg|png|webp)$/.test(String(format))) return undefined;
  const tags = exif ?? (file && format === 'png' ? findExifChunk(file) : undefined);
  return POSES[(tags && readExif(tags)) ?? (xmp && readXmp(xmp)) ?? 1];
}
