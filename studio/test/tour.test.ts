// An author's first sitting, from the welcome screen to a .nar. It also runs with kibun.exe under Wine as the server.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { launchBrowser } from './browser';
import { append, button, say, seen, withStudio, type Studio } from './server';

const browser = await launchBrowser();
after(() => browser.close());

async function meet({ page }: Studio) {
  await button(page, '作る').click();
  await seen(page, '.stage-balloon', 'はじめまして');
  await page.locator('.stage-asked input').fill('ねこ');
  await page.keyboard.press('Enter');
  await seen(page, '.log .line', 'ねこだね。');
  await button(page, '時計を止める').click();
  await say(page, 'プリンが大好き');
}

async function askWhy({ page }: Studio) {
  await button(page, 'なぜ？').last().click();
  await seen(page, '.tokens li', /プリン名詞/);
  await seen(page, '.reasons li', '返事の出どころ');
  await button(page, 'こころ').click();
  assert.equal(await page.getByLabel('いまの話題').inputValue(), 'おやつ');
  assert.equal(await page.getByLabel('username').inputValue(), 'ねこ');
}

async function keepAsTest({ page, read }: Studio) {
  await button(page, '道具').click();
  await page.getByLabel('テストの名前').fill('プリン');
  await button(page, 'テストにする').click();
  await seen(page, '[role=status]', '返事 3 個を');
  assert.equal(await page.locator('.tools .caution').count(), 0);
  assert.match(read('tests/studio.txt').toString(), /@type ねこ\r\nこより: ねこだね。[^]*\r\n> プリンが大好き\r\n/);
  await button(page, '実行する').click();
  await seen(page, '[role=status]', /成功 [1-9]\d*、失敗 0/);
}

async function write({ page, read }: Studio) {
  await button(page, '書く').click();
  await append(
    page,
    '\n# talk\nこより(笑顔): 冷蔵庫に${果物 as a}があったよね。\nもち: ${a}なら、ゆうべいただきました。\n',
  );
  await page.keyboard.press('Control+Enter');
  await seen(page, '.stage-balloon', '冷蔵庫に');
  assert.doesNotMatch(read('dict/talk.txt').toString(), /冷蔵庫/);
  await page.keyboard.press('Control+s');
  await button(page, '保存済み').waitFor();
  assert.match(read('dict/talk.txt').toString(), /いただきました。\r\n$/);

  await button(page, 'events.txt').click();
  await page.locator('.log .line', { hasText: 'ゆうべ' }).click();
  await seen(page, '.cm-activeLine', 'ゆうべいただきました');
}

async function simulateAndPack({ page, home }: Studio) {
  await button(page, '道具').click();
  await page.getByLabel('日数').fill('1');
  await button(page, '早送りする').click();
  await page.frameLocator('iframe').locator('svg polyline').first().waitFor({ state: 'attached' });

  const downloading = page.waitForEvent('download');
  await button(page, '.nar を作る').click();
  const download = await downloading;
  assert.equal(download.suggestedFilename(), 'myghost.nar');
  assert.ok(readFileSync(await download.path()).includes('ghost/master/dict/talk.txt'));
  assert.ok(!existsSync(join(home, 'myghost/ghost/master/var')));
}

test('a first sitting', (context) =>
  withStudio(browser, { language: 'ja' }, async (studio) => {
    for (const step of [meet, askWhy, keepAsTest, write, simulateAndPack])
      await context.test(step.name, () => step(studio));
    await button(studio.page, 'スタジオを終了する').click();
    await seen(studio.page, '.notice', '終了しています');
  }));
