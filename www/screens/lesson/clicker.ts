// A presenter's clicker, which has two buttons. They send PageDown and PageUp, or the right and left arrows.

import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Session } from '../../session/session.js';
import { isTextField } from '../../ui/controls.js';

export interface Clicker {
  forward(): void;
  back(): void;
}

const BUTTONS: Record<string, keyof Clicker> = {
  PageDown: 'forward',
  ArrowRight: 'forward',
  PageUp: 'back',
  ArrowLeft: 'back',
};

/** `keepsArrows` leaves the arrows to the board or to Next and Back, except while presenting. */
export function useClicker(session: Session, clicker: Clicker, keepsArrows: boolean): void {
  const latest = useRef({ clicker, keepsArrows });
  latest.current = { clicker, keepsArrows };

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { clicker, keepsArrows } = latest.current;
      const button = BUTTONS[event.key];
      const target = event.target as Element;
      if (!button || event.altKey || event.ctrlKey || event.metaKey || target.closest('dialog')) return;
      const arrowsAreTaken =
        isTextField(target) ||
        (!session.settings.presenting.peek() && (keepsArrows || target.matches('select, [role=slider]')));
      if (event.key.startsWith('Arrow') && arrowsAreTaken) return;
      event.preventDefault();
      event.stopPropagation();
      clicker[button]();
    }
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, []);
}
