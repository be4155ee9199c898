/** A file on a server, read with range requests (RFC 9110, section 14). */
import { sleep } from './abort.js';
import { describeReply, isEncoded, unescaped } from './http-reply.js';
import { HttpRequest } from './http-request.js';

/** @import { Transfer } from './transfer.js' */

/**
 * A range on its way. It outlives a request, so that the next one goes on where that one stopped.
 * @typedef {object} Download
 * @property {number} at
 * @property {number} end
 * @property {number} most The most bytes to ask for at once.
 * @property {(chunk: Uint8Array) => unknown} sink
 */

export const MAX_SKIPPED_BYTES = 2 ** 26;
/** A server may cap its replies, but not below this: a shorter one ends at the end of the file. */
const SMALLEST_CAP_BYTES = 65536;
/** After this much has come, a failure counts as a first one, so that a long read can finish. */
const FRESH_START_BYTES = 2 ** 24;
const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 10_000;
/** The slash before a file's name. Object stores escape it. */
const LAST_SLASH = /^(.*(\/|%2F))(.*)$/i;

/** A `Source`. */
export class HttpSource {
  #url;
  /** @type {URL | undefined} What to try if `#url` is denied. */
  #otherUrl;
  /** @type {Record<string, string | number>} What the file was first seen with. */
  #seen = {};
  /** Whether ranges of this file have proved useless. */
  #asksForAll = false;
  /** @type {number | undefined} */
  size;
  ignoresRanges = false;

  /**
   * @param {URL} url
   * @param {URL} [otherUrl]
   */
  constructor(url, otherUrl) {
    this.#url = url;
    this.#otherUrl = otherUrl;
    // A password or a query may be secret.
    this.label = url.host
      ? `${url.protocol}//${url.host}${url.pathname}`
      : `the ${url.protocol} URL`;
    // A `blob:` or `data:` URL has no name, and no folder.
    this.name =
      url.pathname[0] === '/' ? unescaped(LAST_SLASH.exec(url.pathname)?.[3] ?? '') : undefined;
  }

  /**
   * Beside the URL that was given: a redirect may lead to a signed one, which has no siblings.
   * @param {string[]} parts
   */
  sibling(parts) {
    const url = new URL(this.#url);
    const [, folder, slash] = LAST_SLASH.exec(url.pathname) ?? [];
    url.pathname = folder + parts.map(encodeURIComponent).join(slash);
    // A query may be a key to the folder, or a signature for one file alone.
    const bare = new URL(url);
    bare.search = '';
    return new HttpSource(url, url.search ? bare : undefined);
  }

  /**
   * @param {HttpRequest} request
   * @param {Headers | undefined} headers
   * @param {number | undefined} size
   */
  #requireUnchanged(request, headers, size) {
    const tag = headers?.get('etag')?.replace(/^W\//, '');
    const facts = { size, ETag: tag, date: tag ? null : headers?.get('last-modified') };
    for (const [fact, now] of Object.entries(facts)) {
      if (now === undefined || now === null) continue;
      const before = (this.#seen[fact] ??= now);
      if (before !== now) {
        throw request.failure(
          `it has changed since it was opened: its ${fact} was ${before}, and is ${now}`,
        );
      }
    }
    this.size ??= size;
  }

  /**
   * Gives up on ranges, which is possible once.
   * @returns {boolean} Whether it was.
   */
  #askForAll() {
    if (this.#asksForAll) return false;
    this.size = undefined;
    this.#seen = {};
    return (this.#asksForAll = true);
  }

  /**
   * Runs `exchange` on a request, in its turn, and again after failures that may pass.
   * @param {(request: HttpRequest) => Promise<void>} exchange
   * @param {Transfer} transfer
   * @param {Download} [download]
   */
  persist(exchange, transfer, download) {
    const { requests, retries = 3, signal } = transfer;
    return requests.run(async () => {
      for (let url = this.#url, failures = 0; ;) {
        const request = new HttpRequest(url, this.label, transfer);
        const before = download?.at ?? 0;
        try {
          await exchange(request);
          this.#url = url;
          return;
        } catch (error) {
          if (request.isDenied && this.#otherUrl && url !== this.#otherUrl) {
            url = this.#otherUrl;
            continue;
          }
          if ((download?.at ?? 0) - before >= FRESH_START_BYTES) failures = 0;
          if (request.wait === undefined || !/^http/.test(url.href) || failures++ >= retries) {
            throw error;
          }
        } finally {
          request.close();
        }
        const ownWait = Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS);
        await sleep(request.wait >= 0 ? request.wait : ownWait, signal);
      }
    }, signal);
  }

  /**
   * A 416 means that the range starts past the end, but some servers also give it to a range that
   * only ends there.
   * @param {HttpRequest} request
   * @param {Download} download
   * @param {number} end Of the range that was asked for.
   */
  #narrow(request, download, end) {
    const { at } = download;
    if (this.size === undefined) {
      if (at === 0 && this.#askForAll()) return;
      download.most = Math.floor((end - at) / 2);
      if (download.most === 0) download.end = at;
    } else if (end <= this.size) throw request.failure(`the server gave nothing for byte ${at}`);
  }

  /**
   * A store may keep a file compressed, above all JSON, and then only the whole of it can be decoded.
   * @param {HttpRequest} request
   * @param {number} start
   * @param {number} end
   * @returns {Promise<Response | undefined>} Nothing, if the next request should ask for the whole.
   */
  async #send(request, start, end) {
    try {
      const response = await request.send(this.#asksForAll ? undefined : `${start}-${end - 1}`);
      const isPacked = response.status === 206 && isEncoded(response.headers);
      return isPacked && start === 0 && this.#askForAll() ? undefined : response;
    } catch (error) {
      // Chromium fails such a request outright.
      const mayBePacked = Object(error).cause && start === 0 && this.name?.endsWith('.json');
      if (mayBePacked && this.#askForAll()) return undefined;
      throw error;
    }
  }

  /**
   * One request. A server may give less than was asked for.
   * @param {HttpRequest} request
   * @param {Download} download
   */
  async #exchange(request, download) {
    const start = download.at;
    const end = Math.min(download.end, this.size ?? Infinity, start + download.most);
    const response = await this.#send(request, start, end);
    if (!response) return;
    const { status, headers } = response;
    const reply = describeReply(response, start, end);
    if (typeof reply === 'string') throw request.failure(`the server gave ${reply}`);
    this.#requireUnchanged(request, status === 416 ? undefined : headers, reply.size);
    if (status === 416) return this.#narrow(request, download, end);
    this.ignoresRanges = status === 200;
    if (start - reply.first > MAX_SKIPPED_BYTES) {
      throw request.failure(
        `the server ignores range requests, and byte ${start} is over 64 MiB in: download the file`,
      );
    }
    const stop = Math.min(end, reply.first + (reply.length ?? Infinity));
    let at = reply.first;
    for (let chunk; at < stop && (chunk = await request.next()); at += chunk.length) {
      const wanted = chunk.subarray(Math.max(start - at, 0), stop - at);
      download.at += wanted.length;
      if (wanted.length > 0) await download.sink(wanted);
    }
    if (at < stop && reply.length !== undefined) {
      throw request.mishap(`the reply ended at byte ${at}, before ${stop}`);
    }
    // More than its length: it was compressed, which CORS hid.
    if (start === 0 && at > (reply.length ?? at) && this.#askForAll()) return;
    // Asking on would get a 416, on which many servers omit their CORS headers.
    const isLastPart = this.size === undefined && at > start && at - start < SMALLEST_CAP_BYTES;
    if (at < end && (status === 200 || isLastPart)) this.#requireUnchanged(request, headers, at);
    if (download.at > start) return;
    if (start < (this.size ?? 0)) {
      throw request.failure(`the server gave nothing for byte ${start}`);
    }
    download.end = start;
  }

  /**
   * @param {number} start
   * @param {number} end
   * @param {Download['sink']} sink
   * @param {Transfer} transfer
   */
  async read(start, end, sink, transfer) {
    const download = { at: start, end, most: Infinity, sink };
    while (download.at < Math.min(download.end, this.size ?? Infinity)) {
      await this.persist((request) => this.#exchange(request, download), transfer, download);
    }
  }
}
