/**
 * A canvas stores colour times alpha, which rounds translucent pixels and blackens transparent ones.
 * These are the ways around it.
 */
import { decodeToPlanes, toRgba } from './planes.js';

/** @import { RgbaPixels } from './reading.js' */

/** @param {ImageBitmapSource} source */
async function readByFrame(source) {
  const planes = await decodeToPlanes(source);
  return planes && toRgba(planes).data;
}

/**
 * WebKit's only way, in a page: an image element is decoded afresh for a texture.
 * @param {ImageBitmapSource} source
 * @param {RgbaPixels} size
 * @returns {Promise<RgbaPixels['data']>}
 */
async function readByWebGL(source, size) {
  if (source instanceof Blob) {
    const image = new Image();
    image.src = URL.createObjectURL(source);
    await image.decode().finally(() => URL.revokeObjectURL(image.src));
    return readByWebGL(image, size);
  }
  const gl = /** @type {WebGLRenderingContext} */ (
    document.createElement('canvas').getContext('webgl')
  );
  const { TEXTURE_2D, FRAMEBUFFER, RGBA, UNSIGNED_BYTE } = gl;
  const texture = gl.createTexture();
  const data = new Uint8ClampedArray(size.data.length);
  gl.bindTexture(TEXTURE_2D, texture);
  gl.texImage2D(TEXTURE_2D, 0, RGBA, RGBA, UNSIGNED_BYTE, /** @type {TexImageSource} */ (source));
  gl.bindFramebuffer(FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(FRAMEBUFFER, gl.COLOR_ATTACHMENT0, TEXTURE_2D, texture, 0);
  gl.readPixels(0, 0, size.width, size.height, RGBA, UNSIGNED_BYTE, data);
  gl.getExtension('WEBGL_lose_context')?.loseContext(); // a page may have only a few
  return data;
}

/**
 * Whether two readings differ only by a canvas's rounding. They do not where an engine has ignored
 * what it was asked, as for SVG, or the image is too large for a texture.
 * @param {Uint8ClampedArray} data
 * @param {Uint8ClampedArray} drawn
 */
function looksAlike(data, drawn) {
  for (let i = 0; i < drawn.length; i++) {
    const alpha = drawn[i | 3];
    if (data[i | 3] !== alpha || Math.abs(data[i] - drawn[i]) * alpha > 2 * 255) return false;
  }
  return true;
}

/**
 * @param {ImageBitmapSource} source
 * @param {RgbaPixels} drawn What a canvas made of it, which stands if the engine has no better.
 * @returns {Promise<RgbaPixels>}
 */
export async function withTrueColors(source, drawn) {
  for (const read of [readByFrame, readByWebGL]) {
    const data = await read(source, drawn).catch(() => undefined);
    if (data && looksAlike(data, drawn.data)) return { ...drawn, data };
  }
  return drawn;
}
