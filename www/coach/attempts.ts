// Right code that is run in the wrong way looks wrong. So when a run goes badly, the guesses that the learner has not
// made their own are changed, in this order, to see whether the fault was ours.

import type { SudokuResult, TraceResult } from './diagnosis.js';
import { getsNowhere, isFine, isOtherPuzzle, lacking, obstacleTo } from './doubt.js';
import {
  type Guess,
  guessOf,
  type Plan,
  type SudokuPlan,
  tracePlanOf,
  withCall,
  withInputTyped,
} from './program/plan.js';
import { ranAway } from './run/endings.js';
import type { Budget } from './run/protocol.js';
import { hasWritten, mistakeIn, READS_INPUT, runSudoku } from './sudoku/examine.js';
import { caseBudget, type Tools } from './tools.js';
import { runTrace } from './trace/examine.js';

type Ran = SudokuResult | TraceResult;

interface Attempt {
  /** The other plans to try after a run, if there is cause to. */
  plansAfter(run: Ran): Plan[];
  isBetter(other: Ran, best: Ran): boolean;
}

const MOST_ENTRIES = 5;

/** Whether it has written, in a way that shows that it understands the board. */
function takesToBoard(run: Ran): boolean {
  if (run.type !== 'sudoku' || !hasWritten(run)) return false;
  return !run.tape.notes.sudoku?.mixesTypes && mistakeIn(run.judgement)?.fault !== 'overwrote-given';
}

/** To find no solution is also what a solver does with a board that it cannot read. */
function solves(run: Ran): boolean {
  const finding = run.type === 'sudoku' && run.judgement.finding;
  return finding && finding.type === 'correct' && finding.proof.by !== 'no-solution';
}

/** A solver that works on copies writes nothing, and may need more work than a try is given. */
const searchesOn = ({ report }: Ran): boolean => report.ending === 'work' && report.calls > 100;

export function inOtherForms(plan: SudokuPlan): SudokuPlan[] {
  const forms = plan.draft.form || !plan.entry.takesBoard ? [] : plan.forms;
  return forms.filter((form) => form !== plan.form).map((form) => ({ ...plan, form }));
}

function isNoUseAsScript(run: SudokuResult): boolean {
  const { report, plan } = run;
  if (report.standIn || lacking(report) || (report.wantsInput && !hasWritten(run))) return true;
  return getsNowhere(run) && (report.ending === 'finished' || READS_INPUT.test(plan.entry.source));
}

function otherCalls(run: Ran, isWanted: (guess: Guess) => boolean): Plan[] {
  if (run.type !== 'trace' || !obstacleTo(run)) return [];
  const others = run.plan.guesses.filter((it) => isWanted(it) && it.call !== run.plan.call);
  return others.map(({ call }) => withCall(run.plan, call));
}

export const ATTEMPTS: Record<string, Attempt> = {
  'another form of board': {
    plansAfter(run) {
      // Code that does not compile, or fails before it is called, has not seen the board.
      const hasSeenIt =
        run.tape.notes.sudoku && (run.report.ending !== 'error' || run.report.line !== undefined);
      return run.type === 'sudoku' && hasSeenIt && !ranAway(run.report) && !takesToBoard(run)
        ? inOtherForms(run.plan)
        : [];
    },
    isBetter: (other, best) =>
      solves(other) ||
      (best.type === 'sudoku' && !hasWritten(best) && takesToBoard(other)) ||
      (Boolean(obstacleTo(best)) && searchesOn(other)),
  },

  'another way to start the solver': {
    plansAfter(run) {
      if (run.type !== 'sudoku') return [];
      const { draft, entry, entries } = run.plan;
      const isChosen = draft.start !== undefined || Boolean(draft.call?.trim());
      if (isChosen || !(entry.call ? getsNowhere(run) : isNoUseAsScript(run))) return [];
      const searching = entries.filter((it) => it !== entry && it.call && it.searches).slice(0, MOST_ENTRIES);
      const others =
        searching.length > 0 || entry.call ? searching : entries.filter((it) => it.takesBoard).slice(0, 1);
      return others
        .map((other) => ({ ...run.plan, entry: other }))
        .flatMap((plan) => [plan, ...inOtherForms(plan)]);
    },
    isBetter(other, best) {
      if (solves(other) || best.type !== 'sudoku') return true;
      if (best.plan.entry.call)
        return !takesToBoard(best) && (takesToBoard(other) || (getsNowhere(best) && searchesOn(other)));
      // A script that searched well enough with no Sudoku in sight may be about something else.
      return (
        best.report.ending !== 'finished' || best.report.calls === 0 || best.tape.notes.sudoku !== undefined
      );
    },
  },

  'as any recursion, since it only looked like a Sudoku solver': {
    plansAfter: (run) =>
      run.type === 'sudoku' && !run.plan.draft.problem && obstacleTo(run) ? [tracePlanOf(run.plan)] : [],
    isBetter: (other, best) =>
      (best.type === 'sudoku' && isOtherPuzzle(best)) ||
      (other.type === 'trace' && isFine(other) && !guessOf(other.plan)?.isDoubtful),
  },

  'an exercise’s own sample, in place of a script that cannot run here': {
    plansAfter: (run) => otherCalls(run, ({ isDoubtful }) => !isDoubtful),
    isBetter: (other) => !obstacleTo(other),
  },

  'small values, typed for a script that asks for input': {
    plansAfter: (run) =>
      run.type === 'trace' && obstacleTo(run)?.type === 'input' ? withInputTyped(run.plan) : [],
    // Input that has been misread often ends the search at once.
    isBetter: (other) =>
      !obstacleTo(other) &&
      !(other.type === 'trace' && other.plan.typed?.isDoubtful && other.report.calls <= 1),
  },

  'a call whose arguments are made up': {
    // A script that lacks only its data is better told so, unless it is named for an exercise.
    plansAfter: (run) =>
      run.type === 'trace' &&
      obstacleTo(run)?.type === 'file' &&
      !run.plan.call &&
      run.plan.matches.length === 0
        ? []
        : otherCalls(run, ({ isDoubtful }) => isDoubtful),
    isBetter: (other) => !obstacleTo(other),
  },
};

/** The best run of the program's own input, within `budget`. `puzzle` is the Sudoku to hand a solver. */
export async function bestRun(
  tools: Tools,
  plan: Plan,
  puzzle: string,
  budget: Budget,
): Promise<Ran | undefined> {
  const run = (it: Plan, within = budget): Promise<Ran | undefined> =>
    it.type === 'sudoku' ? runSudoku(tools, it, puzzle, within) : runTrace(tools, it, within);
  const first = await run(plan);
  if (!first) return undefined;
  let best = first;
  for (const { plansAfter, isBetter } of Object.values(ATTEMPTS)) {
    for (const next of isFine(best) ? [] : plansAfter(best)) {
      if (tools.stop.aborted || isFine(best)) break;
      const other = await run(next, caseBudget(plan.draft.language));
      if (other && isBetter(other, best)) best = other;
    }
  }
  if (best === first) return best;
  if (best.report.ending === 'work' || best.report.isCut) best = (await run(best.plan)) ?? best;
  const { error, standIn } = first.report;
  const wasScript = first.type === 'sudoku' && !first.plan.entry.call;
  return best.type === 'sudoku' && wasScript
    ? { ...best, scriptError: error ?? (standIn && `it needs ${standIn}`) }
    : best;
}
