// Test it further: boards that catch what one puzzle lets through.

import type { Plan, Result } from './examiner.js';
import { withGridReplaced } from './forms.js';
import { outlineOf } from './outline.js';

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

/** The plan that gives `puzzle` to the code of an earlier run. Undefined if there is no way to. */
export function planFor(puzzle: string, { plan, puzzle: own, ownsPuzzle, report }: Result): Plan | undefined {
  if (!ownsPuzzle) return report.puzzle && plan;
  const { code } = outlineOf(plan.entry.source, plan.language);
  const source = withGridReplaced(plan.entry.source, code, own, puzzle);
  return source === undefined ? undefined : { ...plan, entry: { ...plan.entry, source } };
}
