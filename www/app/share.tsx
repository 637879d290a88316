// Share: copies a link to this very step, and opens the dialog that has the other ways.

import { select, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { writeLink } from '../session/link.js';
import type { Session } from '../session/session.js';
import { Button, useCopier } from '../ui/controls.js';
import { withLanguage } from '../ui/language.js';
import { lazy } from '../ui/lazy.js';
import { extras } from './screens.js';

const Contents = lazy(t`The link`, () => import('./share-dialog.js'), 'div');

export function Share({ session }: { session: Session }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [address, setAddress] = useState<string>();
  const [copied, copy] = useCopier(() =>
    dialog.current?.querySelector<HTMLInputElement>('[readonly]')?.select(),
  );
  const { subject } = session.screen.value;
  const title = select(subject, {
    attempt: 'Share this attempt',
    chapter: 'Share this chapter',
    round: 'Share this round',
    race: 'Share this race',
    program: 'Share this program',
    other: 'Share this step',
  });

  function share(): void {
    // The board shows an older version then, which is not what would be meant.
    if (session.editor.flaw.peek() && !session.screen.peek().hasOwnPuzzles) {
      session.notice.value = t`There is nothing to share yet, because the edit has an error. Mend it, or press Undo edit.`;
      if (session.mode.peek() !== 'watch') session.switchTo('watch');
      session.editor.begin();
      return;
    }
    session.transport.peek()?.pause();
    const hash = writeLink(session.catalogue, session.link.peek()) + (extras.peek()?.linkKeys.peek() ?? '');
    const address = new URL(withLanguage(hash), location.href).href;
    setAddress(address);
    dialog.current?.showModal();
    copy(address);
  }

  // A dialog tells that it has closed a frame late, so `address` cannot say whether it is open.
  useLayoutEffect(() => void (dialog.current?.open && share()), [extras.value?.linkKeys.value]);

  return (
    <>
      <Button class="share" onPress={share}>
        {t`Share`}
      </Button>
      <dialog ref={dialog} aria-label={title} closedby="any" onClose={() => setAddress(undefined)}>
        {address && (
          <Contents
            session={session}
            title={title}
            address={address}
            options={extras.value?.linkOptions}
            copied={copied}
            onCopy={() => copy(address)}
            onClose={() => dialog.current?.close()}
          />
        )}
      </dialog>
    </>
  );
}
