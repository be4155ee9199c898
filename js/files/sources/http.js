/** A file on a server, read with range requests (RFC 9110, section 14). */
import { Download } from './http-download.js';
import { Identity } from './http-identity.js';
import { bodyLength, extentOf, isCompressed, unescaped } from './http-reply.js';
import { Route } from './http-route.js';

/** @import { HttpRequest } from './http-request.js' */
/** @import { Transfer } from './transfer.js' */

const MAX_SKIPPED_BYTES = 2 ** 26;
/** A server may cap its replies, but not below this: a shorter one ends at the end of the file. */
const SMALLEST_CAP_BYTES = 65536;
/** The slash before a file's name. Object stores escape it. */
const LAST_SLASH = /^(.*(\/|%2F))(.*)$/i;

/** A `Source`. */
export class HttpSource {
  #route;
  #identity;
  /** Whether a read has ended. From then on, what is known of the file must hold. */
  #isOpen = false;
  /** Whether ranges of this file have proved useless. */
  #asksForAll = false;
  ignoresRanges = false;

  /**
   * @param {URL} url
   * @param {URL} [otherUrl] What to try if `url` is denied.
   */
  constructor(url, otherUrl, identity = new Identity()) {
    // A password or a query may be secret.
    this.label = url.host
      ? `${url.protocol}//${url.host}${url.pathname}`
      : `the ${url.protocol} URL`;
    // A `blob:` or `data:` URL has no name, and no folder.
    this.name =
      url.pathname[0] === '/' ? unescaped(LAST_SLASH.exec(url.pathname)?.[3] ?? '') : undefined;
    this.#route = new Route(url, otherUrl, this.label);
    this.#identity = identity;
  }

  get size() {
    return this.#identity.size;
  }

  /**
   * Beside the URL that was given: a redirect may lead to a signed one, which has no siblings.
   * @param {string[]} parts
   */
  sibling(parts) {
    const url = new URL(this.#route.url);
    const [, folder, slash] = LAST_SLASH.exec(url.pathname) ?? [];
    url.pathname = folder + parts.map(encodeURIComponent).join(slash);
    // A query may be a key to the folder, or a signature for one file alone.
    const bare = new URL(url);
    bare.search = '';
    return new HttpSource(url, url.search ? bare : undefined, new Identity(this.#identity));
  }

  /**
   * Gives up on ranges, which is possible once, at opening.
   * @returns {boolean} Whether it was.
   */
  #askForAll() {
    if (this.#asksForAll || this.#isOpen) return false;
    this.#identity = new Identity();
    return (this.#asksForAll = true);
  }

  /**
   * The one test of whether a reply's headers are those of that range of this file.
   * @param {HttpRequest} request
   * @param {Response} response
   * @param {number} start
   * @param {number} end
   */
  #recognize(request, response, start, end) {
    const extent = extentOf(response, start, end);
    if (typeof extent === 'string') throw request.failure(`the server gave ${extent}`);
    request.failFor(
      response.status === 416
        ? this.#identity.testSize(extent.size)
        : this.#identity.testReply(response.headers, extent, start),
    );
    return extent;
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
      const isPacked = response.status === 206 && isCompressed(response.headers);
      return isPacked && start === 0 && this.#askForAll() ? undefined : response;
    } catch (error) {
      // Chromium fails such a request outright.
      const mayBePacked = Object(error).cause && start === 0 && this.name?.endsWith('.json');
      if (mayBePacked && this.#askForAll()) return undefined;
      throw error;
    }
  }

  /**
   * Passes on the wanted bytes of a body.
   * @param {HttpRequest} request
   * @param {Download} download
   * @param {number} first Where in the file the body starts.
   * @param {number} stop
   * @returns {Promise<number>} Where in the file the bytes that came end.
   */
  async #receive(request, download, first, stop) {
    let at = first;
    for (let chunk; at < stop && (chunk = await request.next()); at += chunk.length) {
      request.failFor(this.#identity.testBytes(chunk, at) ?? download.testTail(chunk, at));
      const wanted = chunk.subarray(download.at - at, stop - at);
      if (wanted.length > 0) await download.accept(wanted);
    }
    return at;
  }

  /**
   * One request. A server may give less than was asked for.
   * @param {HttpRequest} request
   * @param {Download} download
   */
  async #exchange(request, download) {
    const { start, at: next } = download;
    const end = Math.min(download.end, this.size ?? Infinity, next + download.most);
    if (next >= end) return; // another read has found the file's end meanwhile
    const response = await this.#send(request, start, end);
    if (!response) return;
    const extent = this.#recognize(request, response, start, end);
    if (response.status === 416) return this.#narrow(request, download, end);
    this.#route.keep(request, download.transfer);
    const { first, length, isWhole = false } = extent;
    this.ignoresRanges = isWhole;
    if (start - first > MAX_SKIPPED_BYTES) {
      throw request.failure(
        `the server ignores range requests, and byte ${start} is over 64 MiB in: download the file`,
      );
    }
    const claimedEnd = length === undefined ? (isWhole ? Infinity : end) : first + length;
    const stop = Math.min(end, claimedEnd);
    const at = await this.#receive(request, download, first, stop);
    // Without Content-Length, only its end shows that a body is the range that it claims to be.
    const isOpenEnded = bodyLength(response.headers) === undefined;
    if (at < stop && length !== undefined) {
      if (isOpenEnded) download.doubtTail(); // it was cut off, or is something else
      throw request.mishap(`the reply ended at byte ${at}, before ${stop}`);
    }
    if (at > claimedEnd || (at === claimedEnd && isOpenEnded && (await request.hasMore()))) {
      // It may have been compressed, which CORS hid.
      if (start === 0 && this.#askForAll()) return;
      throw request.failure('the server gave more than the range asked for');
    }
    // Asking on would get a 416, on which many servers omit their CORS headers.
    const isLastPart = this.size === undefined && at > start && at - start < SMALLEST_CAP_BYTES;
    if (at < end && (isWhole || isLastPart)) request.failFor(this.#identity.testSize(at));
    if (download.at > next) return;
    if (next < (this.size ?? 0)) throw request.failure(`the server gave nothing for byte ${next}`);
    download.end = next;
  }

  /**
   * @param {number} start
   * @param {number} end
   * @param {(chunk: Uint8Array) => unknown} sink
   * @param {Transfer} transfer
   */
  async read(start, end, sink, transfer) {
    const download = new Download(start, end, sink, transfer);
    while (download.at < Math.min(download.end, this.size ?? Infinity)) {
      await this.#route.persist((request) => this.#exchange(request, download), transfer, download);
    }
    this.#isOpen = true;
  }

  /**
   * CORS hides Content-Range, but never Content-Length.
   * @param {string} method
   * @param {Transfer} transfer
   */
  #askSize(method, transfer) {
    return this.#route.persist(async (request) => {
      const response = await request.send('0-', method);
      if (response.status === 416 || isCompressed(response.headers)) return;
      const { size = bodyLength(response.headers) } = this.#recognize(
        request,
        response,
        0,
        Infinity,
      );
      request.failFor(this.#identity.testSize(size));
    }, transfer);
  }

  /** @param {Transfer} transfer */
  async findSize(transfer) {
    // A URL that is signed for GET may refuse HEAD.
    await this.#askSize('HEAD', { ...transfer, retries: 0 }).catch(() => {});
    if (this.size === undefined) await this.#askSize('GET', transfer);
    // A reply that is compressed or chunked has no length, so its end tells.
    if (this.size === undefined && this.ignoresRanges) {
      await this.read(0, MAX_SKIPPED_BYTES, () => {}, transfer);
    }
  }
}
