// The stage in Chromium, with a shell that the real program has read.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, beforeEach, test } from 'node:test';
import type { Answer, Look } from '../src/stage/stage';
import { launchBrowser } from './browser';
import { writeTestGhost } from './stage-ghost';
import { lookOf, openStagePage } from './stage-page';

const folder = mkdtempSync(join(tmpdir(), 'kibun-舞台-'));
writeTestGhost(folder);
const browser = await launchBrowser();
const look = await lookOf(browser, folder);
const page = await openStagePage(browser, folder);
const errors: Error[] = [];
page.on('pageerror', (error) => errors.push(error));

const { raw } = String;
const load = (shown: Look) => page.evaluate((json) => stage.load(JSON.parse(json) as Look), JSON.stringify(shown));
const play = (script: string) => page.evaluate((text) => stage.play(text, 'token'), script);
const begin = (script: string) => page.evaluate((text) => void stage.play(text), script);
const answer = (id: string, ...given: Answer[]) =>
  page.evaluate((added) => void Object.assign(answers, added), { [id]: given });
const status = () => page.evaluate(() => stage.status);
const balloon = (scope = 0) => page.locator(`.stage-balloon[data-scope="${scope}"] .stage-text`);
const picture = (scope = 0) => page.locator(`.stage-figure[data-scope="${scope}"] canvas`).first();
const talkBox = page.locator('[data-kind=communicate] input');
const askedBox = page.locator('.stage-asked input');

/** The events since the last call, each as `id reference|reference`. */
async function events(only = /^(?!OnMouseMove)/): Promise<string[]> {
  const all = await page.evaluate(() => sent.splice(0));
  return all.filter(({ id }) => only.test(id)).map(({ id, references }) => `${id} ${references.join('|')}`.trim());
}

function colours(...points: [number, number][]): Promise<string[]> {
  return picture().evaluate(
    (canvas: HTMLCanvasElement, at) =>
      at.map(([x, y]) => canvas.getContext('2d')?.getImageData(x, y, 1, 1).data.join() ?? ''),
    points,
  );
}

/** Where a pixel of a character is in the window. */
async function spot(x: number, y: number, scope = 0): Promise<[number, number]> {
  const box = await picture(scope).boundingBox();
  assert.ok(box);
  const scale = box.width / (scope ? 60 : 100);
  return [Math.ceil(box.x + x * scale), Math.ceil(box.y + y * scale)];
}

const [CLEAR, RED, BLUE, WHITE, BLACK] = ['0,0,0,0', '255,0,0,255', '0,0,255,255', '255,255,255,255', '0,0,0,255'];

await load(look);
beforeEach(() =>
  page.evaluate(async () => {
    stage.clear();
    stage.instant = true;
    await stage.play('\\0\\s[0]\\1\\s[10]');
    Object.assign(globalThis, { sent: [], clicked: [], answers: {} });
  }),
);
afterEach(() => assert.deepEqual(errors.splice(0), []));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

test('a picture is made transparent by its colour key, its .pna or its own alpha', async () => {
  assert.deepEqual(await colours([5, 5], [50, 50]), [CLEAR, RED]);
  await play(raw`\s[1]`);
  assert.deepEqual(await colours([5, 5], [50, 150]), ['0,255,0,255', '255,0,0,128']);
  await play(raw`\s[2]`);
  assert.deepEqual(await colours([5, 5], [70, 5]), [BLUE, '0,0,255,136']);
  await load({ ...look, shell: look.shell && { ...look.shell, transparency: 'key' } });
  assert.deepEqual(await colours([5, 5]), [CLEAR]);
  await load(look);
});

test('ranges, appends, aliases and elements, in files of any case and a charset declared wrongly', async () => {
  assert.deepEqual(
    look.shell?.surfaces.map(({ id }) => id),
    [0, 1, 2, 3, 5, 6, 10, 100, 101],
  );
  assert.deepEqual(
    look.shell.definitions[1]?.elements.map((each) => each.picture?.file),
    ['shell/master/部品/Eye.png', 'shell/master/部品/Eye.png', undefined],
  );
  await play(raw`\s[テレ]`);
  assert.deepEqual(await colours([40, 20], [45, 25], [5, 65]), [RED, BLUE, CLEAR]);
  await play(raw`\s[-1]`);
  assert.equal(await picture().isVisible(), false);
});

test('costumes and animations', async () => {
  await play(raw`\s[5]`);
  assert.deepEqual(await colours([30, 30], [70, 30], [5, 110], [15, 110], [70, 160]), [WHITE, BLACK, WHITE, RED, RED]);
  await page.mouse.dblclick(...(await spot(30, 30)));
  assert.deepEqual(await events(/Double/), ['OnMouseDoubleClick 30|30|0|0|Hat|0|mouse']);
  await page.evaluate(() => (stage.instant = false));
  await play(raw`\![bind,Hat,Black,1]\i[5,wait]`);
  assert.deepEqual(await colours([30, 30], [70, 160]), [BLACK, WHITE]);
  assert.equal(await page.locator('[data-part=Hat]').count(), 0);
});

test('the mouse meets the collision areas, and passes through what is clear', async () => {
  await page.mouse.dblclick(...(await spot(50, 45)));
  const onHead = '50|45|0|0|頭|0|mouse';
  assert.deepEqual(
    await events(),
    ['Down', 'Up', 'Click', 'DoubleClick'].map((what) => `OnMouse${what} ${onHead}`),
  );
  for (const [x, y] of [
    [50, 80],
    [12, 98],
    [15, 115],
    [45, 145],
    [70, 130],
    [80, 180],
    [5, 100],
  ] as const) {
    await page.mouse.move(...(await spot(x, y)));
  }
  const parts = (await events(/Move/)).map((event) => event.split('|')[4]);
  assert.deepEqual(parts, ['Face', '', 'Hand', '', 'Button', 'Foot']);
  await page.mouse.click(...(await spot(30, 30, 1)), { button: 'right' });
  await page.mouse.wheel(0, 50);
  await page.waitForFunction(() => sent.at(-1)?.id === 'OnMouseWheel');
  assert.deepEqual(await events(/Click|Wheel/), [
    'OnMouseClick 30|30|0|1||1|mouse',
    'OnMouseWheel 30|30|-120|1||0|mouse',
  ]);
});

test('in a small pane, References are still in pixels of the picture', async () => {
  await page.setViewportSize({ width: 300, height: 170 });
  await page.waitForFunction(() => (document.querySelector('.stage-figure')?.clientHeight ?? 200) < 130);
  await page.mouse.dblclick(...(await spot(68, 128)));
  assert.match((await events(/Double/)).join(), /^OnMouseDoubleClick (6[789]|70)\|1(2[789]|30)\|0\|0\|Button\|/);
  await page.setViewportSize({ width: 800, height: 600 });
  await page.waitForFunction(() => document.querySelector('.stage-figure')?.clientHeight === 200);
});

test('the keyboard pokes and strokes each part', async () => {
  await page.getByRole('button', { name: 'ひより: 頭' }).focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  assert.ok(await page.evaluate(() => (sent.at(-1)?.times ?? 0) >= 40));
  assert.deepEqual(await events(/./), [
    'OnMouseDoubleClick 50|70|0|0|Face|0|mouse',
    'OnMouseMove 50|70|0|0|Face|0|mouse',
  ]);
});

test("the ghost's balloon places and colours the text", async () => {
  const geometry = () =>
    balloon().evaluate((text: HTMLElement) => [
      text.offsetLeft,
      text.offsetTop,
      text.offsetWidth,
      text.offsetHeight,
      getComputedStyle(text).color,
    ]);
  await play(raw`a\_l[100,]b\n\n[half]\f[bold,1]c\_l[30,60]d`);
  assert.deepEqual(await geometry(), [20, 15, 250, 80, 'rgb(10, 0, 30)']);
  const places = await balloon()
    .locator('.stage-line')
    .evaluateAll((lines) =>
      lines
        .flatMap((line) => [...line.querySelectorAll('span:not([class])')])
        .map((span) => {
          const corner = span.closest('.stage-text')?.getBoundingClientRect() ?? new DOMRect();
          const top = (span.closest('.stage-row')?.getBoundingClientRect().y ?? 0) - corner.y;
          return `${span.textContent} ${Math.round(span.getBoundingClientRect().x - corner.x)} ${Math.floor(top)} ${getComputedStyle(span).fontWeight}`;
        }),
    );
  assert.deepEqual(places, ['a 0 0 400', 'b 100 0 400', 'c 0 22 700', 'd 30 60 700']);
  await play(raw`\b[2]a`);
  assert.deepEqual(await geometry(), [40, 15, 230, 200, 'rgb(10, 0, 30)']);
});

test('text stays text, and what is not played is shown', async () => {
  await play(raw`<img src=x>%selfname\q[<b>,a]\![open,browser,<i>]\s[4]%ms\_s!\_s\1x\-\s[`);
  assert.equal(await balloon().locator('img, b, i').count(), 0);
  assert.equal(await balloon().textContent(), raw`<img src=x>ひより<b>\![open,browser,<i>]\s[4]%ms!`);
  assert.equal(await balloon(1).textContent(), raw`!x\-\s[`);
  const reasons = await page.locator('.stage-tag').evaluateAll((tags) => tags.map((tag) => tag.dataset.why));
  assert.deepEqual(reasons, ['unplayed', 'noSurface', 'unplayed', 'closes', 'unclosed']);
});

test('waits, click waits, and one script in place of another', async () => {
  await page.evaluate(() => (stage.instant = false));
  await begin(raw`\_qone\_w[600000]two\1\x[noclear]three\xfour\_w[600000]never`);
  await balloon().getByText('one').waitFor();
  assert.deepEqual([await balloon().textContent(), await status()], ['one', 'talking']);
  await balloon().click();
  await page.getByRole('button', { name: 'Go on' }).click();
  assert.deepEqual(await Promise.all([0, 1].map((scope) => balloon(scope).textContent())), ['onetwo', 'three']);
  await page.keyboard.press('Enter');
  assert.deepEqual(await Promise.all([0, 1].map((scope) => balloon(scope).textContent())), ['four', '']);
  await play('ne');
  await play(raw`\Cw`);
  assert.deepEqual([await balloon().textContent(), await status()], ['new', '']);
  assert.deepEqual(await page.evaluate(() => clicked), []);
});

test('choices and anchors', async () => {
  const menu = raw`\q[Tea,drink,hot]\q[Go,OnGo,"a,b"]\q[Say,script:said]\_a[word]an\nchor\_a`;
  await play(menu);
  assert.equal(await status(), 'choosing');
  await balloon().getByText('chor').click();
  await page.getByRole('button', { name: 'Tea' }).press('Enter');
  assert.deepEqual(await events(), [
    'OnAnchorSelectEx anchor|word',
    'OnAnchorSelect word',
    'OnChoiceSelectEx Tea|drink|hot',
    'OnChoiceSelect drink',
  ]);
  assert.deepEqual([await status(), await balloon().isVisible()], ['', false]);
  await answer('OnChoiceSelectEx', { status: 200, script: menu });
  await play(menu);
  for (const name of ['Tea', 'Go']) await page.getByRole('button', { name }).click();
  await play(menu);
  await page.getByRole('button', { name: 'Say' }).click();
  assert.equal(await balloon().textContent(), 'said');
  await page.keyboard.press('Escape');
  assert.deepEqual(await events(), ['OnChoiceSelectEx Tea|drink|hot', 'OnGo a,b', 'OnBalloonClose said']);
});

test('a clicked line is reported, and an embedded answer is played in place', async () => {
  await answer('OnInner', { status: 200, script: 'in' });
  await play(raw`one\n\1two\w1 more\0(\![embed,OnInner,a])\![raise,OnLater,b]`);
  assert.equal(await balloon().textContent(), 'one(in)');
  assert.deepEqual(await page.evaluate(() => sent.map((event) => event.senderType)), ['embed', 'raise']);
  await balloon(1).getByText('two').click();
  assert.deepEqual(await page.evaluate(() => clicked), [{ token: 'token', scope: 1, index: 1, text: 'two more' }]);
});

test('Enter sends, except while an IME composes', async () => {
  const session = await page.context().newCDPSession(page);
  await talkBox.focus();
  await session.send('Input.imeSetComposition', { text: 'ねこ', selectionStart: 2, selectionEnd: 2 });
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 13 });
  await session.send('Input.insertText', { text: '猫' });
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await play(raw`\![open,inputbox,name]`);
  assert.deepEqual(await events(), []);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  assert.deepEqual(await events(), ['OnCommunicate user|猫']);
});

test('input, communicate and teach boxes', async () => {
  await play(raw`\![open,inputbox,name,-1,Ann]`);
  assert.equal(await status(), 'opening(input)');
  await askedBox.press('Enter');
  await play(raw`\![open,dateinput,OnDay,--text="2012,2,3",--reference=r]`);
  await askedBox.press('Enter');
  await play(raw`\![open,sliderinput,size,0,5,1,9]`);
  await askedBox.press('Escape');
  await play(raw`\![open,communicatebox]`);
  await page.keyboard.press('Escape');
  await play(raw`\![open,inputbox,late,1]`);
  await page.waitForFunction(() => stage.status === '');
  assert.deepEqual(await events(), [
    'OnUserInput name|Ann|',
    'OnDay 2012,2,3||r',
    'OnUserInputCancel size|close|1,9',
    'OnCommunicateInputCancel |cancel',
    'OnUserInputCancel late|timeout|',
    'OnUserInput late|timeout|',
  ]);
  await answer('OnTeach', { status: 311 }, { status: 312 }, { status: 200 });
  await play(raw`\![open,teachbox]`);
  for (const word of 'abc') await askedBox.pressSequentially(`${word}\n`);
  assert.deepEqual(await events(), ['OnTeachStart', 'OnTeach a', 'OnTeach a|b', 'OnTeach a|c']);
  assert.equal(await status(), '');
});

test('without a picture, a shell or a balloon, it says so and plays on', async () => {
  await play(raw`\s[6]`);
  assert.equal(await page.locator('.stage-notice').textContent(), 'Cannot be read: shell/master/broken.png');
  await load({ descript: {}, shell: null, balloon: null });
  await page.evaluate(() => stage.setLanguage('ja'));
  await play(raw`\s[77]やあ`);
  assert.match((await page.locator('.stage-notice').textContent()) ?? '', /シェルがない/);
  assert.ok((await picture().isVisible()) && (await balloon().getByText('やあ').isVisible()));
  const paper = () =>
    page
      .locator('.stage-paper')
      .first()
      .evaluate((each) => getComputedStyle(each).backgroundColor);
  assert.equal(await paper(), 'rgb(255, 255, 255)');
  await page.emulateMedia({ colorScheme: 'dark' });
  assert.equal(await paper(), 'rgb(32, 38, 58)');
});
