// What is drawn for a character whose picture is absent: a sheet ghost that wears the number of its surface.
import { sheet } from './dom';

export function paintStandIn(scope: number, name: string): CanvasRenderingContext2D {
  const scale = scope === 0 ? 1.5 : 1;
  const context = sheet(110 * scale, 130 * scale);
  context.scale(scale, scale);
  const body = new Path2D('M7 55a48 48 0 0 1 96 0v62q-8 14-16 0t-16 0t-16 0t-16 0t-16 0t-16 0z');
  context.fillStyle = scope === 0 ? '#eef1fb' : '#fdf0e3';
  context.strokeStyle = '#7683ad';
  context.lineWidth = 2;
  context.lineJoin = 'round';
  context.fill(body);
  context.stroke(body);
  context.fillStyle = '#434d73';
  context.fill(new Path2D('M34 48a4 6 0 1 0 0 .1M68 48a4 6 0 1 0 0 .1'));
  context.font = '600 16px system-ui, sans-serif';
  context.textAlign = 'center';
  context.fillText(name, 55, 92, 80);
  return context;
}
