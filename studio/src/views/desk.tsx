// The page with a ghost open: a bar, the four views, and beside them the ghost.
import { useEffect } from 'preact/hooks';
import { call, ghost } from '../api';
import { active, saveAll, view as editor } from '../editor/documents';
import { problems } from '../editor/review';
import { send } from '../live';
import { currentView, type ViewName } from '../navigation';
import { Popover } from '../parts/dialog';
import { Icon, IconButton } from '../parts/icons';
import { Notices } from '../parts/notices';
import { Preferences } from '../parts/preferences';
import { lastName, t } from '../settings';
import { Clock, StartOver } from './clock';
import { MindView } from './mind';
import { Side, focusTyping } from './side';
import { Tools } from './tools';
import { Why } from './why';
import { Write } from './write';

const views = () =>
  [
    { name: 'write', label: t('書く', 'Write'), View: Write },
    { name: 'mind', label: t('こころ', 'Mind'), View: MindView },
    { name: 'why', label: t('なぜ', 'Why'), View: Why },
    { name: 'tools', label: t('道具', 'Tools'), View: Tools },
  ] satisfies { name: ViewName; label: string; View: unknown }[];

/** The keyboard goes along, past the list of files. */
function enterView(name: ViewName) {
  currentView.value = name;
  requestAnimationFrame(() =>
    (name === 'write' && !active.value?.asTable.value
      ? editor
      : document.querySelector<HTMLElement>(`main.${name}`)
    )?.focus(),
  );
}

/** By `code`, which an IME and a Mac's Option key leave alone. */
function actionFor(event: KeyboardEvent): (() => unknown) | undefined {
  const command = event.ctrlKey || event.metaKey;
  if (command && !event.altKey && event.code === 'KeyS') return saveAll;
  if (command || !event.altKey) return undefined;
  if (event.code === 'KeyR') return () => send('OnAITalk');
  if (event.code === 'KeyI') return focusTyping;
  const view = views().find((_, index) => event.code === `Digit${index + 1}`);
  return view && (() => enterView(view.name));
}

function onKey(event: KeyboardEvent) {
  const action = actionFor(event);
  if (action) event.preventDefault();
  action?.();
}

function Keys() {
  const keys = [
    ['Ctrl+S', t('すべて保存する', 'Save all')],
    ['Ctrl+Enter', t('カーソルのあるブロックを再生する', 'Play the block at the cursor')],
    ['Ctrl+Space', t('入力候補を出す', 'Complete')],
    ['Ctrl+F', t('検索と置換', 'Find and replace')],
    ['F8', t('次の問題へ', 'Next problem')],
    ['F12', t('定義へ移る（Ctrl+クリックも）', 'Go to the definition (or Ctrl+click)')],
    ['F2', t('名前を変える', 'Rename')],
    ['Alt+R', t('ランダムトーク', 'Idle talk')],
    ['Alt+I', t('ゴーストに話しかける', 'Type to the ghost')],
    ['Alt+1 … 4', t('画面を切りかえる', 'Change the view')],
  ];
  return (
    <Popover class="quiet square" label={t('キー操作', 'Keys')} face={<Icon name="keys" />}>
      <dl class="pairs">
        {keys.map(([key, meaning]) => (
          <>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
    </Popover>
  );
}

async function closeGhost() {
  await call('close');
  location.reload();
}

function Bar() {
  const errors = problems.value.filter(({ severity }) => severity === 'error').length;
  return (
    <header class="bar">
      <button class="quiet home" title={t('ほかのゴーストを開く', 'Open another ghost')} onClick={closeGhost}>
        <img src="icon.svg" alt={t('ほかのゴーストを開く', 'Open another ghost')} />
      </button>
      <h1 class="clip" title={ghost.value.root}>
        {lastName(ghost.value.root)}
      </h1>
      <IconButton icon="folder" label={t('フォルダを表示する', 'Show the folder')} onClick={() => call('reveal')} />
      <nav>
        {views().map(({ name, label }) => (
          <button
            class="quiet"
            aria-current={currentView.value === name ? 'page' : undefined}
            onClick={() => (currentView.value = name)}
          >
            <Icon name={name} />
            {label}
            {name === 'write' && errors > 0 && (
              <span class="count error" aria-hidden="true">
                {errors}
              </span>
            )}
          </button>
        ))}
      </nav>
      <Clock />
      <div class="row end">
        <StartOver />
        <Keys />
        <Preferences />
      </div>
    </header>
  );
}

export function Desk() {
  useEffect(() => addEventListener('keydown', onKey), []);
  // Every view stays mounted, and so keeps its place and its results.
  return (
    <div class="desk">
      <Bar />
      {views().map(({ name, label, View }) => (
        <main tabIndex={-1} class={name} aria-label={label} hidden={currentView.value !== name}>
          <View />
        </main>
      ))}
      <Side />
      <Notices />
    </div>
  );
}
