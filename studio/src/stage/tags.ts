// What each tag does. One that is not here, or whose arguments are not understood, is shown as it was written.
import { restyle } from './font';
import type { Performance } from './performance';
import { scopeNamed, speakerAfter, type Tag } from './script';
import type { Words } from './words';

/** The reason why the tag is shown instead, if it is. */
type Outcome = keyof Words | undefined;
type Play = (show: Performance, args: string[], tag: Tag) => Outcome | Promise<Outcome>;
type Act = (show: Performance, args: string[], tag: Tag) => unknown;

const unless = (played: unknown, why: keyof Words = 'unplayed'): Outcome => (played ? undefined : why);
const isNumber = (text = '') => /^-?\d+$/.test(text);

/** For a tag that has no way to fail but a first argument that `accepts` refuses. */
const does =
  (act: Act, accepts: (first?: string) => boolean = () => true): Play =>
  async (show, args, tag) => {
    if (!accepts(args[0])) return 'unplayed';
    await act(show, args, tag);
    return undefined;
  };

async function finished(work: Promise<void> | undefined, why: keyof Words): Promise<Outcome> {
  await work;
  return unless(work, why);
}

const figureOf = (show: Performance) => show.theatre.scene.figure(show.scope);

const turn: Play = (show, _, tag) => {
  const scope = speakerAfter(tag);
  if (scope !== undefined) show.turnTo(scope);
  return unless(scope !== undefined);
};

const link = (kind: 'Choice' | 'Anchor') =>
  does((show, args) =>
    args.length > 0 ? show.beginLink(kind, args) : show.balloons.forEach((each) => each.enterLink()),
  );

const raise = (quiet: boolean) =>
  does(
    (show, [id = '', ...references]) => void show.theatre.send({ id, references, senderType: 'raise', quiet }),
    Boolean,
  );

const bind: Play = (show, [category = '', name = '', state = '']) =>
  finished(figureOf(show).dress(category, name, state), 'noCostume');

/** After `\!`. */
const COMMANDS = new Map<string, Play>(
  Object.entries({
    '*': does((show) => show.inBalloons((balloon) => balloon.addMarker())),
    open: (show, [kind = '', ...args]) => unless(show.theatre.boxes.openBox(kind, args)),
    close: (show, [kind = '', id]) => unless(show.theatre.boxes.closeBox(kind, id)),
    raise: raise(false),
    notify: raise(true),
    embed: does((show, [id = '', ...references]) => show.embed(id, references), Boolean),
    bind,
    'bind-noevent': bind,
    quicksection: does((show, [state]) => (show.quick = state === 'true' || state === '1')),
    set: (show, [name, value = '1']) => {
      if (name !== 'balloonwait' || !/^[\d.]+%?$/.test(value)) return 'unplayed';
      show.pace = parseFloat(value) / (value.endsWith('%') ? 100 : 1);
      return undefined;
    },
  } satisfies Record<string, Play>),
);

const TAGS = new Map<string, Play>(
  Object.entries({
    0: turn,
    1: turn,
    h: turn,
    u: turn,
    p: turn,
    s: (show, [name = '']) => finished(figureOf(show).show(name), 'noSurface'),
    i: async (show, [name = '', option]) => {
      const playing = figureOf(show).animator.play(name);
      if (playing && option === 'wait') await show.wait(playing);
      return unless(playing);
    },
    b: does((show, [id]) => show.theatre.scene.setBalloon(show.scope, Number(id)), isNumber),
    n: does(
      (show, [share = '100']) =>
        show.balloons.forEach((each) => each.newLine(share === 'half' ? 0.5 : Number(share) / 100)),
      (share) => share === undefined || share === 'half' || isNumber(share),
    ),
    c: does(
      (show) => show.balloons.forEach((balloon) => balloon.clear()),
      (what) => what === undefined,
    ),
    _l: does((show, [x = '', y = '']) => show.inBalloons((balloon) => balloon.moveCursor(x, y))),
    _n: does((show) => show.balloons.forEach(({ style }) => (style.textWrap = style.textWrap ? '' : 'nowrap'))),
    f: (show, args) => {
      for (const balloon of show.balloons) {
        const style = args[0] === 'align' ? balloon.style : restyle(balloon.style, args, balloon.fontSize);
        if (!style) return 'unplayed';
        if (args[0] === 'align') balloon.align(args[1] ?? '');
        balloon.style = style;
      }
      return undefined;
    },
    w: does((show, [steps]) => show.wait(Number(steps) * 50), isNumber),
    _w: does((show, [time]) => show.wait(Number(time)), isNumber),
    __w: does(
      (show, [time]) =>
        time === 'clear' ? (show.began = Date.now()) : show.wait(show.began + Number(time) - Date.now()),
      (time) => time === 'clear' || isNumber(time),
    ),
    x: does(async (show, [option]) => {
      await show.waitForClick();
      if (option === 'noclear' || !show.talking) return;
      show.clearBalloons();
      show.turnTo(0);
    }),
    _q: does((show) => (show.quick = !show.quick)),
    _s: does((show, scopes) => {
      const named = scopes.flatMap((scope) => scopeNamed(scope) ?? []);
      show.chorus = named.length > 0 ? named : show.chorus ? undefined : [0, 1];
    }),
    t: does((show) => (show.timeCritical = true)),
    q: (show, [label = '', ...args]) => {
      if (args.length === 0) return 'unplayed';
      show.beginLink('Choice', args);
      for (const balloon of show.balloons) {
        balloon.write(label);
        balloon.enterLink();
      }
      return undefined;
    },
    __q: link('Choice'),
    _a: link('Anchor'),
    __c: does((show) => show.theatre.boxes.openBox('communicatebox', [])),
    __t: does((show) => show.theatre.boxes.openBox('teachbox', [])),
    a: does((show) => void show.theatre.send({ id: 'OnAITalk', references: [] })),
    // A performance has looked for \C before it begins, and the stage's choices never time out.
    C: () => undefined,
    '*': () => undefined,
    '-': () => 'closes',
    '!': (show, [command = '', ...args], tag) =>
      (COMMANDS.get(command) ?? (() => 'unplayed' as const))(show, args, tag),
  } satisfies Record<string, Play>),
);

export async function playTag(show: Performance, tag: Tag): Promise<void> {
  const play = TAGS.get(tag.name);
  const why = play ? await play(show, tag.args, tag) : 'unplayed';
  if (why && show.talking) show.note(tag, why);
}
