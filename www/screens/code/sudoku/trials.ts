// Test it further: boards that catch what one puzzle lets through.

import { withGridReplaced } from '../program/forms.js';
import { outlineOf } from '../program/outline.js';
import type { SudokuPlan } from '../program/plan.js';
import type { Report } from '../protocol.js';

const SOLVED = '534678912672195348198342567859761423426853791713924856961537284287419635345286179';

/** None takes more than a few thousand placements, forwards or backwards, so no right solver runs out of time. */
export const TRIALS: [name: string, puzzle: string][] = [
  ['A full board', SOLVED],
  ['Only the corners blank', SOLVED.replace(/^.(.{7}).(.{63}).(.{7}).$/, '.$1.$2.$3.')],
  ['The classic', '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79'],
  ['No solution', '3.65.84..52........87....31..3.1..8.9..863..5.5..9.76.13....25........74..52.63..'],
  ['Several solutions', `${'.'.repeat(27)}${SOLVED.slice(27)}`],
  ['Deep backtracking', '...69..85...2.79....8....7.7......9..24.5.13..5......4.3....4....74.8...14..32...'],
  ['Logic runs out', '2...7..6...71....8..5......4.67......9..2..5......81.7......7..9....54...2..8...3'],
];

/** Each has many ways to go wrong. Between them they catch the usual holes in a check, within 2,500 placements. */
export const PROBES = [
  '...67..1...2195.....8.42.6.8....142.42.8..7..71.9...56...5.7.8...74.9.3...528.1..',
  '.......12.7..9...8...3..5..8..7.......6...7......2...69.153........1..3.345......',
  '5.4..8..26....5....9...25...5.........6.......1..2..5......................2.....',
  '...6.89....2....4...834........6.4.3..6.53.917..9....6..1.....42......3.3.......9',
  '........2...1.53.8....4..6...97.1423...8.......39..8.6.....7.......1.635......1.9',
  '5........6....5.4..9...25..8......2..26..37..7....4............2.................',
  '7.625..9..1...9..7.....75..2.....6..9.1......86.5.24.9.4.92.16312..3..7.6.9.4..5.',
];

interface Earlier {
  plan: SudokuPlan;
  puzzle: string;
  ownsPuzzle: boolean;
  spellsPuzzle: boolean;
  report: Report;
}

/** The plan that gives `puzzle` to the code of an earlier run. Undefined if there is no way to. */
export function planFor(
  puzzle: string,
  { plan, puzzle: own, ownsPuzzle, spellsPuzzle, report }: Earlier,
): SudokuPlan | undefined {
  if (!ownsPuzzle && !spellsPuzzle)
    return report.puzzle && { ...plan, draft: { ...plan.draft, input: undefined } };
  const { code } = outlineOf(plan.entry.source, plan.draft.language);
  const source = withGridReplaced(plan.entry.source, code, own, puzzle);
  return source === undefined ? undefined : { ...plan, entry: { ...plan.entry, source } };
}
