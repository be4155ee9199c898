/** A file on a server, read with range requests (RFC 9110, section 14). */
import { failure } from '../errors.js';

/** @import { Source, Task } from './source.js' */

const MAX_SKIPPED_BYTES = 2 ** 26;
/** A server may cap its replies, but not below this: a shorter one ends at the end of the file. */
const SMALLEST_CAP_BYTES = 65536;

/**
 * Settles as `promise` does, or at an abort, which a caller's own `fetch` may not notice.
 * @template Result
 * @param {Promise<Result>} promise
 * @param {AbortSignal} signal
 * @returns {Promise<Result>}
 */
function untilAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/**
 * What a reply holds. Across origins, Content-Range, Content-Encoding and ETag are hidden unless
 * the server exposes them.
 * @param {Response} response
 * @param {number} start Of the range that was asked for.
 * @param {number} end
 * @returns {{first: number, length?: number, size?: number} | string} Or what is wrong with it.
 */
function describeReply({ status, statusText, headers, type }, start, end) {
  const range = headers.get('content-range');
  const isEncoded = !/^(identity)?$/i.test(headers.get('content-encoding') ?? '');
  const length = Number(headers.get('content-length') ?? NaN);
  const knownLength = Number.isSafeInteger(length) ? length : undefined;
  if (status === 416) {
    const size = /^bytes \*\/(\d+)$/i.exec(range ?? '')?.[1];
    return { first: start, length: 0, size: size === undefined ? undefined : Number(size) };
  }
  if (status === 200) {
    // Content-Length counts encoded bytes, and across origins the encoding may be hidden.
    const size = isEncoded || type === 'cors' ? undefined : knownLength;
    return { first: 0, length: size, size };
  }
  if (status !== 206) return `the server answered ${status} ${statusText}`.trim();
  if (isEncoded) return 'the server gave a range of the compressed file, which cannot be decoded';
  if (/^multipart\//i.test(headers.get('content-type') ?? '')) {
    return 'the server gave several ranges';
  }
  if (range === null && length > end - start) {
    return 'the server gave more than the range asked for';
  }
  if (range === null) return { first: start, length: knownLength };
  const [, first, last, size] = /^bytes (\d+)-(\d+)\/(\d+|\*)$/i.exec(range)?.map(Number) ?? [];
  if (!(first <= start && start <= last) || last >= size) {
    return `the server gave the range '${range}' for byte ${start}`;
  }
  return { first, length: last + 1 - first, size: Number.isNaN(size) ? undefined : size };
}

/** @implements {Source} */
class HttpSource {
  #url;
  /** @type {Record<string, string | number>} What the file was first seen with. */
  #seen = {};
  /** @type {number | undefined} */
  size;
  ignoresRanges = false;

  /** @param {URL} url */
  constructor(url) {
    this.#url = url;
    // A password or a query may be secret.
    this.label = url.protocol.startsWith('http')
      ? url.origin + url.pathname
      : `the ${url.protocol} URL`;
    this.name = url.pathname.slice(url.pathname.lastIndexOf('/') + 1);
  }

  /**
   * Beside the URL that was given: a redirect may lead to a signed one, which has no siblings.
   * @param {string} name
   */
  sibling(name) {
    return new HttpSource(new URL(encodeURIComponent(name), this.#url));
  }

  /**
   * @param {string} reason
   * @param {ErrorOptions} [options]
   */
  #failure(reason, options) {
    return failure('DLW_IO', `cannot read ${this.label}: ${reason}`, options);
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} call
   * @param {AbortSignal} signal
   * @param {string} reason
   */
  async #attempt(call, signal, reason) {
    try {
      return await untilAborted(Promise.resolve(call()), signal);
    } catch (cause) {
      signal.throwIfAborted();
      throw this.#failure(`${reason} (${Object(cause).cause ?? cause})`, { cause });
    }
  }

  /**
   * @param {Headers} headers
   * @param {number | undefined} size
   */
  #requireUnchanged(headers, size) {
    const tag = headers.get('etag')?.replace(/^W\//, '');
    const facts = {
      size,
      ETag: tag,
      date: tag === undefined ? headers.get('last-modified') : null,
    };
    for (const [fact, now] of Object.entries(facts)) {
      if (now === undefined || now === null) continue;
      const before = (this.#seen[fact] ??= now);
      if (before !== now) {
        throw this.#failure(
          `it has changed since it was opened: its ${fact} was ${before}, and is ${now}`,
        );
      }
    }
    this.size ??= size;
  }

  /**
   * One request. A server may give less than was asked for.
   * @param {number} start
   * @param {number} end
   * @param {(chunk: Uint8Array) => void} sink
   * @param {Task} task
   * @returns {Promise<number>} Where it got to.
   */
  async #request(start, end, sink, { signal, fetch = globalThis.fetch }) {
    // A lone Range header needs no CORS preflight, and makes fetch ask for unencoded bytes.
    /** @type {RequestInit} */
    const init = { headers: { Range: `bytes=${start}-${end - 1}` }, cache: 'no-store', signal };
    const response = await this.#attempt(
      () => fetch(this.#url.href, init),
      signal,
      'the request failed, or CORS forbids it',
    );
    const body = response.body?.getReader();
    try {
      const reply = describeReply(response, start, end);
      if (typeof reply === 'string') throw this.#failure(reply);
      const isWhole = response.status === 200;
      this.#requireUnchanged(
        response.status === 416 ? new Headers() : response.headers,
        reply.size,
      );
      this.ignoresRanges = isWhole;
      if (start - reply.first > MAX_SKIPPED_BYTES) {
        throw this.#failure(
          `the server ignores range requests, and byte ${start} is over 64 MiB in: download the file`,
        );
      }
      const stop = Math.min(end, reply.first + (reply.length ?? Infinity));
      let at = reply.first;
      while (body && at < stop) {
        const { value } = await this.#attempt(() => body.read(), signal, 'the connection was lost');
        if (!value) break;
        const wanted = value.subarray(Math.max(start - at, 0), stop - at);
        if (wanted.length > 0) sink(wanted);
        at += value.length;
      }
      if (at < stop && reply.length !== undefined) {
        throw this.#failure(`the reply ended at byte ${at}, before ${stop}`);
      }
      // Asking on would get a 416, on which many servers omit their CORS headers.
      const isLastPart = this.size === undefined && at > start && at - start < SMALLEST_CAP_BYTES;
      if (at < end && (isWhole || isLastPart)) this.#requireUnchanged(response.headers, at);
      return Math.max(Math.min(at, stop), start);
    } finally {
      body?.cancel().catch(() => {}); // it rejects if the connection is lost, which is reported above
    }
  }

  /** @type {Source['read']} */
  async read(start, end, sink, task) {
    for (let at = start; at < Math.min(end, this.size ?? end);) {
      const reached = await this.#request(at, Math.min(end, this.size ?? end), sink, task);
      if (reached === at && at < (this.size ?? 0)) {
        throw this.#failure(`the server gave nothing for byte ${at}`);
      }
      if (reached === at) return;
      at = reached;
    }
  }
}

/**
 * @param {URL} url
 * @returns {Source}
 */
export function httpSource(url) {
  return new HttpSource(url);
}
