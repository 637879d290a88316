// The verdict on the puzzle, which arrives without being asked for.

import { computed, signal } from '@preact/signals';
import type { CheckResult } from '../api/index.js';
import { Engine } from '../engine/client.js';
import { check } from '../engine/modules.js';

export class Judge {
  /** Undefined while the worker is deciding. */
  readonly result = signal<CheckResult | undefined>(undefined);
  readonly conflict = computed(() =>
    this.result.value?.verdict === 'conflict' ? this.result.value : undefined,
  );
  /** A worker of its own, because the only way to interrupt `check` is to end its worker. */
  readonly #engine: Engine;

  constructor() {
    this.#engine = new Engine(() => this.cancel());
  }

  consider(puzzle: string | undefined): void {
    if (this.#engine.busy) this.#engine.stop();
    // With no budget it makes no guess, so a clash is marked in the same frame as the key that made it.
    const atOnce = puzzle === undefined ? undefined : check(puzzle, 0);
    this.result.value = atOnce?.verdict === 'undecided' ? undefined : atOnce;
    if (puzzle === undefined || this.result.peek()) return;
    void this.#engine.ask('check', puzzle).then((result) => {
      this.result.value = result;
    });
  }

  cancel(): void {
    this.#engine.stop();
    this.result.value = { verdict: 'undecided' };
  }
}
