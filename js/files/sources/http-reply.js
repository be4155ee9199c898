/** What a server's reply says (RFC 9110). */

/**
 * What a reply holds. Across origins, Content-Range, Content-Encoding and ETag are hidden unless
 * the server exposes them.
 * @param {Response} response Of status 200, 206 or 416.
 * @param {number} start Of the range that was asked for.
 * @param {number} end
 * @returns {{first: number, length?: number, size?: number} | string} Or what is wrong with it.
 */
export function describeReply({ status, headers, type }, start, end) {
  const range = headers.get('content-range');
  const length = Number(headers.get('content-length') ?? NaN);
  const knownLength = Number.isSafeInteger(length) ? length : undefined;
  if (status === 416) {
    const size = /^bytes \*\/(\d+)$/i.exec(range ?? '')?.[1];
    return { first: start, length: 0, size: size === undefined ? undefined : Number(size) };
  }
  if (status === 200) {
    // Content-Length counts encoded bytes, and across origins the encoding may be hidden.
    const size = isEncoded(headers) || type === 'cors' ? undefined : knownLength;
    return { first: 0, length: size, size };
  }
  if (isEncoded(headers)) return 'a range of the compressed file, which cannot be decoded';
  if (/^multipart\//i.test(headers.get('content-type') ?? '')) return 'several ranges';
  if (range === null && length > end - start) return 'more than the range asked for';
  if (range === null) return { first: start, length: knownLength };
  const [, first, last, size] = /^bytes (\d+)-(\d+)\/(\d+|\*)$/i.exec(range)?.map(Number) ?? [];
  if (!(first <= start && start <= last) || first >= size) {
    return `the range '${range}' for byte ${start}`;
  }
  // Some servers repeat the range that was asked for, though the file ends inside it.
  if (Number.isNaN(size)) return { first, length: last + 1 - first };
  return { first, length: Math.min(last + 1, size) - first, size };
}

/** @param {Headers} headers */
export function isEncoded(headers) {
  return !/^(identity)?$/i.test(headers.get('content-encoding') ?? '');
}

/**
 * @param {Headers} headers
 * @returns {number} The milliseconds that Retry-After asks for, or NaN.
 */
export function retryAfter(headers) {
  const value = headers.get('retry-after') ?? '';
  if (/^\d+$/.test(value)) return 1000 * Number(value);
  // The oldest form of date names no zone, and the server's clock may differ from ours.
  const then = /^[a-z]{3}/i.test(value) ? Date.parse(value.replace(/( GMT)?$/, ' GMT')) : NaN;
  return Math.max(then - (Date.parse(headers.get('date') ?? '') || Date.now()), 0);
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
