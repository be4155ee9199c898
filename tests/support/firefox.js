/** Pages in Firefox. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { needs } from './common.js';
import { startGroup } from './process-group.js';
import { FIREFOX } from './programs.js';

export const NEEDS_FIREFOX = needs(
  FIREFOX,
  'needs Firefox: install it (apt-get install firefox-esr), or set FIREFOX to its path',
);

/** Keeps a new profile from calling any server but ours. */
const QUIET = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
  'datareporting.policy.dataSubmissionEnabled': false,
  'termsofuse.bypassNotification': true,
  'browser.preonboarding.enabled': false,
};

/** A page for the length of a test. Nothing drives it, so it must report by itself. */
export function openFirefox(t, url, preferences) {
  const lines = Object.entries({ ...QUIET, ...preferences }).map(
    ([name, value]) => `user_pref("${name}", ${value});\n`,
  );
  startGroup(t, (profile) => {
    writeFileSync(join(profile, 'user.js'), lines.join(''));
    return [FIREFOX, '--headless', '--no-remote', '--profile', profile, url];
  });
}
