// The page's side of working offline. A new version is only ever offered, so no run is interrupted.

import { signal } from '@preact/signals';

/** `crowded` means that the update has to wait for other tabs, which still use the old version. */
export const update = signal<{ state: 'ready' | 'crowded'; apply(): void } | undefined>(undefined);

export async function workOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers.register('./offline.js');

  function offer(): void {
    const { waiting } = registration;
    if (!waiting || !workers.controller) return;
    function apply(): void {
      workers.oncontrollerchange = () => location.reload();
      waiting?.postMessage('update');
    }
    update.value = { state: 'ready', apply };
    workers.onmessage = () => {
      update.value = { state: 'crowded', apply };
    };
  }
  const follow = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', follow);
  follow();
  offer();

  const { active } = await workers.ready;
  new PerformanceObserver((list) => {
    for (const { name, workerStart } of list.getEntries() as PerformanceResourceTiming[]) {
      if (workerStart === 0) active?.postMessage(name);
    }
  }).observe({ type: 'resource', buffered: true });
}
