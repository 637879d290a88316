// Puzzles that arrive from outside: pasted anywhere, or dropped anywhere.

import type { Editor } from '../problem/desk.js';
import { isTextField } from '../ui/controls.js';

/** Returns a function that stops listening. */
export function listenForArrivals(editor: Editor<unknown>): () => void {
  const listening = new AbortController();

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    // A spreadsheet copies its cells as a picture too, so text comes first.
    const file = text === '' ? event.clipboardData?.files[0] : undefined;
    if (isTextField(event.target as Element) && !file) return;
    event.preventDefault();
    void (file ? editor.loadFile(file) : editor.load(text));
  }

  function onDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    showTarget(false);
    if (isTextField(event.target as Element) && !file) return;
    event.preventDefault();
    void (file ? editor.loadFile(file) : editor.load(event.dataTransfer?.getData('text/plain') ?? ''));
  }

  function onDragOver(event: DragEvent): void {
    event.preventDefault();
    showTarget(true);
  }

  const showTarget = (shown: boolean): boolean => document.body.classList.toggle('dropping', shown);

  document.addEventListener('paste', onPaste, listening);
  document.addEventListener('drop', onDrop, listening);
  document.addEventListener('dragover', onDragOver, listening);
  document.addEventListener('dragleave', () => showTarget(false), listening);
  return () => listening.abort();
}
