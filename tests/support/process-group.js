/** Programs that start others, and must take them along when they end. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Runs a program for the length of a test, with a home folder of its own.
 * `commandFor(home)` may put files there, and gives the program and its arguments.
 */
export function startGroup(t, commandFor) {
  const home = mkdtempSync(join(tmpdir(), 'dlw-home-'));
  const [program, ...args] = commandFor(home);
  const env = { ...process.env, HOME: home, TMPDIR: home };
  const child = spawn(program, args, { stdio: 'ignore', detached: true, env });
  const exited = once(child, 'exit');
  t.after(async () => {
    process.kill(-child.pid, 'SIGTERM');
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  });
}
