// One script being played, from its first tag until it ends or another takes its place.
import { clickable, labelOf, type Balloon } from './balloon';
import type { Boxes } from './boxes';
import { element } from './dom';
import { linkEvents, sendFirst, type Send } from './events';
import type { Scene } from './scene';
import { parseScript, type SpokenLine, type Step, type Tag } from './script';
import { playTag } from './tags';
import type { Words } from './words';

export interface Theatre {
  scene: Scene;
  boxes: Boxes;
  send: Send;
  words(): Words;
  instant(): boolean;
  variable(name: string): string | undefined;
  offerFocus(target: HTMLElement): void;
  /** Takes the balloons down, as choosing does. */
  dismiss(): void;
  play(script: string): void;
  lineClicked?(line: SpokenLine, index: number): void;
}

const LETTER_MS = 50;
const DEEPEST_EMBED = 8;

export class Performance {
  scope = 0;
  /** Those who speak together, in a `\_s` section. */
  chorus?: number[];
  quick = false;
  pace = 1;
  timeCritical = false;
  talking = true;
  choosing = false;
  /** What `\__w` counts from. */
  began = Date.now();
  /** How far into the script it is. */
  position = 0;

  private readonly parsed;
  private stopped = false;
  private hurried = false;
  private depth = 0;
  private wake?: () => void;
  private arrow?: HTMLElement;
  private readonly speakers = new Set<number>();

  constructor(
    readonly theatre: Theatre,
    readonly script: string,
  ) {
    this.parsed = parseScript(script);
  }

  get balloons(): Balloon[] {
    return (this.chorus ?? [this.scope]).map((scope) => this.theatre.scene.balloon(scope));
  }

  get waitsForClick(): boolean {
    return this.arrow !== undefined;
  }

  async run(): Promise<void> {
    const { scene } = this.theatre;
    const [first] = this.parsed.steps;
    if (first?.source !== '\\C') {
      this.clearBalloons();
      scene.resetBalloons();
      scene.arrange();
    }
    await this.playSteps(this.parsed.steps);
    if (this.stopped) return;
    this.talking = this.timeCritical = false;
    this.turnTo(this.scope);
    for (const balloon of scene.balloons.values()) balloon.enterLink();
    for (const scope of scene.balloons.keys()) scene.figure(scope).animator.trigger('yen-e');
  }

  stop(): void {
    this.stopped = true;
    this.talking = this.choosing = this.timeCritical = false;
    this.wake?.();
  }

  /** As a click on the balloon: passes a click wait, or else drops the waits up to the next one. */
  hurry(): void {
    this.hurried = !this.waitsForClick;
    this.wake?.();
  }

  turnTo(scope: number): void {
    for (const speaker of this.speakers) this.theatre.scene.figure(speaker).animator.trigger('endtalk');
    this.speakers.clear();
    this.scope = scope;
  }

  clearBalloons(): void {
    for (const balloon of this.theatre.scene.balloons.values()) {
      balloon.clear();
      balloon.style = {};
    }
    this.choosing = false;
  }

  /** For so many milliseconds, or for an animation. */
  async wait(until: number | Promise<void>): Promise<void> {
    if (this.hurried || this.theatre.instant() || (typeof until === 'number' && !(until > 0))) return;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      if (typeof until === 'number') setTimeout(resolve, Math.min(until, 2 ** 31 - 1));
      else void until.then(resolve);
    });
  }

  async waitForClick(): Promise<void> {
    const { scene, words, offerFocus } = this.theatre;
    const arrow = scene.balloon(this.scope).addArrow(words().goOn, () => this.hurry());
    this.arrow = arrow;
    scene.arrange();
    const focused = document.activeElement;
    offerFocus(arrow);
    await new Promise<void>((resolve) => (this.wake = resolve));
    if (document.activeElement === arrow && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    arrow.remove();
    this.arrow = undefined;
    this.began = Date.now();
  }

  /** Plays the answer to an event in the place of its tag. */
  async embed(id: string, references: string[]): Promise<void> {
    const answer = await this.theatre.send({ id, references, senderType: 'embed', quiet: true });
    if (this.depth >= DEEPEST_EMBED) return;
    this.depth++;
    await this.playSteps(parseScript(answer?.script ?? '').steps);
    this.depth--;
  }

  /** What follows is a choice or an anchor. `args` are its ID and References. */
  beginLink(kind: 'Choice' | 'Anchor', args: string[]): void {
    const { send, dismiss, play } = this.theatre;
    this.choosing ||= kind === 'Choice';
    this.inBalloons((balloon) => {
      const link = clickable(element('span', `stage-link stage-${kind.toLowerCase()}`), () => {
        const [id = ''] = args;
        if (kind === 'Choice') dismiss();
        if (id.startsWith('script:')) play(id.slice('script:'.length));
        else void sendFirst(send, ...linkEvents(kind, labelOf(link), args));
      });
      link.setAttribute('role', kind === 'Choice' ? 'button' : 'link');
      balloon.enterLink(link);
    });
  }

  /** Shows a tag as it was written, with the reason why it is not played. */
  note(step: Step, why: keyof Words): void {
    const chip = element('code', 'stage-tag', step.source);
    chip.title = this.theatre.words()[why];
    chip.dataset.why = why;
    this.inBalloons((balloon) => balloon.add(chip), [this.theatre.scene.balloon(this.scope)]);
  }

  /** A balloon that opens may need room. */
  inBalloons(act: (balloon: Balloon) => void, balloons = this.balloons): void {
    const opening = balloons.some((balloon) => !balloon.isOpen);
    balloons.forEach(act);
    if (opening) this.theatre.scene.arrange();
  }

  private async playSteps(steps: Step[]): Promise<void> {
    for (const step of steps) {
      if (this.stopped) return;
      if (this.depth === 0) this.position = step.at;
      if (step.kind === 'broken') this.note(step, 'unclosed');
      else if (step.kind === 'tag') await playTag(this, step);
      else {
        const text = step.kind === 'text' ? step.text : this.theatre.variable(step.name);
        if (text === undefined) this.note(step, 'unplayed');
        else await this.say(text, step);
      }
    }
  }

  private lineSpan(line: SpokenLine, index: number): HTMLElement {
    const span = element('span', 'stage-line');
    const { lineClicked, words } = this.theatre;
    if (!lineClicked) return span;
    span.title = words().toSource;
    // A click that hurries the talk on is not a wish to leave it.
    return clickable(span, () => this.talking || lineClicked(line, index));
  }

  private async say(text: string, { line: index }: Pick<Tag, 'line'>): Promise<void> {
    const line = this.depth === 0 ? this.parsed.lines[index] : undefined;
    const letters = [...text];
    while (letters.length > 0 && !this.stopped) {
      const atOnce = this.quick || this.hurried || this.theatre.instant() || !(this.pace > 0);
      const piece = letters.splice(0, atOnce ? letters.length : 1).join('');
      this.inBalloons((balloon) => {
        balloon.enterLine(line, () => (line ? this.lineSpan(line, index) : element('span')));
        balloon.write(piece);
        const { animator } = this.theatre.scene.figure(balloon.scope);
        if (!this.speakers.has(balloon.scope)) animator.trigger('starttalk');
        this.speakers.add(balloon.scope);
        animator.talk();
      });
      if (!atOnce) await this.wait(LETTER_MS * this.pace);
    }
  }
}
