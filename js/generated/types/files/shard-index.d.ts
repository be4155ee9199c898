/** @param {Source} source */
export function isShardIndex(source: Source): boolean;
/**
 * @param {Head} head
 * @param {AbortController} controller Of its transfer.
 * @returns {Promise<Contents>}
 */
export function readShardIndex(head: Head, controller: AbortController): Promise<Contents>;
import type { Source } from './source.js';
import { Head } from './head.js';
import type { Contents } from './safetensors-header.js';
