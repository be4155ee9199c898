/**
 * @param {string} source A path or a URL.
 * @param {string[]} lines Each is `Name: value`. A message never quotes one, as it may be a secret.
 * @param {string | undefined} hubToken It goes to the hub alone, and never in plain HTTP.
 */
export function headersFor(source: string, lines: string[], hubToken: string | undefined): Headers;
