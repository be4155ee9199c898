/** Whether a photo was stored on its side or mirrored, as a phone's often is. */

/** An EXIF block lies near the start of its file. */
const HEAD_BYTES = 2 ** 17;
/** What comes before the block in a JPEG and in a PNG, and then the order of its bytes. */
const START = /(?:Exif\0\0|eXIf)(?=II|MM)/;
const ORIENTATION_TAG = 0x112;
const ENTRY_BYTES = 12;

/** @param {DataView} block */
function orientationIn(block) {
  const isLittle = block.getUint8(0) === 'I'.charCodeAt(0);
  const table = block.getUint32(4, isLittle);
  for (let i = 0; i < block.getUint16(table, isLittle); i++) {
    const entry = table + 2 + i * ENTRY_BYTES;
    if (block.getUint16(entry, isLittle) !== ORIENTATION_TAG) continue;
    return block.getUint16(entry + 8, isLittle);
  }
  return 1;
}

/**
 * Whether the file has an orientation tag that browsers obey.
 * @param {Blob} file
 */
export async function isTurned(file) {
  const head = await file.slice(0, HEAD_BYTES).arrayBuffer();
  const text = new TextDecoder('latin1').decode(head);
  const start = START.exec(text);
  if (!start || text.startsWith('RIFF')) return false; // they ignore a WebP's
  try {
    const orientation = orientationIn(new DataView(head, start.index + start[0].length));
    return orientation >= 2 && orientation <= 8;
  } catch {
    return false; // a block that is cut short turns nothing
  }
}
