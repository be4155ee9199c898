/** What a file on a server is known by, so that no other bytes pass for its own. */

/** @import { Extent } from './http-reply.js' */

const HEAD_BYTES = 256;
/** The first that two replies share decides: the copies of a file on several servers differ in date. */
const MARKS = /** @type {const} */ (['ETag', 'date']);

/** @param {Headers} headers */
function marksOf(headers) {
  return {
    // A server weakens the tag of a file that it compresses on the way.
    ETag: headers.get('etag')?.replace(/^W\//, ''),
    date: headers.get('last-modified') ?? undefined,
  };
}

/**
 * @param {string} fact
 * @param {unknown} before
 * @param {unknown} now
 */
function changed(fact, before, now) {
  return `it has changed since it was opened: its ${fact} was ${before}, and is ${now}`;
}

/** It learns from the first reply, and tests later ones. A test gives the objection, if there is one. */
export class Identity {
  /** @type {{mark?: string, hasRange: boolean, isWhole?: boolean} | undefined} What the first reply had. */
  #first;
  /** @type {Record<string, string | undefined>} The ETag and the date, as they were first seen. */
  #marks = {};
  /** @type {number[]} The file's first bytes. */
  #head = [];
  /** @type {boolean} Whether the server may call this file HTML. */
  #mayBePage;
  /** @type {number | undefined} */
  size;

  /** @param {Identity} [namer] That of the file that names this one. */
  constructor(namer) {
    this.#mayBePage = !namer || namer.#mayBePage;
  }

  /** @param {number | undefined} size */
  testSize(size) {
    this.size ??= size;
    return size === undefined || size === this.size ? undefined : changed('size', this.size, size);
  }

  /**
   * @param {Headers} headers
   * @param {Extent} extent
   * @param {number} start Of the range that was asked for.
   */
  testReply(headers, extent, start) {
    const { isWhole, size } = extent;
    const isPage = /^text\/html/i.test(headers.get('content-type') ?? '');
    // Some servers call every file a page. A format tells by the start, but a file of bare data has none.
    if (isPage && !this.#mayBePage && (this.#first || start > 0)) {
      return 'the server gave an HTML page in its place. Does it ask for a sign-in?';
    }
    const marks = marksOf(headers);
    const hasRange = headers.has('content-range');
    if (!this.#first) this.#mayBePage = isPage;
    const first = (this.#first ??= { mark: MARKS.find((key) => marks[key]), hasRange, isWhole });
    const shared = MARKS.find((key) => marks[key] && this.#marks[key]);
    const objection = this.testSize(size);
    if (objection) return objection;
    if (shared && marks[shared] !== this.#marks[shared]) {
      return changed(shared, this.#marks[shared], marks[shared]);
    }
    if (!shared && first.mark && this.#marks[first.mark]) {
      return `the reply lacks the ${first.mark} that the file was opened with`;
    }
    // A whole file needs something to be known by, unless the server never gave anything else.
    const isPlaced = isWhole
      ? first.isWhole || shared || size !== undefined || this.#head.length > 0
      : hasRange || !first.hasRange;
    if (!isPlaced) return 'the reply does not say which bytes it holds';
    for (const key of MARKS) this.#marks[key] ??= marks[key];
    return undefined;
  }

  /**
   * A reply that ignores the range may have no header to know it by, but it starts as the file does.
   * @param {Uint8Array} chunk
   * @param {number} at Where in the file it claims to be.
   */
  testBytes(chunk, at) {
    const head = this.#head;
    if (at >= HEAD_BYTES || at > head.length) return undefined;
    const isSame = chunk
      .subarray(0, HEAD_BYTES - at)
      .every((byte, i) => (head[at + i] ??= byte) === byte);
    return isSame ? undefined : 'it has changed since it was opened: it starts with other bytes';
  }
}
