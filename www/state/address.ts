// Keeps the address and the model in step with each other, without adding to the history.

import { effect } from '@preact/signals';
import { isLoaded } from '../boards/registry.js';
import { problemIn, readLink, writeLink } from './link.js';
import type { Model } from './model.js';

/** Safari allows 100 changes of address in 30 seconds. A short burst is written at once, then this often. */
const WRITE_EVERY = 500;
const BURST = 30;

/** Resolves when the address has been read for the first time. */
export async function followAddress(model: Model): Promise<void> {
  let timer: number | undefined;
  let allowedFrom = Number.NEGATIVE_INFINITY;
  /** What the address stands for. A damaged link stays in it, to be mended, until something changes. */
  let written: string | undefined = writeLink(model.link.peek());

  async function read(): Promise<void> {
    const { hash } = location;
    const problem = problemIn(hash);
    if (isLoaded(problem) || (await model.fetchKind(problem))) open(hash);
  }

  function open(hash: string): void {
    const { link, faults, salvage, program, showsWhy } = readLink(hash);
    written = faults.length > 0 ? writeLink(link) : undefined;
    model.open(link);
    model.notice.value = faults.join(' ');
    if (program) model.linkedProgram.value = program;
    if (showsWhy) model.show('explain');
    if (salvage) model.editor.keep(salvage);
  }

  function write(): void {
    timer = undefined;
    const hash = writeLink(model.link.peek());
    if (hash === written) return;
    written = hash;
    allowedFrom = Math.max(allowedFrom, performance.now() - BURST * WRITE_EVERY) + WRITE_EVERY;
    history.replaceState(null, '', hash);
  }

  await read();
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
