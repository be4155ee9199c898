/** @param {ImageBitmapSource} source */
export function readStill(source: ImageBitmapSource): Promise<import("./canvas.js").RgbaPixels>;
