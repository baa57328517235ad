const PATHS = {
  write: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  mind: 'M12 20s-8-4.5-8-10.5A4.3 4.3 0 0 1 12 7a4.3 4.3 0 0 1 8 2.5C20 15.5 12 20 12 20z',
  why: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.8.4-1.1 1-1.1 1.8M12 16.8v.1',
  tools: 'M4 9h16v10H4zM9 9V6h6v3M4 13.5h16M12 12.5v2.5',
  play: 'M8 5.5v13l10-6.5z',
  pause: 'M9 6v12M15 6v12',
  clock: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 7.5V12l3 2',
  again: 'M4.5 12a7.5 7.5 0 1 0 2.5-5.6L4.5 8.8M4.5 4.5v4.3h4.3',
  talk: 'M7 5h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3h-5l-5 4v-4a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3z',
  menu: 'M5 7h14M5 12h14M5 17h14',
  event: 'M13 3L5 13.5h6L10.5 21 19 10.5h-6z',
  folder: 'M3.5 6h6l2 2.5h9V19h-17z',
  up: 'M12 19V5M6 11l6-6 6 6',
  plus: 'M12 5v14M5 12h14',
  close: 'M6.5 6.5l11 11M17.5 6.5l-11 11',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  ghost: 'M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 10.5v1M14.5 10.5v1',
  light:
    'M12 16a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM12 3v1.5M12 19.5V21M3 12h1.5M19.5 12H21M5.6 5.6l1 1M17.4 17.4l1 1M5.6 18.4l1-1M17.4 6.6l1-1',
  dark: 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z',
  auto: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 3v18M12 8h7.5M12 12h9M12 16h7.5',
  keys: 'M3 7h18v11H3zM7 11h.1M10.3 11h.1M13.7 11h.1M17 11h.1M8 14.7h8',
  quit: 'M12 3.5V11M7.5 6a7.5 7.5 0 1 0 9 0',
  chart: 'M4 4v16h16M7.5 15l3.5-5 3 3 5-6.5',
  box: 'M4 8l8-4 8 4v8.5l-8 4-8-4zM4 8l8 4 8-4M12 12v8.5',
};
export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton({ icon, label, onClick }: { icon: IconName; label: string; onClick: () => unknown }) {
  return (
    <button type="button" class="quiet square" title={label} aria-label={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
