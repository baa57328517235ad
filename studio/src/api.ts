// The server's verbs, which src/studio/ defines, and the shapes of what they give.
import { signal } from '@preact/signals';
import type { Diagnostic, SemanticTokens, SemanticTokensLegend } from 'vscode-languageserver-types';
import { language, t, type Language } from './settings';
import type { Answer, Look } from './stage/stage';

export interface Ghost {
  root: string;
  /** From the root to the folder that the engine names its files from. */
  prefix: string;
  uri: string;
}
export interface State {
  language: Language;
  version: string;
  ghost: Ghost | null;
}
export interface Folders {
  path: string;
  parent: string;
  ghost: boolean;
  folders: { name: string; path: string; ghost: boolean }[];
}
export interface FileText {
  text: string;
  /** Empty if there is no such file. */
  revision: string;
  charset: string;
  ending: string;
}
export interface Review {
  problems: Record<string, Diagnostic[]>;
  legend: SemanticTokensLegend;
  tokens: SemanticTokens | null;
  variants: number[];
}
export interface Clause {
  text: string;
  act: string;
  asking: string;
  predicate: string;
  negated: boolean;
  tense: string;
  mode: string;
  who: string;
  focus: string;
  news: number;
  event: string;
  day: string;
}
export interface Heard {
  point: number;
  clauses: Clause[];
  tokens: { text: string; lemma: string; pos: string; genre: string; known: boolean }[];
  words: { text: string; value: number; negated: boolean }[];
}
export interface Scene {
  id: number;
  time: number;
  kind: 'said' | 'chose' | 'played' | 'event';
  label: string;
  script: string;
  lines: { scope: number; name: string; text: string }[];
  choices: string[];
  errors: string[];
  reasons: { kind: 'step' | 'stopped' | 'passed' | 'fired' | 'standard' | 'answered'; text: string }[];
  heard: Heard | null;
}
export interface Mind {
  now: number;
  mood: number;
  most: number;
  level: number;
  moods: [time: number, mood: number][];
  topic: string;
  bored: boolean;
  topics: string[];
  username: string;
  days: number;
  gauges: { id: string; name: string; value: number; low: number; high: number; feeling: boolean }[];
  variables: { name: string; value: string }[];
  facts: { key: string; value: string; planned: string }[];
  waiting: { kind: 'expected' | 'next' | 'timer'; block: string; due: number }[];
}
export interface Setup {
  saving: 'none' | 'copy' | 'real';
  reachesOut: boolean;
}
export interface News extends Setup {
  take: number;
  scenes: Scene[];
  mind: Mind;
  /** To an event. */
  answer?: Answer;
}
export interface Place {
  path: string;
  line: number;
}
export interface TestResult extends Place {
  name: string;
  failure?: { message: string; diff: string[] };
}
export interface Recorded {
  text: string;
  replies: number;
  differing: number;
  leftOut: number;
}
export interface Packed {
  findings: { severity: string; text: string }[];
  name: string;
  bytes: number;
  files: number;
}

export type StageVerb =
  | 'news'
  | 'begin'
  | 'event'
  | 'tick'
  | 'play'
  | 'clock'
  | 'restart'
  | 'wait'
  | 'assign'
  | 'remember'
  | 'forget'
  | 'feel';

interface Results extends Record<StageVerb, News>, Record<'state' | 'open' | 'close' | 'quit', State> {
  folders: Folders;
  make: string;
  files: { stamps: Record<string, string>; look: string };
  read: FileText;
  save: { file: FileText; conflict: boolean; unwritable?: { line: number; character: string } };
  drafts: null;
  review: Review;
  advice: unknown;
  look: Look;
  reveal: null;
  source: Place | null;
  record: Recorded;
  test: TestResult[];
  simulate: null;
  day: boolean;
  pack: Packed;
}

export const ghost = signal<Ghost>({ root: '', prefix: '', uri: '' });
/** `gone`: the program has stopped. `replaced`: another tab has opened another ghost. */
export const link = signal<'up' | 'gone' | 'replaced'>('up');

/** Half of a surrogate pair has no UTF-8. */
const wellFormed = (_key: string, value: unknown) =>
  typeof value === 'string' ? value.replace(/\p{Cs}/gu, '\uFFFD') : value;

async function post(verb: string, values: object): Promise<Response> {
  const body = JSON.stringify({ ...values, language: language.peek(), root: ghost.peek().root }, wellFormed);
  const response = await fetch(`api/${verb}`, { method: 'POST', body }).catch(() => undefined);
  link.value = !response || response.status === 403 ? 'gone' : response.status === 409 ? 'replaced' : 'up';
  if (!response) throw new Error(t('Kibun につながりません。', 'Kibun cannot be reached.'));
  if (!response.ok) throw new Error((await response.text()) || `HTTP ${response.status}`);
  return response;
}

export async function call<Verb extends keyof Results>(verb: Verb, values: object = {}): Promise<Results[Verb]> {
  return (await post(verb, values)).json();
}

export async function fetchBytes(verb: 'picture' | 'archive', values: object = {}): Promise<Blob> {
  return (await post(verb, values)).blob();
}

/** Gives a function that runs tasks one after another, whether or not they fail. */
export function inTurn() {
  let last: Promise<unknown> = Promise.resolve();
  return <T>(task: () => Promise<T>): Promise<T> => {
    const result = last.then(task);
    last = result.catch(() => undefined);
    return result;
  };
}
