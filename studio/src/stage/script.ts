// SakuraScript cut into text and tags. Where a tag ends is as in src/text/sakura_script.cpp.

interface Placed {
  /** As it was written. */
  source: string;
  /** Where it begins in the script. */
  at: number;
}

/** `line` counts the script's lines that have words, from 0. */
export type Step = Placed &
  (
    | { kind: 'text'; text: string; line: number }
    | { kind: 'variable'; name: string; line: number }
    | { kind: 'tag'; name: string; args: string[]; line: number }
    | { kind: 'broken' }
  );

export type Tag = Extract<Step, { kind: 'tag' }>;

export interface SpokenLine {
  scope: number;
  text: string;
}

const BARE = new Set('0 1 h u e t v y z a C 4 5 6 7 - + * _+ _q _n _V _? _! _e __t __c'.split(' '));
const ONE_DIGIT = new Set('spbw');
const TAG_NAME = /\\(_{0,2}[A-Za-z0-9!*+\-&?])/y;
const VARIABLE =
  /%(property\[[^\]]*\]|username|selfname2?|keroname|month|day|hour|minute|second|screen(?:width|height)|exh|et|wronghour|dms|m[szlchtep?]|\*|last(?:ghost|object)name)/y;
const ENTITIES = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\u00a0', yen: '¥' }),
);
const HIGHEST_SCOPE = 999;

function matchAt(pattern: RegExp, script: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(script)?.[1];
}

/** What is in the bracket that opens at `open`, and where it ends. Nothing if it is never closed. */
function readArguments(script: string, open: number): { args: string[]; end: number } | undefined {
  const args: string[] = [];
  let argument = '';
  let quoted = false;
  for (let at = open + 1; at < script.length; at++) {
    const char = script.charAt(at);
    const next = script.charAt(at + 1);
    if (char === '"') {
      if (quoted && next === '"') argument += script.charAt(++at);
      else quoted = !quoted;
    } else if (quoted) {
      argument += char;
    } else if (char === ']') {
      return { args: [...args, argument], end: at + 1 };
    } else if (char === ',') {
      args.push(argument);
      argument = '';
    } else if (char === '\\') {
      argument += ']\\%'.includes(next) ? next : char + next;
      at++;
    } else {
      argument += char;
    }
  }
  return undefined;
}

/** `\_u[0x22EE]`, `\_m[0x41]` and `\&[amp]`. */
function characterOf(name: string, argument = ''): string | undefined {
  if (name === '&') return ENTITIES.get(argument);
  const code = name === '_u' || name === '_m' ? Number(argument) : 0;
  return Number.isInteger(code) && code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
}

function readTag(script: string, at: number, name: string): Step {
  let end = at + 1 + name.length;
  let args: string[] = [];
  const textUpTo = (text: string): Step => ({ kind: 'text', source: script.slice(at, end), at, text, line: 0 });
  if (name === '_?' || name === '_!') {
    const close = script.indexOf(`\\${name}`, end);
    const text = script.slice(end, close < 0 ? undefined : close);
    end = close < 0 ? script.length : close + 3;
    return textUpTo(text);
  }
  if (ONE_DIGIT.has(name) && /\d/.test(script.charAt(end))) {
    args = [script.charAt(end++)];
  } else if (!BARE.has(name) && script[end] === '[') {
    const bracket = readArguments(script, end);
    if (!bracket) return { kind: 'broken', source: script.slice(at), at };
    ({ args, end } = bracket);
  }
  const character = characterOf(name, args[0]);
  return character ? textUpTo(character) : { kind: 'tag', source: script.slice(at, end), at, name, args, line: 0 };
}

function readStep(script: string, at: number): Step {
  const name = matchAt(TAG_NAME, script, at);
  if (name) return readTag(script, at, name);
  const variable = matchAt(VARIABLE, script, at);
  if (variable === '*') return { kind: 'tag', source: '%*', at, name: '!', args: ['*'], line: 0 };
  if (variable) return { kind: 'variable', source: `%${variable}`, at, name: variable, line: 0 };
  const escaped = matchAt(/\\([\\%])/y, script, at);
  const text = escaped ?? matchAt(/(.[^\\%]*)/sy, script, at) ?? '';
  return { kind: 'text', source: escaped ? `\\${escaped}` : text, at, text, line: 0 };
}

export function scopeNamed(text = ''): number | undefined {
  return /^\d+$/.test(text) && Number(text) <= HIGHEST_SCOPE ? Number(text) : undefined;
}

/** The character that a tag makes the speaker, if it does. */
export function speakerAfter({ name, args }: Tag): number | undefined {
  if (name === '0' || name === 'h' || (name === 'x' && args[0] !== 'noclear')) return 0;
  if (name === '1' || name === 'u') return 1;
  return name === 'p' ? scopeNamed(args[0]) : undefined;
}

function wordsOf(step: Step): string {
  if (step.kind === 'text') return step.text;
  if (step.kind === 'variable') return step.source;
  return step.kind === 'tag' && step.name === 'q' ? (step.args[0] ?? '') : '';
}

/** Up to `\e`. */
export function parseScript(script: string): { steps: Step[]; lines: SpokenLine[] } {
  const steps: Step[] = [];
  const lines: SpokenLine[] = [];
  let scope = 0;
  let open: SpokenLine | undefined;
  for (let at = 0; at < script.length;) {
    const step = readStep(script, at);
    at += step.source.length;
    if (step.kind === 'tag') {
      if (step.name === 'e' || step.name === 'z') break;
      const speaker = speakerAfter(step) ?? scope;
      if (speaker !== scope || ['n', 'c', 'x'].includes(step.name)) open = undefined;
      scope = speaker;
    }
    const words = wordsOf(step);
    if (!open && words.trim()) lines.push((open = { scope, text: '' }));
    if (open) open.text += words;
    if (step.kind !== 'broken') step.line = open ? lines.length - 1 : -1;
    steps.push(step);
  }
  return { steps, lines };
}

export const spokenLines = (script: string): SpokenLine[] => parseScript(script).lines;
