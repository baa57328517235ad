// What one file's editor is made of.
import { acceptCompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { lintKeymap } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import {
  EditorView,
  drawSelection,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { effect, untracked } from '@preact/signals';
import { language, lastName } from '../settings';
import { advice } from './advice';
import { active, type Doc } from './documents';
import { playAtCursor, reviewed } from './review';

const JAPANESE = {
  Find: '検索',
  Replace: '置換',
  next: '次へ',
  previous: '前へ',
  all: 'すべて選択',
  'match case': '大文字と小文字を区別',
  regexp: '正規表現',
  'by word': '単語単位',
  replace: '置換',
  'replace all': 'すべて置換',
  close: '閉じる',
  'Go to line': '行へ移動',
  go: '移動',
  Completions: '入力候補',
  Diagnostics: '問題',
  'No diagnostics': '問題はありません',
  'Control character': '制御文字',
};

const phrases = new Compartment();

effect(() => {
  const doc = active.value;
  const effects = phrases.reconfigure(language.value === 'en' ? [] : EditorState.phrases.of(JAPANESE));
  untracked(() => doc?.change({ effects }));
});

export function editorFor(doc: Doc): Extension {
  const play = () => {
    void playAtCursor(doc);
    return true;
  };
  return [
    lineNumbers(),
    reviewed(doc),
    advice(doc),
    history(),
    drawSelection(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    search({ top: true }),
    phrases.of([]),
    EditorView.lineWrapping,
    // The list of problems grows into this room, and must not cover the line that is being typed.
    EditorView.scrollMargins.of(() => ({ bottom: 100 })),
    EditorView.contentAttributes.of({ 'aria-label': lastName(doc.path) }),
    EditorState.languageData.of(() => [{ commentTokens: { line: '//' } }]),
    // Otherwise Tab leaves the editor, so that the keyboard is never trapped.
    keymap.of([
      { key: 'Mod-Enter', run: play },
      { key: 'Tab', run: acceptCompletion },
    ]),
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
  ];
}
