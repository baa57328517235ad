// The files that are open, their unsaved text, and how they are kept in step with the disk.
import { EditorState, type Extension, type TransactionSpec } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { call, ghost, inTurn, link, type FileText } from '../api';
import { currentView } from '../navigation';
import { keep, recall } from '../settings';

interface Draft {
  text: string;
  /** Of the file that it was begun on. */
  revision: string;
}

export class Doc {
  readonly state: Signal<EditorState>;
  /** What the text was last read from, or saved as. */
  readonly base: Signal<FileText>;
  /** What is on the disk now, if that has changed under unsaved text. */
  readonly rival = signal<FileText | undefined>(undefined);
  readonly unwritable = signal<{ line: number; character: string } | undefined>(undefined);
  readonly asTable: Signal<boolean>;
  private readonly content = computed(() => this.state.value.doc);
  readonly text: ReadonlySignal<string> = computed(() => this.content.value.toString());
  readonly dirty: ReadonlySignal<boolean> = computed(
    () => this.text.value !== this.base.value.text || !!this.rival.value,
  );

  constructor(
    readonly path: string,
    file: FileText,
    draft?: Draft,
  ) {
    const overtaken = draft && draft.revision !== file.revision && draft.text !== file.text;
    this.base = signal(overtaken ? { ...file, revision: draft.revision } : file);
    if (overtaken) this.rival.value = file;
    this.asTable = signal(isTable(path));
    this.state = signal(EditorState.create({ doc: draft?.text ?? file.text, extensions: extensionsFor(this) }));
  }

  change(spec: TransactionSpec) {
    if (active.peek() === this) view.dispatch(spec);
    else this.state.value = this.state.peek().update(spec).state;
    if (spec.changes) noteEdit(this);
  }

  /** Only what differs is replaced, so that the cursor stays. It can be undone. */
  takeFromDisk(file: FileText) {
    const old = this.text.peek();
    const shorter = Math.min(old.length, file.text.length);
    let from = 0;
    let tail = 0;
    while (from < shorter && old[from] === file.text[from]) from++;
    while (tail < shorter - from && old.at(-1 - tail) === file.text.at(-1 - tail)) tail++;
    batch(() => {
      this.base.value = file;
      this.rival.value = this.unwritable.value = undefined;
      this.change({ changes: { from, to: old.length - tail, insert: file.text.slice(from, file.text.length - tail) } });
    });
  }
}

export const isTable = (path: string) => /\.[ct]sv$/i.test(path);

const docs = signal<ReadonlyMap<string, Doc>>(new Map());
export const active = signal<Doc | undefined>(undefined);
export const unsaved = computed(() => [...docs.value.values()].filter((doc) => doc.dirty.value));
/** The files on the disk, each with a mark that changes when it is saved. */
export const stamps = signal<Record<string, string>>({});
export const lookStamp = signal('');
/** The line that the author was last sent to, for a table to show. */
export const sought = signal<{ line: number } | undefined>(undefined);

export const view: EditorView = new EditorView({
  dispatchTransactions(transactions) {
    view.update(transactions);
    const doc = active.peek();
    if (!doc) return;
    doc.state.value = view.state;
    if (transactions.some((each) => each.docChanged)) noteEdit(doc);
  },
});

let extensionsFor: (doc: Doc) => Extension;
const onDisk = inTurn();
const edited = new Set<Doc>();
let keeping: ReturnType<typeof setTimeout> | undefined;
let sentDrafts: string | undefined;

const ownKey = (what: string) => `${what}:${ghost.peek().root}`;
const keptDrafts = () => recall<Record<string, Draft>>(ownKey('drafts')) ?? {};

function noteEdit(doc: Doc) {
  edited.add(doc);
  clearTimeout(keeping);
  keeping = setTimeout(keepDrafts, 200);
}

/** Touches only what this tab has edited. False if the browser would not keep it. */
function keepDrafts(): boolean {
  const drafts = new Map(Object.entries(keptDrafts()));
  for (const doc of edited) {
    if (doc.dirty.peek()) drafts.set(doc.path, { text: doc.text.peek(), revision: doc.base.peek().revision });
    else drafts.delete(doc.path);
  }
  const kept = keep(ownKey('drafts'), drafts.size > 0 ? Object.fromEntries(drafts) : undefined);
  if (kept) edited.clear();
  return kept;
}

/** The ghost on the stage, the language server and the tests all read unsaved text. */
export function sendDrafts(): Promise<void> {
  return onDisk(async () => {
    const drafts = Object.fromEntries(unsaved.peek().map((doc) => [doc.path, doc.text.peek()]));
    const wire = JSON.stringify(drafts);
    if (wire !== sentDrafts) await call('drafts', { drafts });
    sentDrafts = wire;
  });
}

export function loadFile(path: string, draft?: Draft): Promise<Doc> {
  return onDisk(async () => {
    const doc = docs.peek().get(path) ?? new Doc(path, await call('read', { path }), draft);
    docs.value = new Map(docs.peek()).set(path, doc);
    return doc;
  });
}

function show(doc: Doc) {
  if (active.peek() === doc) return;
  view.setState(doc.state.peek());
  sought.value = undefined;
  active.value = doc;
  view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head, { y: 'center' }) });
  keep(ownKey('file'), doc.path);
}

export async function openFile(path: string, line?: number) {
  show(await loadFile(path));
  currentView.value = 'write';
  if (!line) return;
  // A hidden editor can be neither scrolled nor focused.
  await new Promise(requestAnimationFrame);
  const { from } = view.state.doc.line(Math.min(line, view.state.doc.lines));
  view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
  view.focus();
  sought.value = { line };
}

/** False if the author has something to decide first, which the file then shows. */
export async function save(doc: Doc, how: { over?: FileText; utf8?: boolean } = {}): Promise<boolean> {
  const saved = await onDisk(async () => {
    const { revision } = how.over ?? doc.base.peek();
    const text = doc.text.peek();
    const result = await call('save', { path: doc.path, text, revision, utf8: how.utf8 });
    batch(() => {
      doc.unwritable.value = result.unwritable;
      doc.rival.value = result.conflict ? result.file : undefined;
      if (!result.conflict) doc.base.value = result.file;
      // Shift_JIS has one code for some pairs of look-alikes, so the file may not read back as it was typed.
      if (!result.conflict && !result.unwritable && doc.text.peek() === text) doc.takeFromDisk(result.file);
    });
    sentDrafts = undefined;
    noteEdit(doc);
    return !result.conflict && !result.unwritable;
  });
  if (!saved) await openFile(doc.path, doc.unwritable.peek()?.line);
  await lookAtDisk();
  return saved;
}

export async function saveAll(): Promise<boolean> {
  for (const doc of unsaved.peek()) if (!(await save(doc))) return false;
  return true;
}

function lookAtDisk(): Promise<void> {
  return onDisk(async () => {
    const listing = await call('files');
    const before = stamps.peek();
    lookStamp.value = listing.look;
    if (JSON.stringify(listing.stamps) === JSON.stringify(before)) return;
    stamps.value = listing.stamps;
    for (const doc of docs.peek().values()) {
      if (listing.stamps[doc.path] === before[doc.path]) continue;
      const file = await call('read', { path: doc.path });
      if (file.revision === doc.base.peek().revision) continue;
      // The text of a file that has vanished may be the last copy of it.
      if ((doc.dirty.peek() && doc.text.peek() !== file.text) || !file.revision) {
        doc.rival.value = file;
        noteEdit(doc);
      } else {
        doc.takeFromDisk(file);
      }
    }
  });
}

/** The path of a file that the engine names from the master folder, and in composed letters. */
export function pathOfName(name: string): string | undefined {
  return Object.keys(stamps.value).find((path) => path.normalize() === ghost.value.prefix + name);
}

export async function startDocuments(extensions: (doc: Doc) => Extension) {
  extensionsFor = extensions;
  await lookAtDisk();
  await Promise.allSettled(Object.entries(keptDrafts()).map(([path, draft]) => loadFile(path, draft)));

  const paths = Object.keys(stamps.peek());
  const own = paths.filter((path) => /(^|\/)dict\/(?!standard\/).*\.txt$/.test(path));
  const last = recall<string>(ownKey('file'));
  const first =
    paths.find((path) => path === last) ?? own.find((path) => /\/talk[^/]*$/.test(path)) ?? own[0] ?? paths[0];
  // Not awaited, so that a file which cannot be read does not take the page with it.
  if (first) void loadFile(first).then(show);

  setInterval(() => !document.hidden && link.value !== 'replaced' && void lookAtDisk(), 2000);
  addEventListener('focus', () => {
    sentDrafts = undefined;
    void lookAtDisk();
  });
  addEventListener('beforeunload', (event) => {
    if (!keepDrafts() && unsaved.peek().length > 0) event.preventDefault();
  });
}
