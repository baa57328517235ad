// One character on the stage: its surface, its costumes, its animations and the areas that can be touched.
import { Animator } from './animator';
import { areasOf, isOpaque, opaqueBounds, type Area, type Box, type Point } from './areas';
import { element, px, sheet } from './dom';
import type { Collision } from './look';
import { Painter, type Painting } from './painter';
import type { Pictures } from './pictures';
import type { Shell } from './shell';
import { paintStandIn } from './stand-in';
import { Wardrobe } from './wardrobe';

function union(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

export class Figure {
  readonly root = element('div', 'stage-figure');
  readonly animator = new Animator(() => void this.repaint());
  areas: Area[] = [];
  /** What it is showing, as `\s` named it. */
  name = '-1';
  /** From the middle of its feet: all that it has ever covered, so that a change of face moves nothing else. */
  extent?: Box;

  private context = sheet(1, 1);
  private outlines = element('canvas');
  private surface = -1;
  private collisions: Collision[] = [];
  private measured = '';
  private painting = Promise.resolve();
  private stale = false;
  private readonly wardrobe;

  constructor(
    readonly scope: number,
    private readonly shell: Shell | undefined,
    private readonly pictures: Pictures,
    private readonly onChange: () => void,
  ) {
    this.wardrobe = new Wardrobe(shell?.look, scope);
    this.root.dataset.scope = String(scope);
    this.root.hidden = true;
    this.root.append(this.context.canvas, this.outlines);
  }

  get bounds(): Box {
    return { x: 0, y: 0, width: this.context.canvas.width, height: this.context.canvas.height };
  }

  /** Resolves when it is drawn. Nothing, and no change, if the shell has no such surface. */
  show(name: string): Promise<void> | undefined {
    const surface = this.shell ? this.shell.resolve(this.scope, name) : name === '-1' ? -1 : 0;
    if (surface === undefined) return undefined;
    this.name = name;
    this.surface = surface;
    return this.restart();
  }

  /** As `Wardrobe.change`. Nothing if there is no such costume. */
  dress(category: string, name: string, state: string): Promise<void> | undefined {
    return this.wardrobe.change(category, name, state) ? this.restart() : undefined;
  }

  /** Where on the picture a point of the window is. Nothing where the picture is clear, as on the desktop. */
  locate(clientX: number, clientY: number): Point | undefined {
    const shown = this.context.canvas.getBoundingClientRect();
    if (shown.width === 0) return undefined;
    const scale = this.context.canvas.width / shown.width;
    const point = { x: Math.floor((clientX - shown.x) * scale), y: Math.floor((clientY - shown.y) * scale) };
    return this.covers(point) ? point : undefined;
  }

  covers(point: Point): boolean {
    return isOpaque(this.context, point);
  }

  /** `corner` is where the top left of its extent goes. */
  place(corner: Point, scale: number): void {
    const { width, height } = this.bounds;
    const { x, y } = this.extent ?? this.bounds;
    Object.assign(this.root.style, {
      left: px(Math.round(corner.x - (x + width / 2) * scale)),
      top: px(Math.round(corner.y - (y + height) * scale)),
      width: px(width * scale),
      height: px(height * scale),
    });
  }

  remove(): void {
    this.animator.reset([], new Set());
    this.root.remove();
  }

  private restart(): Promise<void> {
    this.animator.reset(this.shell?.surface(this.surface)?.animations ?? [], this.wardrobe.worn);
    return this.repaint();
  }

  /** Frames that come faster than they can be drawn are dropped. */
  private repaint(): Promise<void> {
    if (!this.stale) this.painting = this.painting.then(() => this.paint());
    this.stale = true;
    return this.painting;
  }

  private async compose(): Promise<Painting | undefined> {
    const { surface, shell } = this;
    const pose = { surface, worn: this.wardrobe.worn, frames: new Map(this.animator.frames) };
    const painting = shell && (await new Painter(shell, this.pictures).paint(pose));
    const meantEmpty = surface === -1 || shell?.surface(surface)?.elements.length === 0;
    return painting ?? (meantEmpty ? undefined : { context: paintStandIn(this.scope, this.name), collisions: [] });
  }

  private async paint(): Promise<void> {
    this.stale = false;
    const { name, surface } = this;
    const { context, collisions } = (await this.compose()) ?? { context: sheet(1, 1), collisions: [] };
    const same =
      collisions.length === this.collisions.length && collisions.every((each, at) => each === this.collisions[at]);
    if (!same) this.areas = await areasOf(collisions, this.pictures);
    this.collisions = collisions;
    this.context.canvas.replaceWith(context.canvas);
    this.context = context;
    const moves = [...this.animator.frames.values()].filter((frame) => frame.method === 'move').at(-1);
    const { width, height } = context.canvas;
    this.root.style.translate = moves ? `${(100 * moves.x) / width}% ${(100 * moves.y) / height}%` : '';

    const look = JSON.stringify([name, surface, width, height, [...this.wardrobe.worn]]);
    // An animation may be all that there is to see.
    if (same && look === this.measured && !this.root.hidden) return;
    this.measured = look;
    this.measure();
    this.root.dataset.surface = this.shell ? String(surface) : name;
    this.onChange();
  }

  private measure(): void {
    const { width, height } = this.bounds;
    const opaque = opaqueBounds(this.context);
    this.root.hidden = !opaque;
    if (opaque) {
      const fromFeet = { ...opaque, x: opaque.x - width / 2, y: opaque.y - height };
      this.extent = union(this.extent ?? fromFeet, fromFeet);
    }
    const outlines = sheet(width, height);
    Object.assign(outlines, { fillStyle: '#ff5c8a30', strokeStyle: '#e0336b', lineWidth: Math.max(1.5, height / 250) });
    for (const area of this.areas) area.outline(outlines);
    outlines.canvas.className = 'stage-outlines';
    this.outlines.replaceWith(outlines.canvas);
    this.outlines = outlines.canvas;
  }
}
