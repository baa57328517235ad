// A ghost of coloured rectangles, with one surface for each thing that a shell can ask for.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A size, and rectangles: colour, x, y, width, height. */
type Drawing = [number, number, ...[string, number, number, number, number][]];

const square = (colour: string): Drawing => [20, 20, ['#f0f', 0, 0, 20, 20], [colour, 1, 1, 19, 19]];
const body: Drawing = [100, 200, ['#0f0', 0, 0, 100, 200], ['#f00', 10, 10, 80, 190]];

const PICTURES: Record<string, Drawing> = {
  'shell/master/Surface0000.PNG': body,
  'shell/master/surface1.png': body,
  'shell/master/SURFACE1.pna': [100, 200, ['#fff', 0, 0, 100, 200], ['#808080', 0, 100, 100, 100]],
  'shell/master/surface2.png': [100, 200, ['#00f', 0, 0, 50, 200], ['#00f8', 50, 0, 50, 200]],
  'shell/master/surface3.png': body,
  'shell/master/surface10.png': [60, 60, ['#0f0', 0, 0, 60, 60], ['#ff0', 1, 1, 59, 59]],
  'shell/master/部品/Eye.png': square('#00f'),
  'shell/master/surface100.png': square('#fff'),
  'shell/master/surface101.png': square('#000'),
  'shell/master/map.png': [100, 200, ['#fff', 0, 0, 100, 200], ['#010203', 70, 170, 20, 20]],
  'Sky/balloons0.png': [300, 120, ['#0f0', 0, 0, 300, 120], ['#ffe', 2, 2, 296, 116]],
  'Sky/balloons2.png': [300, 240, ['#0f0', 0, 0, 300, 240], ['#ffe', 2, 2, 296, 236]],
};

/** In the file, these are Shift_JIS, although it declares UTF-8. */
const SHIFT_JIS = { 頭: '93aa', 部品: '95949569', テレ: '8365838c' };

const SURFACES = String.raw`charset,UTF-8
surface0-9,!4,!7-9
{
  collision0,10,10,90,50,頭 // the head
  collisionex1,Face,ellipse,10,40,90,100
  collisionex2,Hand,polygon,10,110,50,110,10,150
  collisionex3,Button,circle,70,130,10
  collisionex4,Foot,region,MAP.png,1,2,3
}
surface.append3-4
{
  element1,overlay,部品\eye.PNG,40,20
  element2,overlayfast,部品\eye,-10,60
  element3,overlay,..\..\Sky\balloons0.png,0,0
}
surface5 {
  element0,base,surface0000.png,0,0
  animation1.interval,bind
  animation1.pattern0,add,100,0,20,20
  animation1.collision0,20,20,40,40,Hat
  animation2.interval,bind
  animation2.pattern0,add,101,0,20,20
  animation3.interval,runonce
  animation3.pattern0,overlay,101,0,60,20
  animation4.interval,always
  animation4.option,background
  animation4.pattern0,overlay,100,0,0,100
  5interval,never
  5pattern0,100,1,overlay,60,150
  animation6.interval,bind
  animation6.pattern0,overlay,5,0,200,200
}
surface6
{
  element0,base,broken.png,0,0
}
sakura.surface.alias
{
  テレ,[3,4]
}`;

const TEXTS = {
  'install.txt': 'type,ghost\nballoon.directory,sky-installed\nballoon.source.directory,Sky',
  'ghost/master/descript.txt': 'sakura.name,ひより\nkero.name,もくも',
  'ghost/master/dict/a.txt': '# talk\nhi',
  'shell/master/broken.png': 'not a picture',
  'shell/master/Descript.txt': `\uFEFFseriko.use_self_alpha,1
    sakura.bindgroup1.name,Hat,White\nsakura.bindgroup1.default,1\nsakura.bindgroup1.addid,6\nsakura.bindgroup2.name,Hat,Black`,
  'Sky/descript.txt':
    'origin.x,20\norigin.y,15\nvalidrect.right,-30\nvalidrect.bottom,-25\nfont.color.r,10\nfont.color.b,30',
  'Sky/balloons2s.txt': 'origin.x,40',
};

/** rsvg-convert, which also draws the sample, gives a picture an alpha channel only if it needs one. */
function draw([width, height, ...rectangles]: Drawing): Buffer {
  const shapes = rectangles.map(
    ([fill, x, y, w, h]) => `<rect fill="${fill}" x="${x}" y="${y}" width="${w}" height="${h}"/>`,
  );
  const input = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes.join('')}</svg>`;
  return execFileSync('rsvg-convert', { input });
}

export function writeTestGhost(folder: string): void {
  const write = (path: string, content: string | Buffer) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  };
  for (const [path, text] of Object.entries(TEXTS)) write(path, text);
  for (const [path, drawing] of Object.entries(PICTURES)) write(path, draw(drawing));
  const surfaces = Object.entries(SHIFT_JIS).reduce(
    (text, [word, hex]) => text.replaceAll(word, Buffer.from(hex, 'hex').toString('latin1')),
    SURFACES.replaceAll('\n', '\r\n'),
  );
  write('shell/master/SURFACES.TXT', Buffer.from(surfaces, 'latin1'));
}
