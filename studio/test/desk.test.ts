// The editor, the tables, the mind and the clock, on one ghost.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchBrowser } from './browser';
import { append, button, say, seen, withStudio, type Studio } from './server';

const browser = await launchBrowser();
after(() => browser.close());

const MARKUP = '<img src=x onerror=alert(1)><b class=planted>';
const WORDS = '// mine\r\nword;genre;value\r\n"tea; green" ;drink;1\r\nscone;sweet;2\r\n';
const files = {
  'dict/talk.txt': `# variables\n@var cups = 0\n\n# talk\n@if cups > 2\nToo much tea.\n\n# reply\n@keys echo\n\${input} ${MARKUP}\n`,
  'dict/events.txt':
    '# OnBoot\nIt is ${hour} now.\n\n# OnMenu\nWell?\n> Tea -> tea\n\n# tea\n@do cups += 1\n@after 5m -> ready\nCup ${cups}.\n\n# ready\nIt has brewed.\n',
  'dict/words.csv': WORDS,
  'dict/a&amp;b.txt': '# talk\nQuiet today.\n',
  'readme.txt': Buffer.from([0x95, 0x5c, 0x0d, 0x0a]),
};

async function draftsSurviveReload({ page, read }: Studio) {
  await append(page, '\n# talk\nUnsaved words.\n');
  await page.reload();
  await seen(page, '.cm-line', 'Unsaved words.');
  await page.locator('.play').nth(2).click();
  await seen(page, '.log .line', 'Unsaved words.');
  assert.equal(read('dict/talk.txt').toString(), files['dict/talk.txt']);
}

async function outsideChangesAreKept({ page, read, write }: Studio) {
  const theirs = `${files['dict/talk.txt']}// Theirs\n`;
  write('dict/talk.txt', theirs);
  await page.keyboard.press('Control+s');
  await seen(page, '.decision', 'changed outside');
  await page.reload();
  await seen(page, '.cm-line', 'Unsaved words.');
  assert.equal(read('dict/talk.txt').toString(), theirs);
  await button(page, 'Overwrite it with mine').click();
  await button(page, 'Saved').waitFor();
  assert.match(read('dict/talk.txt').toString(), /Unsaved words/);
  write('dict/talk.txt', theirs);
  await seen(page, '.cm-line', '// Theirs');
}

async function adviceIsGiven({ page }: Studio) {
  const fixesCame = page.waitForResponse((response) => !!response.request().postData()?.includes('codeAction'));
  await append(page, '\n# talk\nI like ${friut}.\n');
  await seen(page, '.problems', 'friut');
  await fixesCame;
  await page.locator('.cm-lintRange-error').hover();
  await page.locator('.cm-diagnosticAction').click();
  await seen(page, '.cm-line', 'I like ${fruit}.');
  await append(page, '${');
  await page.keyboard.type('cup');
  await seen(page, '.cm-completionInfo', '@var cups = 0');
  await page.getByRole('option', { name: /^cups/ }).click();
  await seen(page, '.cm-activeLine .token-variable', 'cups');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('F12');
  await seen(page, '.cm-activeLine', '@var cups');
}

async function namesAreChangedEverywhere({ page, read }: Studio) {
  for (let step = 0; step < 6; step++) await page.keyboard.press('ArrowRight');
  await page.keyboard.press('F2');
  assert.equal(await page.getByLabel('New name').inputValue(), 'cups');
  await page.getByLabel('New name').fill('pots');
  await page.keyboard.press('Enter');
  await button(page, 'Save 2 files').click();
  await button(page, 'Saved').waitFor();
  assert.match(read('dict/events.txt').toString(), /@do pots \+= 1/);
}

async function anImeIsNotInterrupted({ page }: Studio) {
  const ime = await page.context().newCDPSession(page);
  await append(page, '\n# talk\n');
  const reviewed = page.waitForResponse((response) => response.url().endsWith('/review'));
  await ime.send('Input.imeSetComposition', { text: 'こうちゃ', selectionStart: 4, selectionEnd: 4 });
  await reviewed;
  await ime.send('Input.imeSetComposition', { text: '紅茶', selectionStart: 2, selectionEnd: 2 });
  await ime.send('Input.insertText', { text: '紅茶' });
  await page.keyboard.press('Control+Enter');
  await seen(page, '.log .line span', /^紅茶$/);
  await button(page, 'Revert').click();
}

async function tablesChangeOnlyTheirRows({ page, read }: Studio) {
  await button(page, 'words.csv').click();
  await page.getByLabel('word 4').fill('scone; "plain"');
  await button(page, 'Add a row').click();
  await page.locator('[aria-label="word 5"]:focus').evaluate((cell) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'bun\tsweet\t1\r\npie\tsweet\tlots\r\n');
    cell.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await page.locator('tr[data-line="6"]:is(.error, .warning)').waitFor();
  await button(page, 'Remove row 6').click();
  await page.keyboard.press('Control+s');
  await button(page, 'Saved').waitFor();
  assert.equal(read('dict/words.csv').toString(), `${WORDS.replace('scone', '"scone; ""plain"""')}bun;sweet;1\r\n`);
}

async function aCharsetIsNeverSpoilt({ page, read }: Studio) {
  await button(page, 'readme.txt').click();
  await seen(page, '.paper header', 'Shift_JIS');
  await append(page, '😀');
  await page.keyboard.press('Control+s');
  await seen(page, '.decision', 'Shift_JIS has no “😀” (line 2)');
  assert.deepEqual(read('readme.txt'), files['readme.txt']);
  await button(page, 'Revert').click();
  await append(page, '〜');
  await page.keyboard.press('Control+s');
  await button(page, 'Saved').waitFor();
  assert.equal(read('readme.txt').toString('hex'), '955c0d0a8160');
}

async function textStaysText({ page }: Studio) {
  await button(page, 'a&amp;b.txt').click();
  await say(page, `echo ${MARKUP}`);
  await seen(page, '.log .line', `echo ${MARKUP} ${MARKUP}`);
  await page.keyboard.press('Alt+Digit3');
  await seen(page, '.why pre', MARKUP);
  assert.equal(await page.locator('.planted, img[src=x]').count(), 0);
  await page.locator('.reasons .fired .link').first().click();
  await seen(page, '.cm-activeLine', '# reply');
}

async function theMindAndTheClockObey({ page }: Studio) {
  await page.keyboard.press('Alt+Digit2');
  await page.getByLabel('pots').fill('6');
  await page.getByLabel('Mood now').fill('-60');
  await seen(page, '.mood', 'mood -60');
  await button(page, 'Menu').click();
  await page.locator('.stage-balloon').getByText('Tea', { exact: true }).click();
  await seen(page, '.log .line', 'Cup 7.');
  await button(page, 'Clock').click();
  await button(page, '+10 min').click();
  await seen(page, '.log .line', 'It has brewed.');
  await page.getByLabel('Date and time').fill('2027-04-01T03:00');
  await button(page, 'Close, and boot then').click();
  await seen(page, '.log .line', 'It is 3 now.');
  await page.keyboard.press('Escape');
}

async function itFitsInBothLanguagesAndThemes({ page }: Studio) {
  const ground = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const light = await ground();
  await button(page, 'Colours: automatic').click();
  assert.notEqual(await ground(), light);
  await button(page, '日本語').click();
  await seen(page, '.mind h2', '変数');
  await page.setViewportSize({ width: 1366, height: 620 });
  assert.deepEqual(
    await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
    [1366, 620],
  );
}

test('the desk', (context) =>
  withStudio(browser, { files }, async (studio) => {
    // Idle talk, or the chime of a real hour, would cover what the steps look for.
    await button(studio.page, 'Stop the clock').click();
    const editing = [
      draftsSurviveReload,
      outsideChangesAreKept,
      adviceIsGiven,
      namesAreChangedEverywhere,
      anImeIsNotInterrupted,
      tablesChangeOnlyTheirRows,
    ];
    const others = [aCharsetIsNeverSpoilt, textStaysText, theMindAndTheClockObey, itFitsInBothLanguagesAndThemes];
    for (const step of [...editing, ...others]) await context.test(step.name, () => step(studio));
  }));
