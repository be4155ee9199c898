/** Names the codec of an MP4 or a MOV file, if it is one that many browsers lack. */

/** Each with the tags that stand for it in a file. */
const RARE_CODECS = { 'HEVC (H.265)': /hvc1|hev1|dvh[1e]/, ProRes: /apc[hnos]|ap4[hx]/ };
/** A track's description: its name, 12 bytes, and the codec's tag. */
const DESCRIPTION = /stsd.{12}(.{4})/gs;
const MAX_BOXES = 64;
const MAX_INDEX_BYTES = 2 ** 24;

const decoder = new TextDecoder('latin1');

/**
 * Such a file is a row of boxes, each with its size and its name. This finds the one that describes
 * the tracks, which may come first or last.
 * @param {Blob} file
 */
async function indexOf(file) {
  for (let start = 0, boxes = 0; start + 16 <= file.size && boxes < MAX_BOXES; boxes++) {
    const head = await file.slice(start, start + 16).arrayBuffer();
    const view = new DataView(head);
    const size = view.getUint32(0) === 1 ? Number(view.getBigUint64(8)) : view.getUint32(0);
    if (decoder.decode(head.slice(4, 8)) === 'moov') {
      return file.slice(start, start + Math.min(size, MAX_INDEX_BYTES));
    }
    start += size;
  }
  return new Blob();
}

/** @param {Blob} file */
export async function rareCodecOf(file) {
  const index = decoder.decode(await (await indexOf(file)).arrayBuffer());
  const tags = Array.from(index.matchAll(DESCRIPTION), ([, tag]) => tag).join();
  return Object.entries(RARE_CODECS).find(([, pattern]) => pattern.test(tags))?.[0];
}
