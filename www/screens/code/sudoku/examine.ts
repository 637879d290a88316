// Runs a Sudoku solver, and has Rust judge what it did.

import { symbolOf, valueOfSymbol } from '../../../api/symbols.js';
import type { Ending, Judgement, MistakeRecord } from '../../../api/wasm/turnback.js';
import { CODE_BUDGET } from '../../../engine/budgets.js';
import { type Bench, lacking, type Obstacle, READS_INPUT } from '../bench.js';
import { boardAs, formsFor, guessForm, inputFor } from '../program/forms.js';
import type { SudokuPlan } from '../program/plan.js';
import type { Report } from '../protocol.js';
import type { Take } from '../sandbox.js';
import { PROBES, planFor } from './trials.js';

const SAYS_UNSOLVABLE = /no (valid )?solution|unsolvable|not solvable|(cannot|can't|could not) (be )?solve/i;
const SAYS_COUNT = /\b(\d{1,9}) +solutions?\b|\bsolutions?\b[^\d\n[]{0,20}(\d{1,9})\.?$/im;
const MISREADS_BOARD = /^(Type|Attribute|Index|Key|Value)Error/;
const MOST_ENTRIES = 5;

export interface SudokuResult extends Take {
  type: 'sudoku';
  plan: SudokuPlan;
  /** The puzzle that it was run on, which for a script is its own. */
  puzzle: string;
  ownsPuzzle: boolean;
  /** Whether the puzzle was written into the source, over its own. */
  spellsPuzzle: boolean;
  judgement: Judgement;
  /** Why the whole script was no use, if its solver was run alone because of that. */
  scriptError?: string | undefined;
  /** Whether this is a board of our own, found after a right answer that was luck. */
  isProbe?: boolean;
}

export async function runSudoku(
  bench: Bench,
  plan: SudokuPlan,
  puzzle: string,
  { seconds = CODE_BUDGET.seconds, spellsPuzzle = false } = {},
): Promise<SudokuResult> {
  const { draft, entry, form } = plan;
  const { source, takesBoard, home } = entry;
  const take = await bench.record({
    language: draft.language,
    source,
    call: home ? entry.call?.replace(/^.*?; /, '') : entry.call,
    isSudoku: true,
    board: takesBoard ? boardAs(form, puzzle) : undefined,
    boardName: home ?? 'board',
    isOwnName: home !== undefined,
    isArray: form === 'array',
    input: draft.input || inputFor(plan.outline.source, form, puzzle),
    seconds,
  });

  const own = take.report.puzzle?.map(symbolOf).join('');
  const wasGiven = takesBoard || spellsPuzzle || (own === puzzle && READS_INPUT.test(source));
  const ownsPuzzle = own !== undefined && !wasGiven;
  const watched = own ?? puzzle;
  const judge = (report: Report) =>
    bench.engine.whole('judge', valuesOf(watched), take.tape.numbers, endingOf(report, ownsPuzzle));

  // Throwing is one way to say that there is no solution. And a script's own assertions are about its own grid.
  const { error = '' } = take.report;
  const mayBeExcused = SAYS_UNSOLVABLE.test(error) || (spellsPuzzle && error.startsWith('AssertionError'));
  const excused = mayBeExcused
    ? await judge({ ...take.report, ending: 'finished', claim: false })
    : undefined;
  const judgement = excused && isRight(excused) ? excused : await judge(take.report);
  return { ...take, type: 'sudoku', plan, puzzle: watched, ownsPuzzle, spellsPuzzle, judgement };
}

/**
 * Right code that is run in the wrong way looks wrong. So when a run gets nowhere, the guesses that
 * the learner has not made their own are changed, to see whether the fault was ours.
 */
export async function examineSudoku(bench: Bench, plan: SudokuPlan, puzzle: string): Promise<SudokuResult> {
  const first = await withBestForm(bench, plan, puzzle);
  const { draft, entry, entries } = plan;
  const isChosen = draft.start !== undefined || Boolean(draft.call?.trim());
  const isScript = !entry.call;
  if (isChosen || !(isScript ? isNoUseAsScript(first) : getsNowhere(first))) return unlessLucky(bench, first);

  const others = entries.filter((other) => other !== entry && other.call && other.searches);
  let best = isScript ? undefined : first;
  for (const other of others.length > 0
    ? others.slice(0, MOST_ENTRIES)
    : entries.filter((it) => isScript && it.takesBoard).slice(0, 1)) {
    const result = await withBestForm(bench, { ...plan, entry: other }, puzzle);
    best = best && getsNowhere(result) ? best : result;
    if (!getsNowhere(result) || bench.stop.aborted) break;
  }
  // A script that searched well enough with no Sudoku in sight may be about something else.
  const { ending, calls, puzzle: own } = first.report;
  if (isScript && ending === 'finished' && calls > 0 && !own && !(best && isRight(best.judgement)))
    return first;
  const scriptError = first.report.error ?? (first.report.standIn && `it needs ${first.report.standIn}`);
  return unlessLucky(bench, best ? { ...best, scriptError: isScript ? scriptError : undefined } : first);
}

async function withBestForm(bench: Bench, plan: SudokuPlan, puzzle: string): Promise<SudokuResult> {
  const first = await runSudoku(bench, plan, puzzle);
  const { judgement, report } = first;
  // Code that does not compile, or fails before it is called, has not seen the board.
  if (isRight(judgement) || ranAway(report) || plan.draft.form || !plan.entry.takesBoard || !report.puzzle)
    return first;
  if (report.ending === 'error' && report.line === undefined) return first;

  let best = first;
  for (const form of formsFor(plan.outline.code).filter((form) => form !== plan.form)) {
    const other = await runSudoku(bench, { ...plan, form }, puzzle, { seconds: CODE_BUDGET.retrySeconds });
    const { finding } = other.judgement;
    if (finding.type === 'correct' && finding.proof.by !== 'no-solution') return other;
    if (bench.stop.aborted) break;
    const fitsBetter =
      hasWritten(other) &&
      !other.report.mixesTypes &&
      mistakeIn(other.judgement)?.fault !== 'overwrote-given';
    if (best === first && !hasWritten(first) && fitsBetter) best = other;
  }
  return best.report.ending === 'time' && best !== first ? runSudoku(bench, best.plan, puzzle) : best;
}

/** A search that went deeper on a clash is blamed only if there is a board on which it then goes wrong. */
async function unlessLucky(bench: Bench, result: SudokuResult): Promise<SudokuResult> {
  if (!isRight(result.judgement) || !result.judgement.buildsOnClashes) return result;
  for (const probe of PROBES) {
    const plan = planFor(probe, result);
    if (!plan || bench.stop.aborted) break;
    const budget = { seconds: CODE_BUDGET.retrySeconds, spellsPuzzle: result.ownsPuzzle };
    const other = await runSudoku(bench, plan, probe, budget);
    const isWrong =
      other.report.ending === 'finished' && mistakeIn(other.judgement)?.fault === 'illegal-placement';
    if (isWrong) return { ...other, scriptError: result.scriptError, isProbe: true };
  }
  return result;
}

function ranAway({ ending, error = '' }: Report): boolean {
  return ending === 'error' ? /^(Recursion|Memory|Range)Error/.test(error) : ending !== 'finished';
}

export function hasWritten({ judgement: { placements, undos } }: SudokuResult): boolean {
  return placements + undos > 0;
}

function getsNowhere(result: SudokuResult): boolean {
  const { judgement, report } = result;
  return (
    !isRight(judgement) &&
    !hasWritten(result) &&
    !ranAway(report) &&
    (report.wasCalled || !result.plan.entry.call)
  );
}

function isNoUseAsScript(result: SudokuResult): boolean {
  const { judgement, report, plan } = result;
  if (isRight(judgement)) return false;
  if (report.standIn || lacking(report)) return true;
  return getsNowhere(result) && (report.ending === 'finished' || READS_INPUT.test(plan.entry.source));
}

/** What stands in the way of judging a run that went wrong: something is missing here, or a guess may be the cause. */
export function obstacleTo(result: SudokuResult): Obstacle | undefined {
  const { judgement, report, plan } = result;
  const { draft, entry, outline } = plan;
  if (isRight(judgement) || report.ending === 'stopped') return undefined;
  const missing =
    lacking(report) ??
    (report.standIn && getsNowhere(result) ? { type: 'module' as const, name: report.standIn } : undefined);
  if (missing) return missing;
  if (report.wasCalled && report.ending === 'error' && report.line === undefined)
    return { type: 'call', call: entry.call ?? '' };
  if (report.ending === 'finished' && !report.puzzle) return { type: 'no-grid' };
  if (entry.isDoubtful && report.wasCalled) return { type: 'arguments', call: entry.call ?? '' };

  const mayMisread = report.ending === 'finished' || MISREADS_BOARD.test(report.error ?? '');
  const isFormOpen =
    entry.takesBoard &&
    !draft.form &&
    !guessForm(outline.code) &&
    /\w(\[|\.find|\.indexOf)/.test(outline.code);
  return isFormOpen && mayMisread && getsNowhere(result) ? { type: 'form' } : undefined;
}

function endingOf(report: Report, ownsPuzzle: boolean): Ending {
  const { claim, output: printed, wroteElsewhere, idle } = report;
  const [, before, after] = SAYS_COUNT.exec(printed) ?? [];
  const count = report.count ?? Number(before ?? after ?? 0);
  // Rust takes a byte for each cell.
  const answers = report.answers.map((answer) => [...Uint8ClampedArray.from(answer)]);
  switch (report.ending) {
    case 'finished':
      return { type: 'finished', outcome: { claim, count, answers, printed, wroteElsewhere, ownsPuzzle } };
    case 'error':
      return { type: 'threw' };
    case 'time':
    case 'writes':
    case 'stopped':
    case 'lost':
    case undefined:
      return { type: 'stopped', idle };
  }
}

export function isRight({ finding }: Judgement): boolean {
  return finding.type === 'correct' || finding.type === 'puzzle-unsolvable';
}

export function mistakeIn({ finding }: Judgement): MistakeRecord | undefined {
  return finding.type === 'wrong' ? finding.mistake : undefined;
}

export function valuesOf(puzzle: string): Uint8Array {
  return Uint8Array.from(puzzle, valueOfSymbol);
}
