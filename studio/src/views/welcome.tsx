// Before a ghost is open: make one, open one, or try the sample.
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { call, type Folders } from '../api';
import { currentView } from '../navigation';
import { Card } from '../parts/card';
import { Form } from '../parts/dialog';
import { Icon, IconButton } from '../parts/icons';
import { Notices } from '../parts/notices';
import { Preferences } from '../parts/preferences';
import { language, lastName, recentGhosts, t } from '../settings';

const here = signal<Folders | undefined>(undefined);
const busy = signal(false);

async function browse(path = '') {
  here.value = await call('folders', { path });
}

async function open(path: string) {
  await call('open', { path });
  currentView.value = 'write';
  location.reload();
}

async function make(name = '', starter = '') {
  busy.value = true;
  await open(await call('make', { parent: here.value?.path ?? '', name, starter }).finally(() => (busy.value = false)));
}

function Make() {
  return (
    <Card icon="write" title={t('新しいゴーストを作る', 'Make a ghost')}>
      <Form onSubmit={({ name, starter }) => make(name, starter)}>
        <p class="muted">
          {t(
            '仮のシェルと二人のキャラクターつきで、すぐに話せます。',
            'It comes with two characters and a stand-in shell, ready to talk.',
          )}
        </p>
        <div class="row bottom">
          <label class="grow">
            {t('名前', 'Name')}
            <input name="name" defaultValue="myghost" required autofocus spellcheck={false} />
          </label>
          <label>
            {t('話す言葉', 'It speaks')}
            <select name="starter" key={language.value}>
              <option value={t('ja', 'en')}>{t('日本語', 'English')}</option>
              <option value={t('en', 'ja')}>{t('English', '日本語')}</option>
            </select>
          </label>
          <button class="primary" disabled={busy.value}>
            {t('作る', 'Make it')}
          </button>
        </div>
      </Form>
    </Card>
  );
}

function Sample() {
  const sample = t('sample', 'sample-en');
  return (
    <Card icon="play" title={t('サンプルを試す', 'Try the sample')}>
      <div class="row">
        <p class="muted grow">
          {t(
            'ひよりと、もくも。写しを作るので、自由に書きかえられます。',
            'Hiyori and Mokumo. You get a copy to change as you like.',
          )}
        </p>
        <button disabled={busy.value} onClick={() => make(`kibun-${sample}`, sample)}>
          {t('試す', 'Try it')}
        </button>
      </div>
    </Card>
  );
}

function Browser({ folder }: { folder: Folders }) {
  return (
    <Card icon="folder" title={t('ゴーストを開く', 'Open a ghost')}>
      <Form class="row" onSubmit={({ path }) => browse(path)}>
        <IconButton icon="up" label={t('上のフォルダへ', 'Up one folder')} onClick={() => browse(folder.parent)} />
        <input
          class="grow"
          name="path"
          key={folder.path}
          defaultValue={folder.path}
          aria-label={t('フォルダ', 'Folder')}
          spellcheck={false}
        />
        {folder.ghost && (
          <button type="button" class="primary" onClick={() => open(folder.path)}>
            {t('開く', 'Open')}
          </button>
        )}
      </Form>
      <ul class="folders">
        {folder.folders.map(({ name, path, ghost }) => (
          <li key={path}>
            <button class={ghost ? 'quiet is-ghost' : 'quiet'} onClick={() => (ghost ? open(path) : browse(path))}>
              <Icon name={ghost ? 'ghost' : 'folder'} />
              <span class="clip">{name}</span>
            </button>
          </li>
        ))}
        {folder.folders.length === 0 && (
          <li class="empty">{t('ここにフォルダはありません。', 'There are no folders here.')}</li>
        )}
      </ul>
      <p class="muted">
        {t(
          '新しいゴーストとサンプルも、このフォルダに作ります。',
          'A new ghost, or the sample, is made in this folder too.',
        )}
      </p>
    </Card>
  );
}

export function Welcome({ version }: { version: string }) {
  useEffect(() => void browse(), []);
  return (
    <div class="welcome">
      <div class="row end">
        <Preferences />
      </div>
      <main>
        <header>
          <img src="icon.svg" alt="" />
          <h1>Kibun Studio</h1>
          <p>{t('せりふを書けば、ゴーストがその場で話します。', 'Write a line, and watch the ghost say it.')}</p>
        </header>
        <div class="stack">
          <Make />
          <Sample />
        </div>
        {here.value && <Browser folder={here.value} />}
        {recentGhosts.value.length > 0 && (
          <nav class="row recent" aria-label={t('最近のゴースト', 'Recent ghosts')}>
            <span class="muted">{t('最近', 'Recent')}</span>
            {recentGhosts.value.map((path) => (
              <button key={path} title={path} onClick={() => open(path)}>
                <Icon name="ghost" />
                {lastName(path)}
              </button>
            ))}
          </nav>
        )}
      </main>
      <footer class="muted">Kibun {version}</footer>
      <Notices />
    </div>
  );
}
