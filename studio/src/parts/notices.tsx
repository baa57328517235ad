// What the page has to tell the author. Any action that fails ends up here, so none needs to catch for itself.
import { signal } from '@preact/signals';
import { link } from '../api';
import { t } from '../settings';
import { IconButton } from './icons';

const notice = signal<{ text: string; failure: boolean } | undefined>(undefined);
let fading: ReturnType<typeof setTimeout> | undefined;

export function notify(text: string, failure = false) {
  notice.value = { text, failure };
  clearTimeout(fading);
  fading = setTimeout(() => (notice.value = undefined), failure ? 15000 : 5000);
}

export function reportFailure(reason: unknown): undefined {
  if (link.value === 'up') notify(reason instanceof Error ? reason.message : String(reason), true);
}

addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  reportFailure(event.reason);
});

function LostLink() {
  return (
    <div class="notice failure">
      {link.value === 'gone'
        ? t(
            'Kibun は終了しています。もう一度起動してください。保存していない文章は、このブラウザに残っています。',
            'Kibun has stopped. Start it again: your unsaved text is kept in this browser.',
          )
        : t('別のタブで、ほかのゴーストが開かれました。', 'Another tab has opened another ghost.')}
      {link.value === 'replaced' && <button onClick={() => location.reload()}>{t('読みこみ直す', 'Reload')}</button>}
    </div>
  );
}

export function Notices() {
  return (
    <div class="notices" role="alert">
      {link.value !== 'up' && <LostLink />}
      {notice.value && (
        <div class={notice.value.failure ? 'notice failure' : 'notice'}>
          <span>{notice.value.text}</span>
          <IconButton icon="close" label={t('閉じる', 'Close')} onClick={() => (notice.value = undefined)} />
        </div>
      )}
    </div>
  );
}
