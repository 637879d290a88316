// Saying one write of a learner's program.

import { UNIT_OF_CAUSE } from '../boards/sudoku/geometry.js';
import type { PuzzleView, Sentence } from '../boards/view.js';
import { Kind, type Moment } from '../engine/run.js';

export function sayWrite({ last, source, tally }: Moment, view: PuzzleView): Sentence | undefined {
  if (!last || !source) return undefined;
  const placement = view.placementName(last.spot, last.value);
  const depth = source.calls > 0 ? `at call depth ${source.calls}` : 'outside any function';
  if (last.kind === Kind.Undo)
    return { tone: 'undo', lead: `Line ${source.line} erases the ${placement},`, rest: `${depth}.` };

  const lead = `Line ${source.line} writes ${placement},`;
  const over = source.replaced > 0 ? `over the ${view.valueName(source.replaced)}, ` : '';
  if (tally.solutions > 0) return { tone: 'solved', lead, rest: 'and the board is solved.' };
  if (last.kind !== Kind.Broken) return { tone: 'place', lead, rest: `${over}${depth}.` };
  const unit = view.unitName?.(UNIT_OF_CAUSE[last.why.cause] ?? 'row', last.spot);
  return {
    tone: 'reject',
    lead,
    rest: `${over}${depth}. It clashes with ${view.spotName(last.why.first)} in ${unit}.`,
  };
}
