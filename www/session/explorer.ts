// Searching ahead of the viewer, so that the whole run can be drawn and any step of it reached.

import { computed, signal } from '@preact/signals';
import { EXPLORER_BUDGET } from '../engine/budgets.js';
import type { Frontier, Run } from '../engine/run.js';

const SHOW_EVERY = 80;

export class Explorer {
  /** For drawing. It trails `latest` a little, so that the page is not redrawn at every slice. */
  readonly frontier = signal<Frontier | undefined>(undefined);
  readonly exploring = signal(false);
  readonly known = computed(() => this.frontier.value?.step ?? 0);
  readonly done = computed(() => this.frontier.value?.done ?? false);
  latest: Frontier | undefined;
  readonly #run: Run;
  #shownAt = Number.NEGATIVE_INFINITY;

  constructor(run: Run) {
    this.#run = run;
  }

  /** Explores until the search ends or one more budget is spent. */
  async spendBudget(): Promise<void> {
    if (this.exploring.peek()) return;
    this.exploring.value = true;
    const lastStep = (this.latest?.step ?? 0) + EXPLORER_BUDGET.steps;
    const lastMillisecond = (this.latest?.milliseconds ?? 0) + EXPLORER_BUDGET.seconds * 1000;
    let frontier: Frontier;
    do frontier = await this.push(lastStep);
    while (!frontier.done && frontier.step < lastStep && frontier.milliseconds < lastMillisecond);
    this.show();
    this.exploring.value = false;
  }

  /** Explores one slice towards `target`. */
  async push(target: number): Promise<Frontier> {
    return this.note(await this.#run.explore(target));
  }

  note(frontier: Frontier): Frontier {
    this.latest = frontier;
    if (frontier.done || performance.now() - this.#shownAt > SHOW_EVERY) this.show();
    return frontier;
  }

  show(): void {
    this.#shownAt = performance.now();
    if (this.latest?.step !== this.frontier.peek()?.step) this.frontier.value = this.latest;
  }
}
