// Text and files that arrive from outside: pasted anywhere, or dropped anywhere.

import { linkIn } from '../session/link.js';
import type { Session } from '../session/session.js';
import { isTextField } from '../ui/controls.js';

/** Returns a function that stops listening. */
export function listenForArrivals(session: Session): () => void {
  const listening = new AbortController();

  async function receive(arrival: string | File): Promise<void> {
    if (await session.receiver?.(arrival)) return;
    await (typeof arrival === 'string' ? session.editor.load(arrival) : session.editor.loadFile(arrival));
  }

  /** This comes before any field has seen the event, since a field may redraw itself and take the target away. */
  function claim(event: Event, text: string, file: File | undefined): void {
    const target = event.target as Element;
    const isPuzzlesLink = target.closest?.('.paste') && linkIn(text);
    if (
      !file &&
      !isPuzzlesLink &&
      !session.isMisplaced?.(text) &&
      (isTextField(target) || target.closest?.('dialog') || text === '')
    )
      return;
    event.preventDefault();
    event.stopPropagation();
    void receive(file ?? text);
  }

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    // A spreadsheet copies its cells as a picture too, so text comes first.
    claim(event, text, text === '' ? event.clipboardData?.files[0] : undefined);
  }

  function onDrop(event: DragEvent): void {
    showTarget(false);
    claim(event, event.dataTransfer?.getData('text/plain') ?? '', event.dataTransfer?.files[0]);
  }

  function onDragOver(event: DragEvent): void {
    event.preventDefault();
    showTarget(!isTextField(event.target as Element) || event.dataTransfer?.types.includes('Files') === true);
  }

  const showTarget = (shown: boolean): boolean => document.body.classList.toggle('dropping', shown);

  const first = { signal: listening.signal, capture: true };
  addEventListener('paste', onPaste, first);
  addEventListener('drop', onDrop, first);
  addEventListener('dragover', onDragOver, first);
  addEventListener('dragleave', () => showTarget(false), first);
  return () => listening.abort();
}
