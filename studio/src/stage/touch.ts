// The mouse and the keyboard on a character, as SSP's OnMouse events.
import { partAt, pointIn, type Point } from './areas';
import { button, element, px } from './dom';
import { sendFirst, type Send, type StageEvent } from './events';
import type { Figure } from './figure';
import type { Words } from './words';

interface Spot extends Point {
  scope: number;
  part: string;
}

/** A stroke by keyboard ends at the first answer, which by default comes at the fortieth move. */
const MOVES_IN_A_STROKE = 120;
const WHEEL_NOTCH = 120;

export class Touch {
  /** Names the part under the pointer. */
  private readonly tip = element('span', 'stage-tip');
  private device = 'mouse';
  private waiting?: StageEvent;
  private moving = false;

  constructor(
    private readonly scene: HTMLElement,
    private readonly figures: () => Figure[],
    private readonly send: Send,
  ) {
    this.tip.hidden = true;
    scene.append(this.tip);
    scene.addEventListener('pointerdown', (event) => (this.device = event.pointerType || 'mouse'));
    scene.addEventListener('pointermove', (event) => this.move(event));
    scene.addEventListener('pointerleave', () => (this.tip.hidden = true));
    // Windows sends a double-click in place of the second press.
    const isSecond = (event: MouseEvent) => event.detail > 0 && event.detail % 2 === 0;
    this.on('mousedown', (event, spot) => [this.eventAt(isSecond(event) ? 'DoubleClick' : 'Down', spot, event)]);
    this.on('mouseup', (event, spot) =>
      isSecond(event) ? [] : ['Up', 'Click'].map((what) => this.eventAt(what, spot, event)),
    );
    this.on('wheel', (event, spot) =>
      event.deltaY ? [this.eventAt('Wheel', spot, event, -Math.sign(event.deltaY) * WHEEL_NOTCH)] : [],
    );
    this.on('contextmenu', () => []);
  }

  /** Gives a figure one button for each of its parts. Those that it had keep the focus. */
  addKeys(figure: Figure, name: string, words: Words): void {
    const old = new Map([...figure.root.querySelectorAll('button')].map((key) => [key.dataset.part, key]));
    for (const part of new Set([...figure.areas.map((area) => area.part), ''])) {
      const spot = this.spotOn(figure, part);
      if (!spot) continue;
      const key = old.get(part) ?? figure.root.appendChild(this.keyFor(figure, part));
      old.delete(part);
      key.textContent = part || words.body;
      key.dataset.hint = words.touchKeys;
      key.setAttribute('aria-label', `${name}: ${key.textContent}. ${words.touchKeys}`);
      key.style.left = `${(100 * spot.x) / figure.bounds.width}%`;
      key.style.top = `${(100 * spot.y) / figure.bounds.height}%`;
    }
    old.forEach((key) => key.remove());
  }

  private spotOn(figure: Figure, part: string): Spot | undefined {
    const boxes = part ? figure.areas.filter((area) => area.part === part).map((area) => area.bounds) : [figure.bounds];
    const isOnPart = (point: Point) => partAt(figure.areas, point) === part && figure.covers(point);
    const point = boxes.map((box) => pointIn(box, isOnPart)).find(Boolean);
    return point && { ...point, scope: figure.scope, part };
  }

  private keyFor(figure: Figure, part: string): HTMLButtonElement {
    const act = (what: string, times?: number) => {
      const spot = this.spotOn(figure, part);
      this.device = 'mouse';
      if (spot) void this.send({ ...this.eventAt(what, spot), times });
    };
    const key = button('stage-part', () => act('DoubleClick'));
    key.dataset.part = part;
    // Letting go of the space bar would click the button.
    key.addEventListener('keyup', (event) => event.key === ' ' && event.preventDefault());
    key.addEventListener('keydown', (event) => {
      if (event.key !== ' ') return;
      event.preventDefault();
      if (!event.repeat) act('Move', MOVES_IN_A_STROKE);
    });
    return key;
  }

  private eventAt(what: string, spot: Spot, event?: MouseEvent, wheel = 0): StageEvent {
    const references = [spot.x, spot.y, wheel, spot.scope, spot.part, event?.button === 2 ? 1 : 0, this.device];
    return { id: `OnMouse${what}`, references: references.map(String) };
  }

  private spotAt({ target, clientX, clientY }: MouseEvent): Spot | undefined {
    if (target !== this.scene) return undefined;
    for (const figure of this.figures()) {
      const point = figure.locate(clientX, clientY);
      if (point) return { ...point, scope: figure.scope, part: partAt(figure.areas, point) };
    }
    return undefined;
  }

  private on<K extends 'mousedown' | 'mouseup' | 'wheel' | 'contextmenu'>(
    type: K,
    eventsFor: (event: HTMLElementEventMap[K], spot: Spot) => StageEvent[],
  ): void {
    const listener = (event: HTMLElementEventMap[K]) => {
      const spot = event.button === 0 || event.button === 2 ? this.spotAt(event) : undefined;
      if (!spot) return;
      event.preventDefault();
      void sendFirst(this.send, ...eventsFor(event, spot));
    };
    this.scene.addEventListener(type, listener, { passive: false });
  }

  private move(event: PointerEvent): void {
    const spot = this.spotAt(event);
    this.scene.classList.toggle('stage-on-part', Boolean(spot?.part));
    this.tip.hidden = !spot?.part;
    if (!spot) return;
    this.tip.textContent = spot.part;
    Object.assign(this.tip.style, { left: px(event.offsetX), top: px(event.offsetY) });
    this.device = event.pointerType || 'mouse';
    // Moves that wait for the ghost are counted, so that a stroke takes as long on a slow machine.
    const move = this.eventAt('Move', spot);
    const last = this.waiting;
    const samePart = last?.references[3] === move.references[3] && last?.references[4] === spot.part;
    this.waiting = { ...move, times: samePart ? Math.min((last.times ?? 1) + 1, MOVES_IN_A_STROKE) : 1 };
    if (!this.moving) void this.sendMoves();
  }

  private async sendMoves(): Promise<void> {
    this.moving = true;
    while (this.waiting) {
      const move = this.waiting;
      this.waiting = undefined;
      await this.send(move);
    }
    this.moving = false;
  }
}
