// A page that holds nothing but a stage, with a ghost's folder behind it and a list in the place of the ghost.
import { build } from 'esbuild';
import { cp, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import type * as StageModule from '../src/stage/stage';
import { ROOT } from './browser';
import { withStudio } from './server';

declare global {
  const Kibun: typeof StageModule;
  var stage: StageModule.Stage<string>;
  /** What the stage has sent, and the lines that were clicked. */
  var sent: StageModule.StageEvent[];
  var clicked: StageModule.ClickedLine<string>[];
  /** By event. Each answer is given once. */
  var answers: Record<string, StageModule.Answer[]>;
}

function mount(): void {
  Object.assign(globalThis, { sent: [], clicked: [], answers: {} });
  globalThis.stage = new Kibun.Stage<string>(document.body, {
    language: 'en',
    picture: async (path) => (await fetch(`/${encodeURIComponent(path)}`)).blob(),
    onLine: (line) => clicked.push(line),
    onEvent(event) {
      sent.push(event);
      const answer = answers[event.id]?.shift();
      if (answer?.script && !event.quiet) void stage.play(answer.script);
      return answer;
    },
  });
  stage.instant = true;
}

/** `folder` is the root of the ghost whose pictures are asked for. */
export async function openStagePage(browser: Browser, folder: string): Promise<Page> {
  const entryPoints = [join(ROOT, 'studio/src/stage/stage.ts')];
  const { outputFiles } = await build({ entryPoints, bundle: true, globalName: 'Kibun', outdir: 'out', write: false });
  const bundled = (extension: string) => outputFiles.find((file) => file.path.endsWith(extension))?.text;
  const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
  page.setDefaultTimeout(15_000);
  await page.route('**/*', async (route) => {
    const path = decodeURIComponent(new URL(route.request().url()).pathname.slice(1));
    if (path) await route.fulfill({ body: await readFile(join(folder, path)).catch(() => '') });
    else await route.fulfill({ contentType: 'text/html', body: '<!doctype html><meta charset="utf-8"><body>' });
  });
  // Every request is answered above, so nothing has to listen there.
  await page.goto('http://stage.test/');
  const frame = ':root { color-scheme: light dark } body { margin: 0; height: 100vh; font-family: sans-serif }';
  await page.addStyleTag({ content: frame + bundled('.css') });
  await page.addScriptTag({ content: bundled('.js') });
  await page.evaluate(mount);
  return page;
}

/** What the studio's server makes of the shell and the balloon in `folder`. */
export async function lookOf(browser: Browser, folder: string): Promise<StageModule.Look> {
  let json = '';
  await withStudio(browser, { files: {} }, async ({ page, home }) => {
    const address = page.url();
    await page.goto('about:blank');
    await rm(join(home, 'myghost/shell'), { recursive: true });
    await cp(folder, join(home, 'myghost'), { recursive: true });
    const [response] = await Promise.all([page.waitForResponse('**/api/look'), page.goto(address)]);
    json = await response.text();
  });
  return JSON.parse(json) as StageModule.Look;
}
