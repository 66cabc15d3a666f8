// Installs the service worker, and tells the user when a new version of the site is available.
import { messages } from '../i18n/i18n.ts';
import { autosave } from '../navigation/navigation.ts';
import { showNotice } from '../widgets/notices.ts';

const t = messages({
  update: ['A new version of Shaderpond is ready.', 'Shaderpond 有新版本可用。'],
  reload: ['Reload', '重新加载'],
});

async function reloadOnceSaved(): Promise<void> {
  if (await autosave.flush()) location.reload();
}

export async function installServiceWorker(): Promise<void> {
  const registration = await navigator.serviceWorker.register('service-worker.js');
  const checkForUpdate = (): Promise<unknown> => registration.update().catch(() => {});
  // This page came from the network if there is one, so only a later release is newer than it.
  await navigator.serviceWorker.ready;
  await checkForUpdate();
  const { installing, waiting, active } = registration;
  const ownRelease = installing ?? waiting ?? active;
  // By now the new release is cached whole, so it works even if the network goes.
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (navigator.serviceWorker.controller === ownRelease) return;
    showNotice({
      text: t('update'),
      isPersistent: true,
      action: { label: t('reload'), isGlobal: true, run: reloadOnceSaved },
    });
  });
  document.addEventListener('visibilitychange', () => document.hidden || checkForUpdate());
}
