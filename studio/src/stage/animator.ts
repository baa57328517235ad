// SERIKO: when each animation of a surface starts, and which frame it is at.
import type { Animation, Pattern } from './look';
import { isStillCostume } from './painter';
import { anyOf } from './shell';

/** Animations that start each other or loop without a wait must not spin. */
const SHORTEST_LOOP_MS = 30;
const ODDS = new Map([
  ['sometimes', 2],
  ['rarely', 4],
]);

const calm = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

export class Animator {
  readonly frames = new Map<number, Pattern>();
  private readonly running = new Map<number, { timer?: number; done: (() => void)[] }>();
  private animations: Animation[] = [];
  private clock?: number;
  private seconds = 0;
  private letters = 0;

  constructor(private readonly onFrame: () => void) {}

  /** Ends what runs, and begins those of a new surface or costume. */
  reset(animations: Animation[], worn: ReadonlySet<number>): void {
    clearInterval(this.clock);
    for (const { id } of this.animations) this.stop(id);
    this.animations = animations.filter(
      (each) => !isStillCostume(each) && (!each.intervals.includes('bind') || worn.has(each.id)),
    );
    this.seconds = 0;
    this.trigger('runonce');
    this.trigger('always');
    if (this.animations.length > 0) this.clock = window.setInterval(() => this.passSecond(), 1000);
  }

  trigger(interval: string, due: (animation: Animation) => boolean = () => true): void {
    for (const each of this.animations) if (each.intervals.includes(interval) && due(each)) this.start(each);
  }

  /** A letter was spoken. */
  talk(): void {
    this.letters++;
    this.trigger('talk', ({ period }) => this.letters % Math.max(period, 1) === 0);
  }

  /** `\i[name]`. Resolves at its end. Nothing if the surface has no such animation. */
  play(name: string): Promise<void> | undefined {
    const animation = this.animations.find((each) => String(each.id) === name || (name && each.name === name));
    if (!animation) return undefined;
    this.start(animation);
    const run = animation.intervals.includes('always') ? undefined : this.running.get(animation.id);
    return new Promise((resolve) => (run ? run.done.push(resolve) : resolve()));
  }

  private passSecond(): void {
    if (calm() || document.hidden) return;
    this.seconds++;
    for (const [interval, odds] of ODDS) this.trigger(interval, () => Math.random() * odds < 1);
    this.trigger('random', ({ period }) => Math.random() * period < 1);
    this.trigger('periodic', ({ period }) => this.seconds % Math.max(period, 1) === 0);
  }

  private start(animation: Animation, delay = 0): void {
    if (this.running.has(animation.id)) return;
    this.running.set(animation.id, { done: [] });
    this.advance(animation, 0, delay);
  }

  private finish(id: number): void {
    const run = this.running.get(id);
    clearTimeout(run?.timer);
    this.running.delete(id);
    run?.done.forEach((resolve) => resolve());
  }

  private stop(id: number): void {
    this.finish(id);
    this.frames.delete(id);
  }

  /** Frames without a wait are taken at once, so that a face never shows without its eyes. */
  private advance(animation: Animation, from: number, leastWait = 0): void {
    for (const [offset, pattern] of animation.patterns.slice(from).entries()) {
      const run = this.running.get(animation.id);
      if (!run) return;
      const [least, most] = pattern.wait;
      const wait = Math.max(least + Math.random() * (most - least), offset === 0 ? leastWait : 0);
      if (wait > 0) {
        run.timer = window.setTimeout(() => {
          this.apply(animation, pattern);
          this.advance(animation, from + offset + 1);
          this.onFrame();
        }, wait);
        return;
      }
      this.apply(animation, pattern);
    }
    const loops = animation.intervals.includes('always') && animation.patterns.length > 1 && !calm();
    if (loops) this.advance(animation, 0, SHORTEST_LOOP_MS);
    else this.finish(animation.id);
  }

  private apply({ id }: Animation, pattern: Pattern): void {
    const { method, surface } = pattern;
    const named = method.startsWith('alternative') ? [anyOf(pattern.animations)] : pattern.animations;
    const others = this.animations.filter((each) => named.includes(each.id));
    if (method.endsWith('start')) others.forEach((each) => this.start(each, SHORTEST_LOOP_MS));
    else if (method.endsWith('stop')) others.forEach((each) => this.stop(each.id));
    else if (method === 'move' || (surface >= 0 && method !== 'scaling')) this.frames.set(id, pattern);
    else if (surface === -2) this.animations.forEach((each) => this.stop(each.id));
    else this.frames.delete(id);
  }
}
