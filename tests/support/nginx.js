/** Real nginx on loopback. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { needs } from './common.js';
import { findProgram } from './programs.js';
import { freePort } from './server.js';

const NGINX = findProgram('nginx') ?? ['/usr/sbin/nginx'].find(existsSync);

export const NEEDS_NGINX = needs(NGINX, 'needs nginx: install it (apt-get install nginx)');

/**
 * Serves `folder` to any origin for the length of a test, and gives its own origin. No header is
 * exposed, as on most servers. `directives` go into the `server` block.
 */
export async function startNginx(t, folder, directives = '') {
  const home = mkdtempSync(join(tmpdir(), 'dlw-nginx-'));
  const port = await freePort();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(home, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; ${temporary.map((name) => `${name}_temp_path ${name};`).join(' ')}
      server {
        listen 127.0.0.1:${port}; root "${folder}";
        add_header Access-Control-Allow-Origin * always;
        ${directives}
      }
    }`,
  );
  const nginx = spawn(NGINX, ['-p', home, '-c', 'nginx.conf', '-e', 'stderr']);
  let log = '';
  nginx.stderr.on('data', (text) => (log += text));
  const ended = once(nginx, 'close');
  t.after(async () => {
    nginx.kill();
    await ended;
    rmSync(home, { recursive: true });
  });
  // It writes this file once it listens.
  while (!existsSync(join(home, 'nginx.pid'))) {
    if (nginx.exitCode !== null) throw new Error(`nginx did not start: ${log}`);
    await sleep(10);
  }
  return `http://127.0.0.1:${port}`;
}
