// The stage: a ghost in its own shell and balloon, which plays scripts and can be touched and talked to.
import { Boxes } from './boxes';
import { button, element, label } from './dom';
import type { Answer, Send, StageEvent } from './events';
import type { Look } from './look';
import { Performance, type Theatre } from './performance';
import { Scene } from './scene';
import { spokenLines } from './script';
import './stage.css';
import { WORDS, type Language } from './words';

export type { Answer, Language, Look, StageEvent };

export interface ClickedLine<Token> {
  /** What `play` was given. */
  token: Token | undefined;
  scope: number;
  /** Into `spokenLines(script)`. */
  index: number;
  text: string;
}

export interface StageOptions<Token> {
  language: Language;
  /** A file of the ghost, by its path from the ghost's root. */
  picture(path: string): Promise<Blob>;
  /** Sends the event, begins to play its answer unless it is `quiet`, and resolves without waiting for the end. */
  onEvent(event: StageEvent): Promise<Answer | undefined> | Answer | undefined;
  onLine?(line: ClickedLine<Token>): void;
  /** `username` for `%username`. Without an answer, times come from the real clock. */
  variable?(name: string): string | undefined;
}

export class Stage<Token = unknown> {
  /** Plays without waits. A click wait still waits. */
  instant = false;

  private readonly root;
  private readonly scene;
  private readonly boxes;
  private readonly partsToggle = button('stage-toggle', () => this.toggleParts());
  /** Tells a screen reader each script whole, instead of letter by letter. */
  private readonly transcript = element('div', 'stage-transcript');
  private language;
  private show?: Performance;

  constructor(
    host: HTMLElement,
    private readonly options: StageOptions<Token>,
  ) {
    this.language = options.language;
    this.scene = new Scene({
      words: this.words,
      picture: (path) => options.picture(path),
      touch: async (event) => (this.show?.timeCritical ? undefined : this.send(event)),
      close: (scope) => this.close(scope),
    });
    this.boxes = new Boxes(this.send, this.words, this.offerFocus);
    const bar = element('div', 'stage-bar', this.partsToggle, this.boxes.talk.root);
    this.root = element(
      'section',
      'stage',
      this.scene.notice,
      this.scene.root,
      element('div', 'stage-floor', this.boxes.asked, bar),
    );
    this.root.append(this.transcript);
    this.transcript.setAttribute('aria-live', 'polite');
    this.partsToggle.setAttribute('aria-pressed', 'false');
    this.scene.root.addEventListener('click', ({ target }) => {
      if (target instanceof Element && target.closest('.stage-balloon') && !target.closest('button, .stage-link'))
        this.skip();
    });
    this.scene.root.addEventListener('keydown', (event) => event.key === 'Escape' && this.close(0));
    host.append(this.root);
    this.setLanguage(options.language);
  }

  /** As SSP's Status header. */
  get status(): string {
    const { opening } = this.boxes;
    const states = {
      talking: this.show?.talking,
      choosing: this.show?.choosing,
      timecritical: this.show?.timeCritical,
      [`opening(${opening.join('/')})`]: opening.length > 0,
    };
    return Object.keys(states)
      .filter((state) => states[state])
      .join();
  }

  load(look: Look): Promise<void> {
    return this.scene.load(look);
  }

  /** Takes the place of what is playing. Resolves when it ends, or is itself replaced. */
  play(script: string, token?: Token): Promise<void> {
    this.keepFocus();
    this.show?.stop();
    this.show = new Performance(this.theatre(token), script);
    this.transcript.textContent = spokenLines(script)
      .map(({ text }) => text)
      .join('\n');
    return this.show.run();
  }

  /** Goes on to the next click wait or the end. */
  skip(): void {
    this.show?.hurry();
  }

  /** Takes down the balloons and boxes, and tells the ghost nothing. */
  clear(): void {
    this.dismiss();
    this.boxes.closeAll();
  }

  focusInput(): void {
    this.boxes.talk.input.focus();
  }

  setLanguage(language: Language): void {
    this.language = language;
    this.root.setAttribute('aria-label', this.words().stage);
    label(this.partsToggle, this.words().showParts);
    this.scene.describe();
    this.boxes.describe();
  }

  private readonly words = () => WORDS[this.language];

  /** The page reports its own failures, and the stage goes on as if the ghost were silent. */
  private readonly send: Send = async (event) => {
    try {
      return await this.options.onEvent(event);
    } catch {
      return undefined;
    }
  };

  /** The ghost must not take the keyboard from someone who is writing, here or elsewhere on the page. */
  private readonly offerFocus = (target: HTMLElement) => {
    const active = document.activeElement;
    const typing = active instanceof HTMLInputElement && active.value !== '';
    if (active === document.body || (this.root.contains(active) && !typing)) target.focus({ preventScroll: true });
  };

  /** What has the focus in a balloon is about to go. Tab should then lead into the next talk. */
  private keepFocus(): void {
    if (document.activeElement?.closest('.stage-balloon')) this.scene.root.focus({ preventScroll: true });
  }

  private theatre(token: Token | undefined): Theatre {
    const { onLine } = this.options;
    return {
      scene: this.scene,
      boxes: this.boxes,
      send: this.send,
      words: this.words,
      offerFocus: this.offerFocus,
      instant: () => this.instant,
      variable: (name) => this.variable(name),
      dismiss: () => this.dismiss(),
      play: (script) => void this.play(script, token),
      lineClicked: onLine && (({ scope, text }, index) => onLine({ token, scope, index, text })),
    };
  }

  private variable(name: string): string | undefined {
    const now = new Date();
    const known: Record<string, string | number | undefined> = {
      selfname: this.scene.nameOf(0),
      selfname2: this.scene.look.descript['sakura.name2'] ?? this.scene.nameOf(0),
      keroname: this.scene.nameOf(1),
      month: now.getMonth() + 1,
      day: now.getDate(),
      hour: now.getHours(),
      minute: now.getMinutes(),
      second: now.getSeconds(),
      screenwidth: screen.width,
      screenheight: screen.height,
    };
    return this.options.variable?.(name) ?? known[name]?.toString();
  }

  private dismiss(): void {
    this.keepFocus();
    this.show?.stop();
    this.show?.clearBalloons();
    this.show = undefined;
  }

  private close(scope: number): void {
    if (!this.show) return;
    const { talking, script, position } = this.show;
    this.dismiss();
    const references = talking ? [script, String(scope), String(position)] : [script];
    void this.send({ id: talking ? 'OnBalloonBreak' : 'OnBalloonClose', references });
  }

  private toggleParts(): void {
    this.partsToggle.setAttribute('aria-pressed', String(this.root.classList.toggle('stage-shows-parts')));
  }
}
