// `kibun studio` as a process of its own in a fresh folder, and a page on it.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { BUILD, ROOT } from './browser';

const WINDOWS = process.env.KIBUN_PLATFORM === 'windows';
const [PROGRAM, ...LEADING] = WINDOWS
  ? [join(ROOT, 'scripts/wine'), join(BUILD, 'kibun.exe')]
  : ([join(BUILD, 'kibun')] as const);

export interface Studio {
  page: Page;
  /** The server's current folder. */
  home: string;
  /** Both take a path from the master folder of `myghost`. */
  read(name: string): Buffer;
  write(name: string, content: string | Buffer): void;
}

interface Options extends BrowserContextOptions {
  /** With these, the studio opens on a new English ghost that has them too. */
  files?: Record<string, string | Buffer>;
  language?: 'ja' | 'en';
}

/** Fails if the page throws, breaks its own content policy, or asks any other server for anything. */
export async function withStudio(
  browser: Browser,
  { files, language = 'en', ...options }: Options,
  use: (studio: Studio) => Promise<void>,
) {
  const home = mkdtempSync(join(tmpdir(), 'kibun-試験 表-'));
  const pathOf = (name: string) => join(home, 'myghost/ghost/master', name);
  const write: Studio['write'] = (name, content) => {
    mkdirSync(dirname(pathOf(name)), { recursive: true });
    writeFileSync(pathOf(name), content);
  };
  if (files) execFileSync(PROGRAM, [...LEADING, 'new', 'myghost', '--starter', 'en'], { cwd: home, stdio: 'ignore' });
  for (const [name, content] of Object.entries(files ?? {})) write(name, content);

  const words = [
    ...LEADING,
    'studio',
    ...(files ? ['myghost'] : []),
    '--no-browser',
    '--port',
    '0',
    '--lang',
    language,
  ];
  const server = spawn(PROGRAM, words, { cwd: home, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'exit');
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, ...options });
  try {
    const [address] = (await Promise.race([once(createInterface(server.stdout), 'line'), ended])) as [string];
    const page = await context.newPage();
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    page.on(
      'request',
      (request) =>
        /^(blob|data):/.test(request.url()) || request.url().startsWith(address) || faults.push(request.url()),
    );
    await page.goto(address);
    await use({ page, home, write, read: (name) => readFileSync(pathOf(name)) });
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
    server.kill();
    await ended;
    rmSync(home, { recursive: true });
  }
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const seen = (page: Page, selector: string, hasText: string | RegExp) =>
  page.locator(selector, { hasText }).last().waitFor();

export async function say(page: Page, text: string) {
  await page.keyboard.press('Alt+KeyI');
  await page.keyboard.insertText(text);
  await page.keyboard.press('Enter');
  await seen(page, '.log .cause', text);
}

/** At the end of the file that is in the editor. */
export async function append(page: Page, text: string) {
  await page.locator('.cm-content').focus();
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText(text);
}
