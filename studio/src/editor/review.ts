// What the server makes of the text as it stands: its colours, its problems, and the variants that can be played.
import { setDiagnostics, type Diagnostic as Lint } from '@codemirror/lint';
import {
  RangeSet,
  RangeSetBuilder,
  StateEffect,
  StateField,
  type Extension,
  type RangeValue,
  type Text,
} from '@codemirror/state';
import { Decoration, EditorView, GutterMarker, gutter } from '@codemirror/view';
import { effect, signal } from '@preact/signals';
import type { CodeAction, Diagnostic } from 'vscode-languageserver-types';
import { call, inTurn, type Review } from '../api';
import { act } from '../live';
import { language, t } from '../settings';
import { active, sendDrafts, stamps, view, type Doc } from './documents';
import { applyEdit, ask, offsetOf, pathOf, spanOf } from './lsp';

export interface Problem {
  path: string;
  line: number;
  severity: 'error' | 'warning' | 'info';
  message: string;
}
export const problems = signal<Problem[]>([]);

const MOST_FIXES = 10;
const severityOf = ({ severity }: Diagnostic) => (severity === 1 ? 'error' : severity === 2 ? 'warning' : 'info');

/** Ranges that follow the edits until the server sends new ones. */
function followingRanges<Value extends RangeValue>() {
  const replace = StateEffect.define<RangeSet<Value>>();
  const field = StateField.define<RangeSet<Value>>({
    create: () => RangeSet.empty,
    update: (ranges, change) => change.effects.find((each) => each.is(replace))?.value ?? ranges.map(change.changes),
  });
  return { replace, field };
}
const colours = followingRanges<Decoration>();
const buttons = followingRanges<GutterMarker>();

const playButton = new (class extends GutterMarker {
  override toDOM() {
    return Object.assign(document.createElement('div'), {
      className: 'play',
      title: t('再生 (Ctrl+Enter)', 'Play (Ctrl+Enter)'),
    });
  }
})();

function coloursOf(text: Text, { tokens, legend }: Review) {
  const ranges = new RangeSetBuilder<Decoration>();
  const marks = legend.tokenTypes.map((type) => Decoration.mark({ class: `token-${type}` }));
  const data = tokens?.data ?? [];
  let line = 0;
  let character = 0;
  for (let index = 0; index < data.length; index += 5) {
    const [down = 0, right = 0, length = 0, type = 0] = data.slice(index, index + 4);
    line += down;
    character = down > 0 ? right : character + right;
    const from = offsetOf(text, { line, character });
    const to = offsetOf(text, { line, character: character + length });
    const mark = marks[type];
    if (mark && from < to) ranges.add(from, to, mark);
  }
  return ranges.finish();
}

function lintOf(text: Text, diagnostic: Diagnostic): Lint {
  return { ...spanOf(text, diagnostic.range), severity: severityOf(diagnostic), message: diagnostic.message };
}

async function fixesFor(doc: Doc, text: Text, diagnostic: Diagnostic) {
  const fixes = await ask<CodeAction[]>(doc, 'codeAction', {
    range: diagnostic.range,
    context: { diagnostics: [diagnostic] },
  });
  return (fixes ?? []).map(({ title, edit }) => ({
    name: title,
    // Its places are those of the text that it was made for.
    apply: () => void (edit && doc.state.peek().doc === text && applyEdit(edit)),
  }));
}

const next = inTurn();

/** Gives the lines at which the file's variants begin. */
function review(doc: Doc | undefined): Promise<number[]> {
  return next(async () => {
    const text = doc?.state.peek().doc;
    await sendDrafts();
    const result = await call('review', { path: doc?.path ?? '' });
    const found = Object.entries(result.problems).flatMap(([uri, all]) =>
      all.map((each) => ({ path: pathOf(uri), each })),
    );
    problems.value = found.map(({ path, each }) => ({
      path,
      line: each.range.start.line + 1,
      severity: severityOf(each),
      message: each.message,
    }));

    // Redrawing a line would break off the word that an IME is composing in it.
    const isStill = () => doc?.state.peek().doc === text && !view.composing;
    if (!doc || !text || !isStill()) return result.variants;
    const starts = [...new Set(result.variants)]
      .filter((line) => line <= text.lines)
      .map((line) => playButton.range(text.line(line).from));
    doc.change({ effects: [colours.replace.of(coloursOf(text, result)), buttons.replace.of(RangeSet.of(starts))] });
    const own = found.filter(({ path }) => path === doc.path).map(({ each }) => each);
    const underline = (fixes: Lint['actions'][]) =>
      doc.change(
        setDiagnostics(
          doc.state.peek(),
          own.map((each, index) => ({ ...lintOf(text, each), actions: fixes[index] })),
        ),
      );
    underline([]);
    const fixes = await Promise.all(own.slice(0, MOST_FIXES).map((each) => fixesFor(doc, text, each)));
    if (isStill() && fixes.flat().length > 0) underline(fixes);
    return result.variants;
  });
}

export async function playAtCursor(doc: Doc) {
  const { doc: text, selection } = doc.state.peek();
  const starts = new Set(await review(doc));
  const isHeading = (line: number) => /^\s*[#＃]/.test(text.line(line).text);
  let above = text.lineAt(selection.main.head).number;
  while (above > 1 && !starts.has(above) && !isHeading(above)) above--;
  // Under `@lines` the first variant comes after the heading. With a mistake there is none, and the server says so.
  let below = above;
  while (below < text.lines && !starts.has(below) && !isHeading(below + 1)) below++;
  await act('play', { path: doc.path, line: starts.has(below) ? below : above });
}

let waiting: ReturnType<typeof setTimeout> | undefined;
function reviewSoon(delay: number) {
  clearTimeout(waiting);
  waiting = setTimeout(() => void review(active.peek()), delay);
}

export function reviewed(doc: Doc): Extension {
  const play = (editor: EditorView, { from }: { from: number }) => {
    let marked = false;
    editor.state.field(buttons.field).between(from, from, () => void (marked = true));
    if (marked) void act('play', { path: doc.path, line: editor.state.doc.lineAt(from).number });
    return marked;
  };
  return [
    colours.field,
    buttons.field,
    EditorView.decorations.from(colours.field),
    EditorView.domEventHandlers({ compositionend: () => reviewSoon(250) }),
    gutter({
      class: 'plays',
      markers: (editor) => editor.state.field(buttons.field),
      domEventHandlers: { click: play },
    }),
  ];
}

export function startReviewing() {
  let last: Doc | undefined;
  effect(() => {
    void [active.value?.text.value, language.value, stamps.value];
    reviewSoon(active.value === last ? 250 : 0);
    last = active.value;
  });
}
