// What the browser remembers for the author, and the two languages.
import { effect, signal, type Signal } from '@preact/signals';

export function recall<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(`kibun:${key}`) ?? '') as T;
  } catch {
    return undefined;
  }
}

/** `undefined` forgets. False if the browser has no room, or keeps nothing. */
export function keep(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(`kibun:${key}`);
    else localStorage.setItem(`kibun:${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function keptSignal<T>(key: string, initial: T): Signal<T> {
  const kept = signal(recall<T>(key) ?? initial);
  effect(() => void keep(key, kept.value));
  return kept;
}

export type Language = 'ja' | 'en';
/** Until the author picks one, it is the program's. */
export const language = signal(recall<Language>('language'));
export const theme = keptSignal<'auto' | 'light' | 'dark'>('theme', 'auto');
export const recentGhosts = keptSignal<string[]>('recent', []);

export function chooseLanguage(chosen: Language) {
  language.value = chosen;
  keep('language', chosen);
}

export const t = (ja: string, en: string) => (language.value === 'en' ? en : ja);

/** The ghost's clock counts the local calendar as if it were UTC. */
export function showTime(seconds: number, parts: Intl.DateTimeFormatOptions): string {
  return new Date(seconds * 1000).toLocaleString(t('ja', 'en-GB'), { ...parts, timeZone: 'UTC' });
}
export const timeOfDay = { hour: '2-digit', minute: '2-digit' } as const;
export const dayAndTime = { month: 'short', day: 'numeric', ...timeOfDay } as const;

export const signed = (number: number) => (number > 0 ? `+${number}` : `${number}`);
export const lastName = (path: string) => path.slice(path.lastIndexOf('/') + 1);

effect(() => {
  document.documentElement.lang = t('ja', 'en');
  document.documentElement.dataset.theme = theme.value;
});
