// The ghost on its stage, and the conversation so far.
import { effect } from '@preact/signals';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { call, fetchBytes, type Scene } from '../api';
import { lookStamp } from '../editor/documents';
import { act, askedAbout, explained, mind, scenes, send, setup, showSource, startTicking, setStage } from '../live';
import { currentView } from '../navigation';
import { Form, Popover, closePopover } from '../parts/dialog';
import { Icon } from '../parts/icons';
import { Linked } from '../parts/linked';
import { reportFailure } from '../parts/notices';
import { language, showTime, signed, t, timeOfDay } from '../settings';
import { Stage } from '../stage/stage';

let stage: Stage<number> | undefined;
export const focusTyping = () => stage?.focusInput();

/** A script's `%hour` goes by the ghost's clock. */
function variable(name: string) {
  const { now = 0, username } = mind.peek() ?? {};
  const date = new Date(now * 1000);
  const values = {
    username,
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
    hour: date.getUTCHours(),
    minute: date.getUTCMinutes(),
    second: date.getUTCSeconds(),
  };
  return new Map(Object.entries(values)).get(name)?.toString();
}

async function raiseCurtain(host: HTMLElement) {
  const made = (stage = new Stage<number>(host, {
    language: language.value ?? 'ja',
    picture: (path) => fetchBytes('picture', { path }),
    onEvent: (event) => act('event', { event }).catch(reportFailure),
    variable,
    onLine: ({ token, text }) => void showSource(token ?? 0, text),
  }));
  setStage(made);
  effect(() => made.setLanguage(language.value ?? 'ja'));
  await new Promise((loaded) =>
    lookStamp.subscribe(
      () =>
        void call('look')
          .then((look) => made.load(look))
          .finally(() => loaded(true)),
    ),
  );
  await act('news');
  startTicking();
}

function EventSender() {
  const submit = ({ id = '', references = '' }, form: HTMLFormElement) => {
    closePopover(form);
    return send(
      id.normalize('NFKC').trim(),
      ...(references ? references.split(/[,，]/).map((each) => each.trim()) : []),
    );
  };
  return (
    <Popover
      class="quiet"
      label={t('イベントを送る', 'Send an event')}
      face={
        <>
          <Icon name="event" />
          {t('イベント', 'Event')}
        </>
      }
    >
      <Form onSubmit={submit}>
        <label>
          {t('イベント名', 'Event')}
          <input name="id" list="events" required spellcheck={false} placeholder="OnBoot" />
        </label>
        <datalist id="events">
          {[
            'OnFirstBoot',
            'OnBoot',
            'OnClose',
            'OnGhostChanged',
            'OnGhostChanging',
            'OnWindowStateRestore',
            'OnFileDrop2',
          ].map((id) => (
            <option value={id} />
          ))}
        </datalist>
        <label>
          {t('Reference（コンマで区切る）', 'References, with commas between')}
          <input name="references" spellcheck={false} />
        </label>
        <button class="primary">{t('送る', 'Send')}</button>
      </Form>
    </Popover>
  );
}

function Mood() {
  if (!mind.value) return null;
  const { mood, topic } = mind.value;
  return (
    <button class="quiet mood" onClick={() => (currentView.value = 'mind')}>
      <span class={`tag ${mood < 0 ? 'low' : 'high'}`}>
        {t('気分', 'mood')} {signed(mood)}
      </span>
      {topic && <span class="tag clip">{topic}</span>}
    </button>
  );
}

export function SceneLines({ scene }: { scene: Scene }) {
  return (
    <>
      {scene.lines.map(({ scope, name, text }, index) => (
        <button
          class="line"
          title={t('書かれている場所へ', 'Go to where it is written')}
          onClick={() => showSource(scene.id, text)}
        >
          <b class={`scope${Math.min(scope, 2)}`}>{scene.lines[index - 1]?.scope === scope ? '' : name}</b>
          <span>{text}</span>
        </button>
      ))}
      {scene.choices.length > 0 && (
        <p class="choices">
          {scene.choices.map((label) => (
            <span class="tag">{label}</span>
          ))}
        </p>
      )}
      {!scene.script && <p class="silence">{t('返事なし', 'No reply')}</p>}
      {scene.errors.map((error) => (
        <p class="mistake">
          <Linked text={error} />
        </p>
      ))}
    </>
  );
}

export function Cause({ scene: { kind, label } }: { scene: Scene }) {
  return <span class={`cause ${kind}`}>{label === 'OnSecondChange' ? t('時間がたって', 'In time') : label}</span>;
}

function Log() {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [scenes.value]);
  const explain = (scene: Scene) => {
    askedAbout.value = scene.id;
    currentView.value = 'why';
  };
  return (
    <ol class="log" ref={list} aria-label={t('会話の記録', 'The conversation')}>
      {scenes.value.map((scene) => (
        <li key={scene.id} aria-current={currentView.value === 'why' && explained.value === scene}>
          <header>
            <time>{showTime(scene.time, timeOfDay)}</time>
            <Cause scene={scene} />
            <button class="link" onClick={() => explain(scene)}>
              {t('なぜ？', 'Why?')}
            </button>
          </header>
          <SceneLines scene={scene} />
        </li>
      ))}
      {scenes.value.length > 0 && !setup.value.reachesOut && scenes.value.every(({ script }) => !script) && (
        <li class="caution">
          {t(
            '里々や YAYA のゴーストは、「やり直す」でベースの SHIORI を動かすと話します。',
            'A Satori or YAYA ghost speaks once you run its base SHIORI, under Start over.',
          )}
        </li>
      )}
    </ol>
  );
}

export function Side() {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => void (host.current && raiseCurtain(host.current)), []);
  return (
    <aside class="side" aria-label={t('ステージ', 'Stage')}>
      <div class="boards" ref={host} />
      <div class="row prompts">
        <button class="quiet" title="Alt+R" onClick={() => send('OnAITalk')}>
          <Icon name="talk" />
          {t('トーク', 'Talk')}
        </button>
        <button class="quiet" onClick={() => send('OnMouseDoubleClick', '0', '0', '0', '0', '', '0')}>
          <Icon name="menu" />
          {t('メニュー', 'Menu')}
        </button>
        <EventSender />
        <Mood />
      </div>
      <Log />
    </aside>
  );
}
