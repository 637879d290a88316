// Making a new puzzle, in a worker, since a rare band can take seconds to find.

import { signal } from '@preact/signals';
import type { Backtracking, Strategy } from '../api/index.js';
import { Engine } from '../engine/client.js';
import { bands } from '../engine/modules.js';

export const GENERATED_SIDES = [4, 6, 9];

export interface Order {
  size: number;
  seed: number;
  symmetric: boolean;
  backtracking: Backtracking | undefined;
  strategy: Strategy;
}

export function bandsFor({ size, strategy }: Pick<Order, 'size' | 'strategy'>): Backtracking[] {
  return bands(size, strategy) as Backtracking[];
}

export class Maker {
  /** What was last asked for. */
  readonly order = signal<Order>({
    size: 9,
    seed: 0,
    symmetric: true,
    backtracking: undefined,
    strategy: 'reading-order',
  });
  readonly state = signal<{ busy: boolean; failure?: string }>({ busy: false });
  readonly #engine: Engine;
  readonly #deliver: (puzzle: string) => void;

  constructor(deliver: (puzzle: string) => void) {
    this.#engine = new Engine((failure) => this.#end(failure));
    this.#deliver = deliver;
  }

  make(changes: Partial<Order>): void {
    this.cancel();
    const order = { ...this.order.peek(), ...changes };
    // A band that this size and strategy cannot reach gives way to the hardest that they can.
    const reachable = bandsFor(order);
    if (order.backtracking && !reachable.includes(order.backtracking)) order.backtracking = reachable.at(-1);
    this.order.value = order;
    this.state.value = { busy: true };
    this.#engine.ask('generate', order).then(
      (puzzle) => {
        this.#end();
        this.#deliver(puzzle);
      },
      (error: Error) => this.#end(error.message),
    );
  }

  cancel(): void {
    if (this.#engine.busy) this.#engine.stop();
    if (this.state.peek().busy) this.#end();
  }

  #end(failure?: string): void {
    this.state.value = { busy: false, failure };
  }
}
