/** What a thing that the user drops or picks is, by its name and its media type. */

/** @typedef {keyof typeof KINDS} Kind */

/** Each kind in words, and the name of the panel to take it to. */
export const KINDS = {
  photo: { noun: 'a photo', panel: 'Photo' },
  video: { noun: 'a video', panel: 'Video' },
  sound: { noun: 'a sound file', panel: 'Sound' },
  config: { noun: 'a config', panel: 'Processor' },
  model: { noun: 'a model file', panel: 'Files' },
  folder: { noun: 'a folder', panel: 'Files' },
};

/** @type {[Kind, RegExp][]} */
const ENDINGS = [
  ['photo', /\.(avif|bmp|gif|hei[cf]|jpe?g|jxl|png|svg|tiff?|webp)$/i],
  ['video', /\.(avi|m4v|mkv|mov|mp4|ogv|webm)$/i],
  ['sound', /\.(aac|aiff?|flac|m4a|mp3|og[ag]|opus|wav|weba)$/i],
  ['config', /\.json$/i],
  ['model', /\.(bin|ckpt|gguf|np[yz]|onnx(.data)?|pth?|safetensors)$/i],
];
/** @type {Record<string, Kind | undefined>} By the first half of a media type. */
const MEDIA = { image: 'photo', video: 'video', audio: 'sound' };

/**
 * Gives nothing where neither tells. Such a file is worth a try in any panel.
 * @param {File} file
 */
export function kindOf({ name, type }) {
  return ENDINGS.find(([, ending]) => ending.test(name))?.[0] ?? MEDIA[type.split('/')[0]];
}

/**
 * Says that a thing has come to the wrong panel, and where it belongs.
 * @param {string} name
 * @param {Kind} kind
 */
export function misplaced(name, kind) {
  return `${name} is ${KINDS[kind].noun}. Open it in the ${KINDS[kind].panel} panel.`;
}

/**
 * @param {string} name
 * @param {unknown} cause
 */
export function unreadablePhoto(name, cause) {
  const advice = 'Pick a JPEG, PNG or WebP file that is not damaged or too large.';
  return new Error(`The browser cannot read an image in ${name}. ${advice}`, { cause });
}
