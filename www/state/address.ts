// Keeps the address and the model in step with each other, without adding to the history.

import { effect } from '@preact/signals';
import { readLink, writeLink } from './link.js';
import type { Model } from './model.js';

/** Safari allows 100 changes of address in 30 seconds. A short burst is written at once, then this often. */
const WRITE_EVERY = 500;
const BURST = 30;

export function followAddress(model: Model): void {
  let timer: number | undefined;
  let allowedFrom = Number.NEGATIVE_INFINITY;
  /** What the address stands for. A damaged link stays in it, to be mended, until something changes. */
  let written: string | undefined;

  function read(): void {
    const { link, faults, salvage, program, showsWhy } = readLink(location.hash);
    written = faults.length > 0 ? writeLink(link) : undefined;
    model.open(link);
    model.notice.value = faults.join(' ');
    if (program) model.linkedProgram.value = program;
    if (showsWhy) model.show('explain');
    if (salvage) model.editor.keepText(salvage);
  }

  function write(): void {
    timer = undefined;
    const hash = writeLink(model.link.peek());
    if (hash === written) return;
    written = hash;
    allowedFrom = Math.max(allowedFrom, performance.now() - BURST * WRITE_EVERY) + WRITE_EVERY;
    history.replaceState(null, '', hash);
  }

  read();
  addEventListener('hashchange', read);
  effect(() => {
    void model.link.value;
    const wait = model.moving.value ? WRITE_EVERY : allowedFrom - performance.now();
    if (wait > 0) timer ??= window.setTimeout(write, wait);
    else {
      clearTimeout(timer);
      write();
    }
  });
}
