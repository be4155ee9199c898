/** opencv.js, in Node. */
import { createRequire } from 'node:module';

/** The module is a thenable that resolves to itself, so it travels in an object. */
export function loadOpenCv() {
  const cv = createRequire(import.meta.url)('@techstark/opencv-js');
  return new Promise((resolve) => (cv.onRuntimeInitialized = () => resolve({ cv })));
}
