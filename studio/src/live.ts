// The page as the ghost's baseware: it sends events and ticks, and puts what comes back on the stage.
import { batch, computed, signal } from '@preact/signals';
import { call, inTurn, link, type Mind, type Scene, type Setup, type StageVerb } from './api';
import { openFile, sendDrafts } from './editor/documents';
import { keptSignal } from './settings';
import type { Answer, Stage } from './stage/stage';

const MOST_SCENES = 200;

export const scenes = signal<Scene[]>([]);
export const mind = signal<Mind | undefined>(undefined);
export const setup = signal<Setup>({ saving: 'none', reachesOut: false });
export const clockRuns = keptSignal('clock runs', true);

/** The scene that the author has asked about, until the next one. */
export const askedAbout = signal<number | undefined>(undefined);
export const explained = computed(
  () => scenes.value.find((scene) => scene.id === askedAbout.value) ?? scenes.value.at(-1),
);

let stage: Stage<number> | undefined;
let take = 0;
const next = inTurn();

export function setStage(ready: Stage<number>) {
  stage = ready;
}

export function replay(scene: Scene) {
  void stage?.play(scene.script, scene.id);
}

/** Does something to the ghost, which by then has the editor's text. */
export function act(verb: StageVerb, values: object = {}): Promise<Answer | undefined> {
  return next(async () => {
    if (verb !== 'tick') await sendDrafts();
    const news = await call(verb, { ...values, take, seen: scenes.peek().at(-1)?.id ?? 0, status: stage?.status });
    const anew = news.take !== take;
    take = news.take;
    batch(() => {
      mind.value = news.mind;
      if (anew) setup.value = { saving: news.saving, reachesOut: news.reachesOut };
      if (anew || news.scenes.length > 0)
        scenes.value = [...(anew ? [] : scenes.value), ...news.scenes].slice(-MOST_SCENES);
      // Idle talk must not take away what is being read.
      if (anew || (verb !== 'tick' && news.scenes.length > 0)) askedAbout.value = undefined;
      else if (news.scenes.length > 0) askedAbout.value ??= scenes.value.at(-1 - news.scenes.length)?.id;
    });
    if (anew || verb === 'wait') stage?.clear();
    const spoken = news.scenes.filter((scene) => scene.script).at(-1);
    if (spoken) replay(spoken);
    return news.answer;
  });
}

export function send(id: string, ...references: string[]) {
  return act('event', { event: { id, references } });
}

export async function showSource(scene: number, text: string) {
  await sendDrafts();
  const place = await call('source', { scene, text });
  if (place) await openFile(place.path, place.line);
}

export function startTicking() {
  let busy = false;
  setInterval(() => {
    if (busy || !clockRuns.value || document.hidden || link.value !== 'up') return;
    busy = true;
    void act('tick').finally(() => (busy = false));
  }, 1000);
}
