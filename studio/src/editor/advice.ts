// Completion, hovers, going to a definition and renaming. CodeMirror's own client would render the server's words as
// HTML, and a dictionary's text is among them.
import { autocompletion, type Completion, type CompletionContext } from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { EditorView, hoverTooltip, keymap } from '@codemirror/view';
import type {
  CompletionItem,
  CompletionList,
  Hover,
  Location,
  MarkupContent,
  Range,
  TextEdit,
  WorkspaceEdit,
} from 'vscode-languageserver-types';
import { askForText } from '../parts/dialog';
import { notify } from '../parts/notices';
import { t } from '../settings';
import { openFile, type Doc } from './documents';
import { applyEdit, ask, askAt, offsetOf, pathOf, positionOf, spanOf } from './lsp';

function plainWords(words: string | MarkupContent | undefined): string {
  if (typeof words !== 'object') return words ?? '';
  if (words.kind === 'plaintext') return words.value;
  const marks = /^(`{3,}).*\n([^]*?)\n\1$|(`+) ?(.+?) ?\3|\\([!-/:-@[-`{-~])|!\[.*?\]\(.*?\)|\*\*/gm;
  return words.value
    .replace(marks, (...found: (string | undefined)[]) => found[2] ?? found[4] ?? found[5] ?? '')
    .replace(/\n{2,}/g, '\n')
    .trim();
}

function noteOf(words: string | MarkupContent | undefined) {
  const textContent = plainWords(words);
  return textContent ? Object.assign(document.createElement('div'), { className: 'hover', textContent }) : null;
}

async function complete(doc: Doc, context: CompletionContext) {
  const text = context.state.doc;
  const list = await ask<CompletionList>(doc, 'completion', { position: positionOf(text, context.pos) });
  const edits = (list?.items ?? []).map((item) => ({ item, edit: item.textEdit as TextEdit }));
  const first = edits[0];
  if (!first) return null;
  const from = offsetOf(text, first.edit.range.start);
  // At the start of a line or after a space, Enter must still make a new line.
  if (!context.explicit && from === context.pos && !context.matchBefore(/[@＠{｛(（#＃]$/)) return null;
  const options = edits.map(({ item, edit }): Completion => ({
    label: item.label,
    apply: edit.newText,
    info: async () => noteOf((await ask<CompletionItem>(doc, 'resolve', item))?.documentation),
  }));
  return { from, to: Math.max(offsetOf(text, first.edit.range.end), context.pos), options, filter: false };
}

async function explain(doc: Doc, offset: number) {
  const dom = noteOf((await askAt<Hover>(doc, 'hover', offset))?.contents as MarkupContent | undefined);
  return dom && { pos: offset, above: true, create: () => ({ dom }) };
}

async function goToDefinition(doc: Doc, offset: number) {
  const [place] = [(await askAt<Location | Location[]>(doc, 'definition', offset)) ?? []].flat();
  if (place) await openFile(pathOf(place.uri), place.range.start.line + 1);
}

async function rename(doc: Doc, offset: number) {
  const range = await askAt<Range>(doc, 'prepareRename', offset);
  if (!range) return notify(t('ここには、変えられる名前がありません。', 'There is no name here to change.'));
  const text = doc.state.peek().doc;
  const { from, to } = spanOf(text, range);
  const newName = await askForText(
    t('名前を変える', 'Rename'),
    t('新しい名前', 'New name'),
    text.sliceString(from, to),
  );
  const edit = newName && (await askAt<WorkspaceEdit>(doc, 'rename', offset, { newName }));
  if (!edit) return;
  const files = await applyEdit(edit);
  notify(
    t(`${files} 個のファイルを書きかえました。まだ保存していません。`, `Changed in ${files} file(s), not yet saved.`),
  );
}

export function advice(doc: Doc): Extension {
  const atCursor = (command: (doc: Doc, offset: number) => Promise<void>) => (view: EditorView) => {
    void command(doc, view.state.selection.main.head);
    return true;
  };
  return [
    autocompletion({ override: [(context) => complete(doc, context)], icons: false }),
    hoverTooltip((_view, offset) => explain(doc, offset)),
    keymap.of([
      { key: 'F12', run: atCursor(goToDefinition), preventDefault: true },
      { key: 'F2', run: atCursor(rename), preventDefault: true },
    ]),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const offset = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
        if (offset !== null) void goToDefinition(doc, offset);
        return offset !== null;
      },
    }),
  ];
}
