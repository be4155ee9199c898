/** opencv.js, in Node or in a page. */

const SCRIPT = '@techstark/opencv-js/dist/opencv.js';

async function inNode() {
  const { createRequire } = await import('node:module');
  return { cv: createRequire(import.meta.url)(SCRIPT) };
}

function inPage(modulesUrl) {
  const { document } = globalThis;
  const script = document.createElement('script');
  script.src = `${modulesUrl}/${SCRIPT}`;
  return new Promise((resolve, reject) => {
    script.onload = () => resolve({ cv: globalThis.cv });
    script.onerror = () => reject(new Error(`cannot load ${script.src}`));
    document.head.append(script);
  });
}

/**
 * The module is a thenable that resolves to itself, so it travels in an object.
 * @param {{modulesUrl?: string}} host In Node it has no URL.
 */
export async function loadOpenCv({ modulesUrl } = {}) {
  const { cv } = await (modulesUrl ? inPage(modulesUrl) : inNode());
  return new Promise((resolve) => cv.then(() => resolve({ cv })));
}
