// Composes a surface: its elements, then its costumes and the frames that its animations are at.
import { copyOf, sheet } from './dom';
import type { Animation, Collision, Pattern, ShellElement } from './look';
import type { Pictures } from './pictures';
import type { Shell, Surface } from './shell';

interface Layer {
  canvas: HTMLCanvasElement;
  method: string;
  x: number;
  y: number;
  opacity?: number;
}

export interface Pose {
  surface: number;
  worn: ReadonlySet<number>;
  /** By animation. */
  frames: ReadonlyMap<number, Pattern>;
}

export interface Painting {
  context: CanvasRenderingContext2D;
  /** From the front to the back. */
  collisions: Collision[];
}

const OPERATIONS = new Map<string, GlobalCompositeOperation>([
  ['overlayfast', 'source-atop'],
  ['overlay-fast', 'source-atop'],
  ['interpolate', 'destination-over'],
  ['reduce', 'destination-in'],
  ['blend-add', 'lighter'],
  ['blend-add-glow', 'lighter'],
]);
/** Surfaces may be made of each other, and one line can name a thousand. */
const MOST_NESTED = 1000;

export const isStillCostume = ({ intervals }: Animation) => intervals.length === 1 && intervals[0] === 'bind';

function draw(context: CanvasRenderingContext2D, { canvas, method, x, y, opacity = 1 }: Layer): void {
  const name = method.replace(/^overlay(multiply|screen)$/, 'blend-$1-fast');
  const [, blend, keepsOutline] = /^blend-(.+?)(-fast)?$/.exec(name) ?? [];
  const outline = keepsOutline ? copyOf(context.canvas) : undefined;
  if (name === 'replace') context.clearRect(x, y, canvas.width, canvas.height);
  context.save();
  context.globalAlpha = opacity;
  // A canvas ignores a blend that it does not know, which leaves a plain overlay.
  context.globalCompositeOperation =
    OPERATIONS.get(blend ? `blend-${blend}` : name) ?? (blend as GlobalCompositeOperation | undefined) ?? 'source-over';
  context.drawImage(canvas, x, y);
  context.restore();
  if (outline) draw(context, { canvas: outline.canvas, method: 'reduce', x: 0, y: 0 });
}

/** As large as the layers of `sizedBy` reach. */
function flatten(layers: Layer[], sizedBy = layers): CanvasRenderingContext2D {
  const reach = (end: (layer: Layer) => number) => sizedBy.reduce((most, layer) => Math.max(most, end(layer)), 1);
  const context = sheet(
    reach((layer) => layer.x + layer.canvas.width),
    reach((layer) => layer.y + layer.canvas.height),
  );
  for (const layer of layers) draw(context, layer);
  return context;
}

/** `--clipping`, `--scaling` and `--alpha`. */
function withOptions(layer: Layer, options: string[]): Layer {
  const after = (name: string) => (options.includes(name) ? options.slice(options.indexOf(name) + 1) : []);
  const opacity = Number(after('--alpha')[0] ?? 255) / 255;
  if (!options.includes('--clipping') && !options.includes('--scaling')) return { ...layer, opacity };
  const [left = 0, top = 0, right = layer.canvas.width, bottom = layer.canvas.height] = after('--clipping').map(Number);
  const [across = '100%', down = '100%'] = after('--scaling');
  const scaled = (text: string, side: number) => parseFloat(text) * (text.endsWith('%') ? side / 100 : 1);
  const [width, height] = [scaled(across, right - left), scaled(down, bottom - top)];
  const context = sheet(Math.abs(width), Math.abs(height));
  // A negative size turns the picture over.
  context.setTransform(Math.sign(width), 0, 0, Math.sign(height), 0, 0);
  context.drawImage(layer.canvas, left, top, right - left, bottom - top, 0, 0, width, height);
  return { ...layer, canvas: context.canvas, opacity };
}

/** What each animation shows now, from the back to the front. `insert` moves a costume in among another's layers. */
function patternsShown(surface: Surface, { worn, frames }: Pose): { animation: Animation; pattern: Pattern }[] {
  const costumes = surface.animations.filter((animation) => isStillCostume(animation) && worn.has(animation.id));
  const inserted = costumes.flatMap(({ patterns }) => patterns.flatMap((pattern) => pattern.animations));
  const left = new Set(costumes);
  const layersOf = (animation: Animation): { animation: Animation; pattern: Pattern }[] => {
    const frame = frames.get(animation.id);
    if (!left.delete(animation)) return frame ? [{ animation, pattern: frame }] : [];
    return animation.patterns.flatMap((pattern) =>
      pattern.method === 'insert'
        ? costumes.filter(({ id }) => pattern.animations.includes(id)).flatMap(layersOf)
        : [{ animation, pattern }],
    );
  };
  return surface.animations.filter(({ id }) => !inserted.includes(id)).flatMap(layersOf);
}

export class Painter {
  constructor(
    private readonly shell: Shell,
    private readonly pictures: Pictures,
  ) {}

  /** Nothing if the surface has no picture that can be drawn. */
  paint(pose: Pose): Promise<Painting | undefined> {
    return this.compose(pose, [], { left: MOST_NESTED });
  }

  private async elementLayer({ picture, method, x, y, options }: ShellElement): Promise<Layer[]> {
    if (!picture) return [];
    const canvas = await (method === 'asis'
      ? this.pictures.get({ ...picture, mask: '' }, 'full')
      : this.pictures.get(picture, this.shell.look.transparency));
    return canvas ? [withOptions({ canvas, method, x, y }, options)] : [];
  }

  private async compose(pose: Pose, within: number[], budget: { left: number }): Promise<Painting | undefined> {
    const surface = this.shell.surface(pose.surface);
    if (!surface || budget.left-- <= 0) return undefined;
    // A surface that is a part of itself shows only its elements there.
    const shown = within.includes(pose.surface) ? [] : patternsShown(surface, pose);
    const paintPart = async ({ animation, pattern }: (typeof shown)[number]) => {
      const part = { surface: pattern.surface, worn: pose.worn, frames: new Map() };
      const painting =
        pattern.method === 'move' ? undefined : await this.compose(part, [...within, pose.surface], budget);
      const replaces = pattern.method === 'base' && (!isStillCostume(animation) || pattern === animation.patterns[0]);
      const { method, x, y } = replaces ? { method: 'base', x: 0, y: 0 } : pattern;
      return painting ? [{ animation, replaces, painting, canvas: painting.context.canvas, method, x, y }] : [];
    };
    const [elements, painted] = await Promise.all([
      Promise.all(surface.elements.map((each) => this.elementLayer(each))),
      Promise.all(shown.map(paintPart)),
    ]);
    const parts = painted.flat();
    const newBase = parts.filter((part) => part.replaces).at(-1);
    // The first element has nothing under it, whatever its method says.
    const base = newBase
      ? [newBase]
      : elements.flat().map((layer, index) => (index ? layer : { ...layer, method: 'base' }));
    if (base.length + parts.length === 0) return undefined;

    const front = parts.filter((part) => !part.replaces && !part.animation.background);
    const behind = parts.filter((part) => !part.replaces && part.animation.background);
    const layers = [...base, ...front, ...behind.reverse().map((part) => ({ ...part, method: 'interpolate' }))];
    const context = flatten(layers, within.length === 0 && base.length > 0 ? base : layers);
    const active = surface.animations.filter((each) => shown.some(({ animation }) => animation === each)).reverse();
    const collisionsOf = (background: boolean) =>
      active.filter((animation) => animation.background === background).flatMap((animation) => animation.collisions);
    const own = newBase?.painting.collisions.length ? newBase.painting.collisions : surface.collisions;
    return { context, collisions: [...collisionsOf(false), ...own, ...collisionsOf(true)] };
  }
}
