import assert from 'node:assert/strict';
import { makeGhost } from './editor.mjs';
import { files } from './ghost.mjs';

const talk = 'dict/talk.txt';

async function hovers(editor) {
  await editor.open(talk);
  const hover = async (near, name = talk) => (await editor.askAt('hover', name, near))?.contents.value;
  assert.match(await hover('# OnGh‸ostChanging'), /`reference0` The main character of the next ghost\n- `reference1` manual/);
  assert.match(await hover('${ref‸erence0}'), /main character of the next ghost/);
  assert.match(await hover('# OnStr‸oke'), /`reference4` The body part[^]*mouse moves over one part/);
  assert.match(await hover('${sw‸eet as'), /Every word fits "I'd like some \\~"[^]*3 word\(s\): cake, mochi, candy/);
  assert.match(await hover('${sn‸ack}'), /@genres sweet, フルーツ[^]*4 word\(s\)/);
  assert.match(await hover('@do lo‸ve'), /From 0 to 100\. It is saved[^]*\/\/ How fond she is\.\n@var love/);
  assert.match(await hover('${ha‸lf('), /@fn half\(n\) = n \/ 2/);
  assert.match(await hover('-> se‸rve'), /@args item[^]*2 variants/);
  assert.match(await hover('${pri‸ce}'), /@local price/);
  assert.match(await hover('"pra‸ise"'), /joy \+0\.3/);
  assert.match(await hover('@af‸ter'), /Runs the block then/);
  assert.match(await hover('TYL‸E', 'kibun.ini'), /A style for the standard replies/);
  assert.equal(await hover('Over t‸o'), undefined);
  for (const [near, file] of [['こより(smi‸le)', 'surface5.png'], ['kero(smi‸le)', 'surface10.png'], ['\\s[‸5]', 'surface5.png']]) {
    const [, uri] = (await hover(near)).match(/!\[\]\((file:[^)\s]+)\)/);
    assert.equal(editor.nameOf(uri), `../../shell/master/${file}`);
  }
}

async function keepsTextAsText(editor) {
  await editor.open('dict/new.csv', 'word,genre\n![x](http://localhost/a.png) <b>,odd\n');
  await editor.open('dict/new.txt', '# fence\n```\n![x](y)\n\n# talk\n${odd} ${fence}');
  const hover = async (near) => (await editor.askAt('hover', 'dict/new.txt', near)).contents.value;
  assert.ok((await hover('${o‸dd}')).endsWith(String.raw`\!\[x\](http\://localhost/a.png) \<b\>`));
  assert.equal((await hover('${fe‸nce}')).match(/```/g).length, 2);
}

async function findsDeclarations(editor) {
  await editor.open(talk);
  const go = async (near, name = talk) => (await editor.askAt('definition', name, near)).map((each) => editor.place(each));
  assert.deepEqual(await go('half(love‸)'), ['dict/variables.txt:3:love']);
  assert.deepEqual(await go('-> ‸serve'), [`${talk}:19:serve`, `${talk}:24:serve`]);
  assert.deepEqual(await go('${フル‸ーツ}'), ['dict/words.csv:5:フルーツ']);
  assert.deepEqual(await go('${sw‸eet}'), ['dict/words.csv:2:sweet']);
  assert.deepEqual(await go('length(pri‸ces)'), ['dict/variables.txt:8:prices']);
  assert.deepEqual(await go('kero(sm‸ile)'), ['kibun.ini:4:smile']);
  assert.deepEqual(await go('More ${it‸em}'), [`${talk}:20:item`]);
  assert.deepEqual(await go('[‸n for'), [`${talk}:21:n`]);
  assert.deepEqual(await go('goto xn‸one', 'dict/a.eliza'), ['dict/a.eliza:6:xnone']);
  assert.deepEqual(await go('@event gre‸eting', 'tests/basic.txt'), [`${talk}:16:greeting`]);
}

async function findsUses(editor) {
  await editor.open('dict/new.txt', '# talk\n@local love = ＬＯＶＥ + 1\n${love} love "love" \\${love}\n// ${love}\n@then love(');
  const uses = async (name, near, includeDeclaration) =>
    (await editor.askAt('references', name, near, { context: { includeDeclaration } })).map((each) => editor.place(each));
  assert.deepEqual(await uses('dict/variables.txt', '@var l‸ove', false), [
    'dict/a.eliza:4:love', 'dict/new.txt:2:ＬＯＶＥ', `${talk}:2:love`, `${talk}:4:love`, `${talk}:12:love`, `${talk}:13:love`, 'tests/basic.txt:4:love',
  ]);
  assert.deepEqual(await uses('dict/new.txt', '${l‸ove}', true), ['dict/new.txt:2:love', 'dict/new.txt:3:love']);
  assert.deepEqual(await uses(talk, 'and ${‸a}', true), [`${talk}:3:a`, `${talk}:3:a`]);
  const lit = await editor.askAt('documentHighlight', talk, '${it‸em}');
  assert.deepEqual(lit.map((each) => [each.range.start.line + 1, each.kind]), [[20, 3], [22, 2], [25, 2]]);
}

// In this ghost each of these words is one name, so to rename it is to replace the word wherever it stands.
async function renames(editor) {
  await editor.open(talk);
  for (const [name, near, word] of [
    [talk, '@do l‸ove', 'love'], [talk, '# gre‸eting', 'greeting'], [talk, '${sw‸eet as', 'sweet'], [talk, '${h‸alf', 'half'],
    [talk, '"pr‸aise"', 'praise'], [talk, '@id p‸etted', 'petted'], [talk, '@args i‸tem', 'item'], [talk, 'in pr‸ices', 'prices'],
    [talk, '${フル‸ーツ}', 'フルーツ'], ['kibun.ini', 'dr‸awl', 'drawl'], ['dict/a.eliza', '* @tr‸eat', 'treat'], ['dict/words.csv', 'pa‸rty', 'party'],
  ]) {
    const expected = Object.keys(files).map((file) => editor.document(file).getText().replaceAll(word, `新しい${word}`));
    assert.equal(editor.document(name).getText(await editor.askAt('prepareRename', name, near)), word);
    await editor.apply(await editor.askAt('rename', name, near, { newName: `新しい${word}` }));
    assert.deepEqual(Object.keys(files).map((file) => editor.document(file).getText()), expected);
  }
  await editor.apply(await editor.askAt('rename', talk, 'こより(smi‸le)', { newName: 'grin' }));
  assert.match(editor.document('kibun.ini').getText(), /FACE\.grin=5\nFACE\.kero\.smile=10[^]*LEVEL_FACE\.2=grin/);
  assert.match(editor.document(talk).getText(), /こより\(grin\)[^]*kero\(smile\)/);
  for (const file of Object.keys(files)) assert.deepEqual(await editor.diagnostics(file), []);
  assert.deepEqual(editor.shown.map((each) => each.match(/^Saves know "(\w+)"/)[1]), ['love', 'petted']);
}

async function refusesHarmfulRenames(editor) {
  await editor.open('dict/new.txt', '# std.hello\nHi ${std_count}\n\n# talk\n@local to = "greeting"\n>> ${to}');
  for (const [name, near, newName, why] of [
    [talk, '${dr‸ink}', 'beverage', /standard dictionaries use it too \(dict\/standard\/base\.txt\)/],
    ['dict/new.txt', '# std.he‸llo', 'hello', /standard dictionaries/],
    ['dict/standard/base.txt', '@var std_c‸ount', 'count', /standard dictionaries/],
    [talk, '# OnB‸oot', 'OnStart', /knows it by that name/],
    [talk, 'len‸gth(prices', 'count', /knows it by that name/],
    [talk, 'こよ‸り(', 'ひより', /neither a dictionary nor kibun\.ini/],
    ['dict/a.eliza', 'key: li‸ke', 'enjoy', /listens for/],
    [talk, 'Over t‸o', 'x', /no name here/],
    ...['回数', 'sweet', 'hour', 'two words', '3rd', '', 'a\nb', 'a}'].map((each) => [talk, '@do l‸ove', each, /will not do/]),
    ...['serve', 'love', 'a,b'].map((each) => [talk, '# gre‸eting', each, /will not do/]),
    [talk, '@local pr‸ice', 'item', /will not do/],
  ]) {
    await assert.rejects(editor.askAt('rename', name, near, { newName }), why, `${near} to ${newName}`);
  }
  await assert.rejects(editor.askAt('prepareRename', talk, '${dr‸ink}'), /standard dictionaries/);
  await editor.askAt('rename', talk, '# gre‸eting', { newName: 'say hello' });
  assert.match(editor.shown.join(), /"greeting" at dict\/new\.txt:5 was left/);

  await editor.closeAll();
  const shiftJis = Buffer.concat([Buffer.from('# talk\n${mine}'), Buffer.from('82a0', 'hex')]);
  editor.master = makeGhost({ 'kibun.ini': 'CHARSET=Shift_JIS', 'dict/a.txt': '# mine\nHi', 'dict/b.txt': shiftJis });
  await editor.open('dict/a.txt');
  await assert.rejects(editor.askAt('rename', 'dict/a.txt', 'mi‸ne', { newName: 'ours' }), /dict\/b\.txt is not UTF-8/);
  await editor.open('dict/b.txt', '# talk\n${mine}あ');
  assert.equal(Object.keys((await editor.askAt('rename', 'dict/a.txt', 'mi‸ne', { newName: 'ours' })).changes).length, 2);
}

export default { hovers, keepsTextAsText, findsDeclarations, findsUses, renames, refusesHarmfulRenames };
