/** What a server's reply says (RFC 9110). */

/**
 * Which bytes of a file a reply claims to hold.
 * @typedef {object} Extent
 * @property {number} first
 * @property {number} [length]
 * @property {number} [size] Of the file.
 * @property {boolean} [isWhole] The server has ignored the range.
 */

/** Stores also put other words in Content-Encoding, such as `aws-chunked`, which change no byte. */
const COMPRESSION = /(^|,)\s*((x-)?(gzip|compress)|deflate|br|zstd|dcb|dcz)\s*(,|$)/i;

/** @param {Headers} headers */
export function isCompressed(headers) {
  return COMPRESSION.test(headers.get('content-encoding') ?? '');
}

/**
 * @param {Headers} headers
 * @returns {number | undefined} The bytes of the body, unless it is compressed.
 */
export function bodyLength(headers) {
  const length = Number(headers.get('content-length') ?? NaN);
  return Number.isSafeInteger(length) && !isCompressed(headers) ? length : undefined;
}

/**
 * Across origins, Content-Range, Content-Encoding and ETag are hidden unless the server exposes them.
 * @param {Response} response Of status 200, 206 or 416.
 * @param {number} start Of the range that was asked for.
 * @param {number} end
 * @returns {Extent | string} Or what it holds in place of that range.
 */
export function extentOf({ status, headers, type }, start, end) {
  const range = headers.get('content-range');
  const sent = bodyLength(headers);
  if (status === 416) {
    const size = /^bytes \*\/(\d+)$/i.exec(range ?? '')?.[1];
    return { first: start, length: 0, size: size === undefined ? undefined : Number(size) };
  }
  const [, first, last, size] =
    /^bytes (\d+)-(\d+)\/(\d+|\*)$/i.exec(range ?? '')?.map(Number) ?? [];
  // Some servers give a range the status of a whole file.
  if (status === 200 && sent !== last + 1 - first) {
    // Content-Length counts compressed bytes, and across origins the compression may be hidden.
    const length = type === 'cors' ? undefined : sent;
    return { first: 0, length, size: length, isWhole: true };
  }
  if (isCompressed(headers)) return 'a range of the compressed file, which cannot be decoded';
  if (/^multipart\//i.test(headers.get('content-type') ?? '')) return 'several ranges';
  if (range === null && Number(sent) > end - start) return 'more than the range asked for';
  if (range === null) return { first: start, length: sent };
  if (!(first <= start && start <= last) || first >= size) {
    return `the range '${range}' for byte ${start}`;
  }
  // Some servers repeat the range that was asked for, though the file ends inside it.
  const length = Math.min(last + 1, size || Infinity) - first;
  if (sent !== undefined && sent !== length && sent !== last + 1 - first) {
    return `${sent} bytes as the range '${range}'`;
  }
  return { first, length, size: size || undefined };
}

/**
 * @param {Headers} headers
 * @returns {number} The milliseconds that Retry-After asks for, or NaN.
 */
function retryAfter(headers) {
  const value = headers.get('retry-after') ?? '';
  if (/^\d+$/.test(value)) return 1000 * Number(value);
  // The oldest form of date names no zone, and the server's clock may differ from ours.
  const then = /^[a-z]{3}/i.test(value) ? Date.parse(value.replace(/( GMT)?$/, ' GMT')) : NaN;
  return Math.max(then - (Date.parse(headers.get('date') ?? '') || Date.now()), 0);
}

/**
 * RateLimit lists quotas, such as `"files";r=0;t=3`: `r` requests remain for the next `t` seconds.
 * @param {Headers} headers
 * @returns {number} The milliseconds until no quota is used up, or NaN.
 */
function quotaWait(headers) {
  const quotas = (headers.get('ratelimit') ?? '').replace(/"(\\.|[^"\\])*"/g, '').split(',');
  const waits = quotas
    .filter((quota) => /;\s*r=0+\s*(;|$)/.test(quota))
    .map((quota) => 1000 * Number(/;\s*t=(\d+)\s*(;|$)/.exec(quota)?.[1]))
    .filter((wait) => wait >= 0);
  return waits.length > 0 ? Math.max(...waits) : NaN;
}

/**
 * @param {Headers} headers
 * @returns {number} The milliseconds that a busy server asks to be left alone for, or NaN.
 */
export function askedWait(headers) {
  const wait = retryAfter(headers);
  return Number.isNaN(wait) ? quotaWait(headers) : wait;
}

/**
 * The words in the body of a refusal: plain text, or the message in JSON or in a store's XML.
 * @param {string} text
 */
export function reasonIn(text) {
  const [, inXml, inJson, plain] =
    /<Message>([^<]*)|"(?:error|message|detail)"\s*:\s*"([^"]*)|^\s*([^\s<{].*)/.exec(text) ?? [];
  return inXml ?? inJson ?? plain;
}

/**
 * Takes what may be secret in `url` out of words that a server or a `fetch` wrote.
 * @param {string} text
 * @param {URL} url
 */
export function withoutSecrets(text, url) {
  const values = [...url.searchParams.values(), ...url.search.split(/[?&=]/)];
  // A short value, such as `1`, is no secret, and would be found everywhere.
  return [url.search, url.password, unescaped(url.password), ...values.filter((v) => v.length > 4)]
    .filter(Boolean)
    .reduce((rest, secret) => rest.replaceAll(secret, '...'), text.replace(/\?\S+/g, ''));
}

/**
 * Undoes percent-encoding, and leaves alone a `%` that is none.
 * @param {string} text
 */
export function unescaped(text) {
  return String(new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get(''));
}
