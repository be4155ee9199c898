/** Sources for the decoding tests, and ways to look at what is read from them. */
export * from '../../../js/image/index.js';
export * from '../../../js/index.js';
import { preprocess, preprocessFrom, readFrames, readPixels } from '../../../js/image/index.js';

export const BYTES = { dtype: 'uint8', layout: 'HWC' };

export function toBlob(base64) {
  return new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]);
}

export function toImage(blob) {
  return Object.assign(new Image(), { src: URL.createObjectURL(blob) });
}

export function toFrame(bytes, format, codedWidth, codedHeight, rest) {
  const init = { format, codedWidth, codedHeight, timestamp: 0, ...rest };
  return new VideoFrame(new Uint8Array(bytes), init);
}

export function toCanvas(width, height, fillStyle) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(0, 0, width, height);
  return canvas;
}

export async function loadFile(name) {
  const bytes = await (await fetch(`/tests/fixtures/media/${name}`)).arrayBuffer();
  return new Blob([bytes], { type: `video/${name.split('.').pop()}` });
}

/** A video of a file in tests/fixtures/media/, at `loadeddata`. Chromium may not have its frame yet. */
export async function loadVideo(name, settings = { muted: true, preload: 'auto' }) {
  const video = Object.assign(document.createElement('video'), settings);
  video.src = URL.createObjectURL(await loadFile(name));
  await new Promise((resolve, reject) => {
    video.onloadeddata = resolve;
    video.onerror = () => reject(new Error(`cannot play ${name}: ${video.error.message}`));
  });
  return video;
}

/** The numbers of the frames that `readFrames` gives of a counter, whose frame n has the Y 16 + 7n. */
export async function countFrames(video, times) {
  const numbers = [];
  for await (const frame of readFrames(video, times)) {
    const [grey] = consume(preprocess(frame, { ...BYTES, color: 'L', resize: { width: 1 } }));
    numbers.push(Math.round((grey * 219) / 255 / 7));
  }
  return numbers;
}

export function consume(tensor) {
  const values = [...tensor.data];
  tensor.dispose();
  return values;
}

export function describeError({ code, message }) {
  return `${code}: ${message}`;
}

/** What `readPixels` gives, once `preprocessFrom` has been seen to agree, and the canvases used. */
export async function read(source) {
  const { drawImage } = OffscreenCanvasRenderingContext2D.prototype;
  let canvases = 0;
  OffscreenCanvasRenderingContext2D.prototype.drawImage = function (...args) {
    canvases++;
    drawImage.apply(this, args);
  };
  try {
    const pixels = await readPixels(source);
    const steps = { background: [10, 200, 90], resize: { width: 7, height: 4 } };
    for (const options of [BYTES, steps]) {
      const direct = consume(await preprocessFrom(source, options));
      if (String(direct) !== String(consume(preprocess(pixels, options)))) {
        throw new Error(`preprocessFrom differs from readPixels with ${JSON.stringify(options)}`);
      }
    }
    return { ...pixels, data: [...pixels.data], usedCanvas: canvases > 0 };
  } finally {
    OffscreenCanvasRenderingContext2D.prototype.drawImage = drawImage;
  }
}
