/**
 * Decodes an image at its own size, with its EXIF orientation applied. For browsers and workers.
 * @param {ImageBitmapSource} source A Blob, image, canvas, video, ImageBitmap or VideoFrame.
 * @returns {Promise<{data: Uint8ClampedArray<ArrayBuffer>, width: number, height: number}>} RGBA.
 */
export function readPixels(source: ImageBitmapSource): Promise<{
    data: Uint8ClampedArray<ArrayBuffer>;
    width: number;
    height: number;
}>;
