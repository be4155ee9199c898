/** A file's address, as people type it. */

const LOCAL_HOST = /^(localhost|\d[\d.]+|\[[\da-f:]+\])(:\d+)?\//i;
const NAMED_HOST = /^[\w-]+(\.[\w-]+)+(:\d+)?\//;

/**
 * Adds the scheme where it was left out. Gives nothing for what is no web address, such as a path.
 * @param {string} text
 */
export function toUrl(text) {
  const address = text.trim();
  const scheme = LOCAL_HOST.test(address) ? 'http://' : NAMED_HOST.test(address) ? 'https://' : '';
  if (!URL.canParse(scheme + address)) return undefined;
  const url = new URL(scheme + address);
  return /^https?:$/.test(url.protocol) ? url : undefined;
}

/**
 * What to call the file. It leaves out the query and any password, which may be secret.
 * @param {URL} url
 */
export function nameOf(url) {
  return url.pathname.split('/').at(-1) || url.host;
}
