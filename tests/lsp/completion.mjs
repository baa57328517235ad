import assert from 'node:assert/strict';
import { TextDocument } from 'vscode-languageserver-textdocument';

export async function complete(editor, name, text, context) {
  await editor.open(name, text.replace('‸', ''));
  const position = editor.document(name).positionAt(text.indexOf('‸'));
  return (await editor.ask('completion', name, { position, context })).items;
}

// What is typed, the item that is taken, and the last line then.
const completions = [
  ['dict/new.txt', '# talk\n🍡 ${sw‸', 'sweet', '🍡 ${sweet}'],
  ['dict/new.txt', '# talk\n${‸} and ${a}', 'greeting', '${greeting} and ${a}'],
  ['dict/new.txt', '# talk\n${lo‸ and ${love}', 'love', '${love} and ${love}'],
  ['dict/new.txt', '＃トーク\r\n＄｛ふる‸', 'フルーツ', '＄｛フルーツ｝'],
  ['dict/new.txt', '# talk\n＄｛ｓｎ‸', 'snack', '＄｛snack｝'],
  ['dict/new.txt', '# talk\n${Hi|${gre‸', 'greeting', '${Hi|${greeting}'],
  ['dict/new.txt', '# talk\n\\![raise,OnX,${lo‸}]', 'love', '\\![raise,OnX,${love}]'],
  ['dict/new.txt', '# talk\n${sweet as cake} ${ca‸}', 'cake', '${sweet as cake} ${cake}'],
  ['dict/new.txt', '# talk\n@if ha‸', 'half', '@if half('],
  ['dict/new.txt', '# talk\n＠条件　回‸', '回数', '＠条件　回数'],
  ['dict/new.txt', '# talk\n@if love > 1 and (leng‸', 'length', '@if love > 1 and (length('],
  ['dict/new.txt', '# talk\n@if 現在時‸', '現在時刻', '@if 現在時刻'],
  ['dict/new.txt', '# talk\n@if news‸', 'heard_news', '@if heard_news'],
  ['dict/new.txt', '# talk\n@each thing in prices\n${th‸}', 'thing', '${thing}'],
  ['dict/new.txt', '# serve\n${it‸}', 'item', '${item}'],
  ['dict/new.txt', '# talk\n@do feel("pr‸")', 'praise', '@do feel("praise")'],
  ['dict/new.txt', '# talk\n@do enable（「‸', 'petted', '@do enable（「petted'],
  ['dict/new.txt', '# talk\n@keys a, ${sw‸', 'sweet', '@keys a, ${sweet}'],
  ['dict/new.txt', '# talk\n@prio‸', 'priority', '@priority '],
  ['dict/new.txt', '# talk\n＠じゃ‸', 'ジャンル', '＠ジャンル '],
  ['dict/new.txt', '# when\n@on ‸', 'change', '@on change'],
  ['dict/new.txt', '# OnGhostCh‸', 'OnGhostChanged', '# OnGhostChanged'],
  ['dict/new.txt', '＃なで‸', 'なでられ', '＃なでられ'],
  ['dict/new.txt', '＃なでられ．‸', 'Hand', '＃なでられ．Hand'],
  ['dict/new.txt', '# OnSurprise.‸', 'late', '# OnSurprise.late'],
  ['dict/new.txt', '# talk\n＞はい→‸', 'serve', '＞はい→serve'],
  ['dict/new.txt', '# talk\n@after 3m -> gr‸', 'greeting', '@after 3m -> greeting'],
  ['dict/new.txt', '# talk\n>? ‸', 'username', '>? username'],
  ['dict/new.txt', '# talk\n\\q[Hi,gre‸]', 'greeting', '\\q[Hi,greeting]'],
  ['dict/new.txt', '# talk\n\\s[‸]', '10', '\\s[10]'],
  ['dict/new.txt', '# talk\nこ‸', 'こより', 'こより：'],
  ['dict/new.txt', '# talk\nO‸: Hoo', 'Owl', 'Owl: Hoo'],
  ['dict/new.txt', '# talk\nこより（‸', '笑顔', 'こより（笑顔）：'],
  ['dict/new.txt', '# talk\nkero(s‸): Hi', 'smile', 'kero(smile): Hi'],
  ['dict/new.txt', '# talk\n${std‸}', 'std.hello', '${std.hello}'],
  ['dict/new.csv', 'word,genre,title\npie,sw‸', 'sweet', 'pie,sweet'],
  ['dict/new.csv', 'word,genre,title\npie,sweet,party|n‸', 'new year', 'pie,sweet,party|new year'],
  ['dict/new.csv', '単語,たい‸', 'タイトル', '単語,タイトル'],
  ['dict/new.eliza', 'key: a\n  dec‸', 'decomp', '  decomp: '],
  ['dict/new.eliza', 'key: a\ndecomp: * ＠t‸', 'treat', 'decomp: * ＠treat'],
  ['dict/new.eliza', 'key: a\ndecomp: *\nreasmb: goto x‸', 'xnone', 'reasmb: goto xnone'],
  ['tests/new.txt', '# t\n@cont‸', 'contains', '@contains'],
  ['tests/new.txt', '# t\n@event OnFirst‸', 'OnFirstBoot', '@event OnFirstBoot'],
  ['tests/new.txt', '# t\n@stroke ‸', 'Head', '@stroke Head'],
  ['kibun.ini', 'talk_i‸', 'TALK_INTERVAL', 'TALK_INTERVAL='],
  ['kibun.ini', 'STYLE=‸', 'drawl', 'STYLE=drawl'],
  ['kibun.ini', 'FACE.glad=5\nLEVEL_FACE.1=‸', 'glad', 'LEVEL_FACE.1=glad'],
];

async function completes(editor) {
  for (const [name, text, label, line] of completions) {
    const items = await complete(editor, name, text);
    const item = items.find((each) => each.label === label);
    assert.ok(item, `${text} offers ${items.map((each) => each.label)}`);
    assert.equal(TextDocument.applyEdits(editor.document(name), [item.textEdit]).split('\n').at(-1), line);
    assert.ok(item.filterText.startsWith(editor.document(name).getText(item.textEdit.range)));
  }
}

async function offersOnlyWhatFits(editor) {
  const labels = async (text, context) => (await complete(editor, 'dict/new.txt', text, context)).map((each) => each.label);
  for (const text of ['Nice weather, isn‸', 'いい天気‸', '// ${‸', '@if input == "lo‸', '@if love ‸', '${love} ‸', '\\${‸']) {
    assert.deepEqual(await labels(`# talk\n${text}`), [], text);
  }
  assert.deepEqual(await labels('# talk\n ‸', { triggerKind: 2, triggerCharacter: ' ' }), []);
  assert.deepEqual(await labels('# talk\nkero(‸'), ['smile', '0', '5', '10']);
  assert.deepEqual(await labels('# talk\n@if swe‸'), []);
  assert.deepEqual(await labels('# talk\n@alw‸'), []);
  assert.deepEqual(await labels('# lore\n@alw‸'), ['always']);
  assert.deepEqual(await labels('# talk\n@local mine = 1\nHi\n# talk\n${mine‸'), []);
  const all = await labels('# talk\n@local mine = 1\n${‸');
  assert.deepEqual(all.slice(0, 2), ['mine', 'love']);
  assert.deepEqual(all.filter((label) => label.startsWith('std')), []);
}

// The keys come in a burst, as they do from an editor, so the list may be made before the ghost is compiled again.
async function keepsUpWithKeys(editor) {
  const name = 'dict/talk.txt';
  await editor.open(name);
  await editor.settle();
  for (const [keys, label] of [['${gre', 'greeting'], ['eting}\n# fresh\nNew\n# talk\n${fre', 'fresh']]) {
    const end = () => editor.document(name).positionAt(Infinity);
    const sent = [...keys].map((text) => editor.change(name, [{ range: { start: end(), end: end() }, text }]));
    const [list] = await Promise.all([editor.ask('completion', name, { position: end() }), ...sent]);
    assert.deepEqual(list.items.map((each) => each.label), [label]);
  }
}

export default { completes, keepsUpWithKeys, offersOnlyWhatFits };
