import { call, link } from '../api';
import { chooseLanguage, language, t, theme } from '../settings';
import { IconButton } from './icons';

const NEXT_THEME = { auto: 'dark', dark: 'light', light: 'auto' } as const;

async function quit() {
  await call('quit');
  link.value = 'gone';
}

export function Preferences() {
  const themeName = { auto: t('自動', 'automatic'), light: t('ライト', 'light'), dark: t('ダーク', 'dark') }[
    theme.value
  ];
  const other = language.value === 'en' ? 'ja' : 'en';
  return (
    <>
      <button class="quiet" lang={other} onClick={() => chooseLanguage(other)}>
        {t('English', '日本語')}
      </button>
      <IconButton
        icon={theme.value}
        label={t(`配色: ${themeName}`, `Colours: ${themeName}`)}
        onClick={() => (theme.value = NEXT_THEME[theme.value])}
      />
      <IconButton icon="quit" label={t('スタジオを終了する', 'Quit the studio')} onClick={quit} />
    </>
  );
}
