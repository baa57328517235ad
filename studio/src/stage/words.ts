// What the stage itself says.

const en = {
  stage: 'Stage',
  say: 'Say something…',
  send: 'Send',
  cancel: 'Cancel',
  close: 'Close the balloon',
  goOn: 'Go on',
  input: 'Answer',
  teach: 'Teach',
  showParts: 'Show the parts that can be touched',
  body: 'Elsewhere',
  touchKeys: 'Enter: double-click. Space: stroke.',
  toSource: 'Show where this line is written',
  unplayed: 'The stage does not play this. It is left to the baseware.',
  unclosed: 'This tag has no closing ].',
  noSurface: 'The shell has no such surface.',
  noCostume: 'The shell has no such costume.',
  closes: 'The ghost would close here.',
  noShell: 'This ghost has no shell, so stand-ins play its parts.',
  unreadable: 'Cannot be read:',
};

export type Words = typeof en;

const ja: Words = {
  stage: 'ステージ',
  say: '話しかける…',
  send: '送る',
  cancel: 'やめる',
  close: 'バルーンを閉じる',
  goOn: '続きへ',
  input: '入力',
  teach: '教える',
  showParts: '当たり判定を表示する',
  body: 'そのほか',
  touchKeys: 'Enterでダブルクリック、スペースでなでる。',
  toSource: 'この行が書かれた場所を開く',
  unplayed: 'ステージでは再生しません。ベースウェアに任されます。',
  unclosed: 'このタグには閉じる ] がありません。',
  noSurface: 'シェルにこのサーフェスはありません。',
  noCostume: 'シェルにこの着せ替えはありません。',
  closes: 'ゴーストはここで終了します。',
  noShell: 'シェルがないので、代役が演じます。',
  unreadable: '読めません:',
};

export const WORDS = { en, ja };
export type Language = keyof typeof WORDS;
