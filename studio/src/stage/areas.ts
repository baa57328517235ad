// Collision areas: which part a point is on, and a point that is on a part.
import { copyOf, pixelsOf, sheet } from './dom';
import type { Collision } from './look';
import type { Pictures } from './pictures';

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Area {
  part: string;
  bounds: Box;
  holds(point: Point): boolean;
  outline(context: CanvasRenderingContext2D): void;
}

function boxAround(numbers: number[]): Box {
  const range = (axis: number) => {
    const along = numbers.filter((_, index) => index % 2 === axis).sort((a, b) => a - b);
    return [along[0] ?? 0, along.at(-1) ?? 0] as const;
  };
  const [[left, right], [top, bottom]] = [range(0), range(1)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Around every pixel that is not clear. Nothing if all are. */
export function opaqueBounds(context: CanvasRenderingContext2D): Box | undefined {
  const { data, width, height } = pixelsOf(context);
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let index = 0; index < width * height; index++) {
    if (data[index * 4 + 3] === 0) continue;
    bottom = Math.floor(index / width);
    top = Math.min(top, bottom);
    left = Math.min(left, index % width);
    right = Math.max(right, index % width);
  }
  return right < 0 ? undefined : boxAround([left, top, right + 1, bottom + 1]);
}

export const isOpaque = (context: CanvasRenderingContext2D, { x, y }: Point) =>
  context.getImageData(x, y, 1, 1).data[3] !== 0;

let probe: CanvasRenderingContext2D | undefined;

function shapedArea({ part, shape, numbers }: Collision): Area {
  const [x = 0, y = 0, radius = 0] = numbers;
  const corners = shape === 'circle' ? [x - radius, y - radius, x + radius, y + radius] : numbers;
  const bounds = boxAround(shape === 'polygon' ? corners : corners.slice(0, 4));
  const [across, down] = [bounds.width / 2, bounds.height / 2];
  const path = new Path2D();
  if (shape === 'rect') path.rect(bounds.x, bounds.y, bounds.width, bounds.height);
  if (shape === 'ellipse' || shape === 'circle')
    path.ellipse(bounds.x + across, bounds.y + down, across, down, 0, 0, 2 * Math.PI);
  if (shape === 'polygon') {
    for (let at = 0; at + 1 < numbers.length; at += 2) path.lineTo(numbers[at] ?? 0, numbers[at + 1] ?? 0);
    path.closePath();
  }
  return {
    part,
    bounds,
    holds: (point) => (probe ??= sheet(1, 1)).isPointInPath(path, point.x, point.y, 'evenodd'),
    outline(context) {
      context.fill(path, 'evenodd');
      context.stroke(path);
    },
  };
}

/** The pixels of one colour in a picture. */
async function regionArea({ part, picture, numbers, inverted }: Collision, pictures: Pictures): Promise<Area[]> {
  const canvas = picture && (await pictures.get({ ...picture, mask: '' }, 'full'));
  if (!canvas) return [];
  const region = copyOf(canvas);
  const image = pixelsOf(region);
  const [red, green, blue] = numbers;
  for (let at = 0; at < image.data.length; at += 4) {
    const matches = image.data[at] === red && image.data[at + 1] === green && image.data[at + 2] === blue;
    image.data[at + 3] = matches === inverted ? 0 : 96;
  }
  region.putImageData(image, 0, 0);
  const bounds = opaqueBounds(region);
  if (!bounds) return [];
  return [
    {
      part,
      bounds,
      holds: (point) => isOpaque(region, point),
      outline: (context) => context.drawImage(region.canvas, 0, 0),
    },
  ];
}

export async function areasOf(collisions: Collision[], pictures: Pictures): Promise<Area[]> {
  const each = collisions.map(async (collision) =>
    collision.shape === 'region' ? regionArea(collision, pictures) : [shapedArea(collision)],
  );
  return (await Promise.all(each)).flat();
}

export const partAt = (areas: Area[], point: Point): string => areas.find((area) => area.holds(point))?.part ?? '';

/** The point nearest the middle of `box` that passes the test, of a grid over it. */
export function pointIn(box: Box, test: (point: Point) => boolean): Point | undefined {
  const shares = [4, 3, 5, 2, 6, 1, 7, 0.2, 7.8].map((eighths) => eighths / 8);
  const at = (across: number, down: number) => ({
    x: Math.round(box.x + box.width * across),
    y: Math.round(box.y + box.height * down),
  });
  return shares.flatMap((down) => shares.map((across) => at(across, down))).find(test);
}
