/** @param {ImageBitmapSource} source */
export function readStill(source: ImageBitmapSource): Promise<import("./reading.js").RgbaPixels | import("./planes.js").Planes>;
