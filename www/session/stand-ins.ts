// Lends a screen a puzzle that suits it, when the viewer has not chosen one, and takes it back afterwards.

import { type Kind, type Puzzle, samePuzzle } from '../problem/kind.js';
import type { Mode } from './link.js';

export class StandIns {
  #chosen: Puzzle | undefined;
  #loan: { lent: Puzzle; own: Puzzle } | undefined;

  /** The viewer has picked this puzzle or entered it, so every screen keeps it. */
  keep(puzzle: Puzzle): void {
    this.#chosen = puzzle;
  }

  /** The puzzle for a screen to open, when `shown` is the one that would go with the viewer. */
  puzzleFor(mode: Mode, kind: Kind, shown: Puzzle): Puzzle {
    const own = shown === this.#loan?.lent ? this.#loan.own : shown;
    const { standIns, byHand } = kind;
    // This very object comes only from You try, which opened it unasked.
    const isFirst = own === byHand || standIns?.insteadOf.some((first) => samePuzzle(first, own));
    const isUntouched = isFirst && own !== this.#chosen;
    const lent = isUntouched && (mode === 'race' || mode === 'code') ? standIns?.[mode] : undefined;
    this.#loan = lent && { lent, own };
    return lent ?? own;
  }
}
