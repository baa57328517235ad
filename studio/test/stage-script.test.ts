// The parts of the stage that need no browser: reading SakuraScript, and fitting the cast into a pane.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Box } from '../src/stage/areas';
import { layOut, type Actor } from '../src/stage/layout';
import { parseScript, spokenLines } from '../src/stage/script';

/** Text as a string, and a tag as its name and arguments. */
const read = (script: string) =>
  parseScript(script).steps.map((step) =>
    step.kind === 'text' ? step.text : step.kind === 'tag' ? [step.name, ...step.args] : { [step.kind]: step.source },
  );

test('a tag ends where SSP ends it', () => {
  assert.deepEqual(read(String.raw`\0[a]\w10\s5\p23\_w[50]\n[half]\n\__q[x]`), [
    ['0'],
    '[a]',
    ['w', '1'],
    '0',
    ['s', '5'],
    ['p', '2'],
    '3',
    ['_w', '50'],
    ['n', 'half'],
    ['n'],
    ['__q', 'x'],
  ]);
  assert.deepEqual(read(String.raw`a\eb`), ['a']);
  assert.deepEqual(read(String.raw`a\s[1 b\0`), ['a', { broken: String.raw`\s[1 b\0` }]);
});

test('quotes and escapes keep an argument whole', () => {
  assert.deepEqual(read(String.raw`\![raise,"a,b]","say ""hi""",c\]d,,"C:\"]`), [
    ['!', 'raise', 'a,b]', 'say "hi"', 'c]d', '', 'C:\\'],
  ]);
  assert.deepEqual(read(String.raw`\q[Go,script:\s0\e]`), [['q', 'Go', String.raw`script:\s0\e`]]);
});

test('what is escaped, quoted or no tag at all is text', () => {
  const text = (script: string) => read(script).join('');
  assert.equal(text(String.raw`\\0 \%month 100% \あ 𠮷` + '\\'), String.raw`\0 %month 100% \あ 𠮷` + '\\');
  assert.equal(text(String.raw`\_?\1\e%day\_?!`), String.raw`\1\e%day!`);
  assert.equal(text(String.raw`\_u[0x22EE]\_m[65]\&[amp]`), '⋮A&');
  assert.deepEqual(read(String.raw`\_u[0x110000]\&[constructor]`), [
    ['_u', '0x110000'],
    ['&', 'constructor'],
  ]);
  assert.deepEqual(read('%selfname2%*'), [{ variable: '%selfname2' }, ['!', '*']]);
});

test('a line ends at a break, a click or a change of speaker', () => {
  assert.deepEqual(
    spokenLines(String.raw`\0\s[0]やあ、\w4元気？\0ね\1\n\n[half]うん\xまた\n \n\![*]\q[はい,a]\p[2]x\e\0no`),
    [
      { scope: 0, text: 'やあ、元気？ね' },
      { scope: 1, text: 'うん' },
      { scope: 0, text: 'また' },
      { scope: 0, text: 'はい' },
      { scope: 2, text: 'x' },
    ],
  );
});

test('every string of these pieces is cut up with nothing lost', () => {
  const pieces = ['\\', '_', '?', 'q', '[', ']', '"', '%', '1', '\n', '𠮷'];
  let scripts = [''];
  for (let length = 0; length < 4; length++) scripts = scripts.flatMap((start) => pieces.map((piece) => start + piece));
  for (const script of scripts.flatMap((each) => [each, `\\q[${each}`])) {
    assert.equal(
      parseScript(script)
        .steps.map((step) => step.source)
        .join(''),
      script,
    );
  }
});

test('in any pane, nothing covers anything else or is cut off', () => {
  const actor = (width: number, height: number, balloonHeight: number): Actor => ({
    figure: { width, height },
    balloon: { width: 335, height: balloonHeight, fontSize: 12 },
  });
  const casts = [
    [actor(240, 380, 200), actor(150, 130, 110)],
    [actor(900, 2000, 400), actor(900, 2000, 400), actor(60, 60, 100)],
    [{ balloon: actor(0, 0, 200).balloon }, actor(100, 100, 100)],
  ];
  const overlap = (a: Box, b: Box) =>
    Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y) > 0.5;
  for (const cast of casts) {
    for (const pane of [
      { width: 420, height: 360 },
      { width: 240, height: 700 },
      { width: 1400, height: 200 },
    ]) {
      const layout = layOut(pane, cast);
      assert.ok(layout);
      const boxes = [...layout.figures, ...layout.balloons].flatMap((box) => box ?? []);
      assert.equal(boxes.length, cast.flatMap(Object.values).length);
      for (const box of boxes) {
        assert.ok(
          box.x >= 0 && box.y >= 0 && box.x + box.width <= pane.width + 0.5 && box.y + box.height <= pane.height + 0.5,
        );
        assert.deepEqual(
          boxes.filter((other) => overlap(box, other)),
          [box],
        );
      }
    }
  }
  const roomy = layOut({ width: 1000, height: 600 }, casts[0] ?? []);
  assert.deepEqual([roomy?.figureScale, roomy?.balloonScale], [1, 1]);
});
