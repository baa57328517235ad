// How a ghost looks, as src/shell/look_json.cpp writes it.

/** Paths from the ghost's root. `mask` is the .pna, or empty. */
export interface Picture {
  file: string;
  mask: string;
}

export type Transparency = 'key' | 'alpha' | 'full';
/** By key in lower case. */
export type Descript = Record<string, string>;

export interface ShellElement {
  id: number;
  method: string;
  picture: Picture | null;
  x: number;
  y: number;
  options: string[];
}

export interface Collision {
  part: string;
  shape: string;
  numbers: number[];
  picture: Picture | null;
  inverted: boolean;
}

export interface Pattern {
  id: number;
  method: string;
  surface: number;
  /** The least and the most, in milliseconds. */
  wait: [number, number];
  x: number;
  y: number;
  animations: number[];
}

export interface Animation {
  id: number;
  name: string;
  intervals: string[];
  period: number;
  background: boolean;
  patterns: Pattern[];
  collisions: Collision[];
}

export interface Definition {
  elements: ShellElement[];
  collisions: Collision[];
  animations: Animation[];
  lowInFront: boolean;
}

export interface Costume {
  scope: number;
  animation: number;
  category: string;
  name: string;
  worn: boolean;
  brings: number[];
}

export interface ShellLook {
  descript: Descript;
  transparency: Transparency;
  surfaces: { id: number; picture: Picture | null; definitions: number[] }[];
  definitions: Definition[];
  aliases: { scope: number | null; name: string; surfaces: number[] }[];
  costumes: Costume[];
  /** A file of definitions that is not text, or empty. */
  unreadable: string;
}

export interface BalloonLook {
  descript: Descript;
  transparency: Transparency;
  pictures: Record<string, Picture>;
  overrides: Record<string, Descript>;
}

export interface Look {
  descript: Descript;
  shell: ShellLook | null;
  balloon: BalloonLook | null;
}

/** What the keys of a character begin with in a descript.txt. */
export const scopeKey = (scope: number) => ['sakura', 'kero'][scope] ?? `char${scope}`;
