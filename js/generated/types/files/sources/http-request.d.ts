export class HttpRequest {
    /**
     * @param {URL} url
     * @param {string} label
     * @param {Transfer} transfer
     */
    constructor(url: URL, label: string, transfer: Transfer);
    /**
     * Set by a failure that may pass: the milliseconds to wait, or NaN if the server did not say.
     * @type {number | undefined}
     */
    wait: number | undefined;
    /** @type {number | undefined} Of the reply. */
    status: number | undefined;
    /**
     * @param {string} reason
     * @param {ErrorOptions} [options]
     */
    failure(reason: string, options?: ErrorOptions): import("../../errors.js").Failure;
    /**
     * A failure that is worth another try.
     * @param {string} reason
     * @param {ErrorOptions} [options]
     */
    mishap(reason: string, options?: ErrorOptions): import("../../errors.js").Failure;
    get isDenied(): boolean;
    /**
     * `fetch` follows redirects, and drops Authorization at one to another origin.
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
    close(): void;
    #private;
}
import type { Transfer } from './transfer.js';
