/** @import { Transfer } from './transfer.js' */
/** The headers that stay with their origin. */
export const CREDENTIALS: string[];
export class HttpRequest {
    /**
     * @param {URL} url The caller's.
     * @param {URL | undefined} target Where `url` is known to lead. The request goes straight there.
     * @param {string} label
     * @param {Transfer} transfer
     */
    constructor(url: URL, target: URL | undefined, label: string, transfer: Transfer);
    /**
     * Set by a failure that may pass: the milliseconds to wait, or NaN if the server did not say.
     * @type {number | undefined}
     */
    wait: number | undefined;
    /**
     * Set by a failure of the request itself: no reply came, the reply will not do, or it was delayed.
     * @type {'unreached' | 'refused' | 'delayed' | undefined}
     */
    fault: "unreached" | "refused" | "delayed" | undefined;
    /** @type {number | undefined} Of the reply. */
    status: number | undefined;
    /** @type {URL | undefined} */
    redirectedTo: URL | undefined;
    url: URL;
    /**
     * @param {string} reason
     * @param {ErrorOptions} [options]
     */
    failure(reason: string, options?: ErrorOptions): import("../../errors.js").Failure;
    /** @param {string | undefined} objection */
    failFor(objection: string | undefined): void;
    /**
     * A failure that is worth another try.
     * @param {string} reason
     * @param {ErrorOptions} [options]
     */
    mishap(reason: string, options?: ErrorOptions): import("../../errors.js").Failure;
    get isDenied(): boolean;
    /**
     * `fetch` follows redirects, and drops credentials at one to another origin.
     * @param {string | undefined} range
     * @param {string} [method]
     * @returns {Promise<Response>} Of status 200, 206 or 416.
     */
    send(range: string | undefined, method?: string): Promise<Response>;
    /**
     * @param {number} [ms] In place of the timeout.
     * @returns {Promise<Uint8Array | undefined>} The next bytes of the body.
     */
    next(ms?: number): Promise<Uint8Array | undefined>;
    /** Whether the body goes on. One that is cut off here may have, so another try cannot tell. */
    hasMore(): Promise<boolean>;
    close(): void;
    #private;
}
import type { Transfer } from './transfer.js';
