// The ghost's files, by folder, with the author's own dictionaries first.
import { ghost } from '../api';
import { active, isTable, loadFile, openFile, save, stamps, unsaved } from '../editor/documents';
import { problems } from '../editor/review';
import { askForText } from '../parts/dialog';
import { IconButton } from '../parts/icons';
import { t } from '../settings';

async function makeFile() {
  const typed = await askForText(
    t('新しいファイル', 'New file'),
    t('名前（辞書は .txt、単語表は .csv）', 'Name (.txt for a dictionary, .csv for a word table)'),
    'dict/',
  );
  if (!typed) return;
  const name = typed.replace(/[\\／￥]/g, '/').replace(/．/g, '.');
  const path = `${ghost.value.prefix}${name.includes('/') ? '' : 'dict/'}${name}${/\.\w+$/.test(name) ? '' : '.txt'}`;
  const doc = await loadFile(path);
  if (!doc.base.value.revision) {
    if (isTable(path) && !doc.text.value) {
      const header = t(
        '単語,品詞,ジャンル,タイトル,価値観,別表記,感情\n',
        'word,pos,genre,title,value,forms,feeling\n',
      );
      doc.change({ changes: { from: 0, insert: /\.tsv$/i.test(path) ? header.replaceAll(',', '\t') : header } });
    }
    await save(doc);
  }
  await openFile(path, 1);
}

const PAPERWORK = /\/(kibun|lexicon|shiori)-(licences?|release)\.txt$/;

function groups() {
  const { prefix } = ghost.value;
  const all = [
    { title: t('辞書', 'Dictionaries'), under: `${prefix}dict/`, open: true },
    { title: t('テスト', 'Tests'), under: `${prefix}tests/`, open: true },
    { title: t('設定', 'Settings'), under: prefix, open: true },
    { title: t('シェルとその他', 'Shell and others'), under: '', open: false },
    { title: t('標準の辞書', 'Standard files'), under: `${prefix}dict/standard/`, open: false },
  ].map((group) => ({ ...group, paths: [] as string[] }));
  const narrowest = [...all].sort((a, b) => b.under.length - a.under.length);
  for (const path of new Set([...Object.keys(stamps.value), ...unsaved.value.map((doc) => doc.path)]))
    narrowest.find(({ under }) => path.startsWith(under) && !(under && PAPERWORK.test(path)))?.paths.push(path);
  return all.filter(({ paths }) => paths.length > 0);
}

function FileButton({ path, name }: { path: string; name: string }) {
  const own = problems.value.filter((problem) => problem.path === path && problem.severity !== 'info');
  const severity = own.some((problem) => problem.severity === 'error') ? 'error' : 'warning';
  return (
    <button class="quiet" title={path} aria-current={active.value?.path === path} onClick={() => openFile(path)}>
      <span class="clip">{name}</span>
      {own.length > 0 && <span class={`count ${severity}`}>{own.length}</span>}
      {unsaved.value.some((doc) => doc.path === path) && (
        <span class="dot" role="img" aria-label={t('未保存', 'unsaved')} />
      )}
    </button>
  );
}

/** There may be hundreds, which are too many to tab through. */
function moveByArrow(event: KeyboardEvent & { currentTarget: HTMLElement }) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('summary, details[open] button')];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
  event.preventDefault();
}

export function Files() {
  return (
    <nav class="files" aria-label={t('ファイル', 'Files')} onKeyDown={moveByArrow}>
      <IconButton icon="plus" label={t('新しいファイル', 'New file')} onClick={makeFile} />
      {groups().map(({ title, under, open, paths }) => (
        <details key={title} open={open || paths.includes(active.value?.path ?? '') || undefined}>
          <summary>{title}</summary>
          {paths.map((path) => (
            <FileButton key={path} path={path} name={path.slice(under.length)} />
          ))}
        </details>
      ))}
    </nav>
  );
}
