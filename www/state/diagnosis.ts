// The question that follows the verdict. It is asked only while its pane is open.

import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Cell } from '../api/index.js';
import type { Ambiguity, Diagnosis as Contradiction } from '../api/wasm/turnback.js';
import { Engine } from '../engine/client.js';
import type { Judge } from './judge.js';
import { isSudoku, type Puzzle, sideOf } from './setup.js';

export type Finding =
  | ({ kind: 'unsolvable' } & Contradiction)
  | ({ kind: 'ambiguous' } & Ambiguity)
  | { kind: 'failed'; cause: string };

export class Diagnosis {
  /** Undefined while the worker is busy, or when there is nothing to explain. */
  readonly finding = signal<Finding | undefined>(undefined);
  /** The classes that the board gives its cells, to show the finding. */
  readonly marks: ReadonlySignal<Map<number, string>>;
  readonly #engine: Engine;

  constructor(puzzle: ReadonlySignal<Puzzle>, judge: Judge, isOpen: ReadonlySignal<boolean>) {
    this.#engine = new Engine((cause) => this.#fail(cause));
    effect(() => {
      if (this.#engine.busy) this.#engine.stop();
      this.finding.value = undefined;
      if (isOpen.value && isSudoku(puzzle.value))
        void this.#examine(puzzle.value, judge.result.value?.verdict);
    });

    this.marks = computed(() => {
      const finding = this.finding.value;
      const marked = (cells: Cell[], mark: string) =>
        cells.map(({ row, col }) => [row * sideOf(puzzle.value) + col, mark] as const);
      if (finding?.kind === 'ambiguous') return new Map(marked(finding.unsettled, 'open'));
      return new Map(
        finding?.kind === 'unsolvable'
          ? [...marked(finding.core, 'core'), ...marked(finding.repairs, 'core suspect')]
          : [],
      );
    });
  }

  /** Hands `apply` the puzzle with enough givens added to leave one solution. */
  makeUnique(puzzle: string, apply: (puzzle: string) => void): void {
    this.finding.value = undefined;
    this.#engine.ask('madeUnique', puzzle).then(apply, (error: Error) => this.#fail(error.message));
  }

  async #examine(puzzle: string, verdict: string | undefined): Promise<void> {
    try {
      if (verdict === 'multiple')
        this.finding.value = { kind: 'ambiguous', ...(await this.#engine.ask('ambiguity', puzzle)) };
      const found =
        verdict === 'none' || verdict === 'conflict' ? await this.#engine.ask('explain', puzzle) : undefined;
      if (found) this.finding.value = { kind: 'unsolvable', ...found };
    } catch (error) {
      this.#fail((error as Error).message);
    }
  }

  #fail(cause: string): void {
    this.finding.value = { kind: 'failed', cause };
  }
}
