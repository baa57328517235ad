// The real browser that the tests drive: KIBUN_CHROMIUM, else the chromium on PATH.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

/** The repository, and the build under test. run.mjs sets both. */
export const ROOT = process.env.KIBUN_ROOT ?? '';
export const BUILD = process.env.KIBUN_BUILD ?? '';

export function launchBrowser(): Promise<Browser> {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = process.env.KIBUN_CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error('There is no chromium on PATH. Run scripts/setup test, or set KIBUN_CHROMIUM.');
  const quiet = ['background-networking', 'component-update', 'sync', 'quic', 'gpu'].map((what) => `--disable-${what}`);
  return chromium.launch({ executablePath, args: [...quiet, '--no-first-run'] });
}
