/** The HTTP headers that the commands send. */

const HUB = 'https://huggingface.co';

/**
 * @param {string} source A path or a URL.
 * @param {string[]} lines Each is `Name: value`. A message never quotes one, as it may be a secret.
 * @param {string | undefined} hubToken It goes to the hub alone, and never in plain HTTP.
 */
export function headersFor(source, lines, hubToken) {
  const headers = new Headers();
  /** @type {(line: string, problem: string) => void} */
  const add = (line, problem) => {
    const [, name = '', value] = /^([^:]*):([^]*)$/.exec(line) ?? [];
    try {
      headers.append(name, value);
    } catch (cause) {
      throw new Error(problem, { cause });
    }
  };
  for (const line of lines) add(line, "--header must be like 'Name: value'");
  const isHub = /^https:/i.test(source) && URL.canParse(source) && new URL(source).origin === HUB;
  if (isHub && hubToken?.trim() && !headers.has('authorization')) {
    add(`Authorization: Bearer ${hubToken.trim()}`, 'HF_TOKEN is not a token');
  }
  return headers;
}
