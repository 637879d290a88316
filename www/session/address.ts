// Keeps the address and the session in step with each other. Only a change of mode adds to the history,
// so the browser's Back leaves a mode and not the site.

import { effect } from '@preact/signals';
import { withLanguage, withoutLanguage } from '../ui/language.js';
import { store, stored } from '../ui/storage.js';
import type { Choices } from './choices.js';
import { writeLink } from './link.js';
import type { Session } from './session.js';

/** Safari allows 100 changes of address in 30 seconds. A short burst is written at once, then this often. */
const WRITE_EVERY = 500;
const BURST = 30;
/** Holds the address that is still to be written, in case the page is reloaded first. */
const STORAGE_KEY = 'turnback.address';
/** The state of an entry in the history that the page has written. */
const OWN = 'own';

/** Resolves when the address has been read for the first time. `followLanguage` says whether a link needs a reload. */
export async function followAddress(
  session: Session,
  choices: Choices,
  followLanguage: (hash: string) => boolean,
): Promise<void> {
  let timer: number | undefined;
  let allowedFrom = Number.NEGATIVE_INFINITY;
  /** What the address stands for. A damaged link stays in it, to be mended, until something changes. */
  let written: string | undefined = writeLink(session.catalogue, session.link.peek());
  let mode = session.mode.peek();

  const read = (hash: string): Promise<void> =>
    choices.link(withoutLanguage(hash), ({ link, faults }) => {
      mode = link.mode;
      written = faults.length > 0 ? writeLink(session.catalogue, link) : undefined;
    });

  // Back leads to an address that the page wrote, perhaps before its language was changed.
  const needsReload = (hash: string): boolean => history.state !== OWN && followLanguage(hash);

  function write(): void {
    timer = undefined;
    const hash = writeLink(session.catalogue, session.link.peek());
    if (hash === written) return;
    written = hash;
    allowedFrom = Math.max(allowedFrom, performance.now() - BURST * WRITE_EVERY) + WRITE_EVERY;
    history[mode === session.mode.peek() ? 'replaceState' : 'pushState'](OWN, '', withLanguage(hash));
    mode = session.mode.peek();
  }

  // Another link may have been opened while the page loaded.
  if (needsReload(location.hash)) location.reload();
  const { shown, meant } = stored(STORAGE_KEY, 'sessionStorage');
  store(STORAGE_KEY, { shown: undefined }, 'sessionStorage');
  let opened = location.hash;
  await read(shown === opened && typeof meant === 'string' ? meant : opened);
  // Or while that one was read.
  while (opened !== location.hash) {
    opened = location.hash;
    if (needsReload(opened)) location.reload();
    await read(opened);
  }
  addEventListener('hashchange', async ({ newURL }) => {
    const { hash } = new URL(newURL);
    const isOtherLanguage = needsReload(hash);
    await read(hash);
    if (isOtherLanguage) location.reload();
  });
  addEventListener('pagehide', () => {
    const meant = writeLink(session.catalogue, session.link.peek());
    if (meant !== written) store(STORAGE_KEY, { version: 1, shown: location.hash, meant }, 'sessionStorage');
  });
  let wasMoving = false;
  effect(() => {
    void session.link.value;
    const wait = session.moving.value ? WRITE_EVERY : allowedFrom - performance.now();
    if (wait > 0) timer ??= window.setTimeout(write, wait);
    else {
      clearTimeout(timer);
      // A write lays the page out, which is too much for the task that draws a search as it stops.
      if (wasMoving) timer = window.setTimeout(write);
      else write();
    }
    wasMoving = session.moving.value;
  });
}
