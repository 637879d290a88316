// Withholding blame. Whatever may have gone wrong because of a guess, a stand-in or a lack is not the program's fault.

import type { Comparison } from './answers/compare.js';
import type { Grades } from './answers/grade.js';
import { isAtom, textOf } from './answers/value.js';
import type { Obstacle, SudokuResult, TraceResult, Unjudged, Unsupported } from './diagnosis.js';
import { type Binding, sortOf } from './exercise/bind.js';
import { startOf } from './program/calls.js';
import type { Outline } from './program/outline.js';
import { callOf, parametersOf } from './program/parameters.js';
import { guessOf, type Plan } from './program/plan.js';
import { isPython2 } from './program/python2.js';
import { isUnparsed, ranAway } from './run/endings.js';
import { EMPTY_REPORT, EVENTS, type Report } from './run/protocol.js';
import { sudokuEvidenceIn } from './sudoku/evidence.js';
import { hasWritten, isRight, READS_INPUT } from './sudoku/examine.js';
import { guessForm } from './sudoku/forms.js';
import type { Heard, Hearing } from './trace/hearing.js';

export function unsupported(plan: Plan, obstacle: Obstacle, report: Report = EMPTY_REPORT): Unsupported {
  return { type: 'unsupported', plan, report, obstacle };
}

type Ran = SudokuResult | TraceResult;

const MISREADS = /^(Type|Attribute|Index|Key|Value)Error|^\w+Exception|^Segmentation|^Uncaught/;

/** Whether it has ended without searching at all. */
export function getsNowhere(result: Ran): boolean {
  const { report, tape } = result;
  if (result.type === 'trace') {
    const isJudged = tape.notes.exchanges.some((it) =>
      result.plan.matches.some(({ routine }) => routine.name === it.routine),
    );
    // C++ goes on in silence when there is nothing to read.
    const isIdle = report.wantsInput ? report.calls <= 1 : report.calls === 0 && !isJudged;
    return isIdle && report.ending === 'finished';
  }
  const hasStarted = report.wasCalled || !result.plan.entry.call;
  return !isRight(result.judgement) && !hasWritten(result) && !ranAway(report) && hasStarted;
}

/** Whether there is nothing to excuse. */
export function isFine(result: Ran): boolean {
  if (result.type === 'sudoku') return isRight(result.judgement);
  return (
    result.report.ending === 'finished' && !getsNowhere(result) && (result.grade?.type ?? 'right') === 'right'
  );
}

/** What a run that went wrong may have been short of. */
export function lacking({ lacks, standIn, error = '' }: Report): Obstacle | undefined {
  const [, global] =
    /^ReferenceError: (\$|jQuery|React\w*|describe|test|it|expect|localStorage|Deno|print|readline) is not/.exec(
      error,
    ) ?? [];
  const [, module] = /^(?:ModuleNotFound|Import)Error: .*?'([\w.]+)'/.exec(error) ?? [];
  const name = lacks ?? global ?? module ?? (error.startsWith('Headless') ? 'a window' : error && standIn);
  if (name) return { type: 'module', name };
  return /^(FileNotFound|OSError|NoSuchFile)|\bfs\.\w+ is not a function/.test(error)
    ? { type: 'file' }
    : undefined;
}

/** Whether a call has failed for want of a global that the script would have set. */
export function lacksSetUp({ error = '' }: Report, { code, routines, statements }: Outline): boolean {
  const [, name] = /^(?:Name|Reference)Error: (?:name ')?(\w+)'? is not defined/.exec(error) ?? [];
  if (!name) return false;
  const sets = RegExp(
    `(?<![\\w.])${name}\\b[\\w, \\])]*(:[^=\\n]*)?=(?!=)|\\bfor [\\w, ]*\\b${name}\\b[\\w, ]* in `,
  );
  const shares = RegExp(`\\bglobal [\\w, ]*\\b${name}\\b`);
  return (
    statements.some((it) => !it.isDefinition && sets.test(code.slice(it.from, it.to))) ||
    routines.some(({ body }) => shares.test(body) && sets.test(body))
  );
}

export function obstacleTo(result: Ran): Obstacle | undefined {
  const { report, plan } = result;
  if (isFine(result) || report.ending === 'stopped' || report.ending === 'lost') return undefined;
  const call = plan.type === 'sudoku' ? plan.entry.call : plan.call;
  const missing = lacking(report);
  if (missing) return missing;
  if (isPython2(plan.draft) && isUnparsed(report)) return { type: 'python-2' };
  // The compiler of TypeScript that is here drops what is inside one.
  if (
    plan.draft.language === 'TypeScript' &&
    /^\s*(export +)?(namespace|module) +[\w.]+ *\{/m.test(plan.outline.code)
  )
    return { type: 'feature', name: 'a namespace' };
  if (call && report.wasCalled && report.ending === 'error' && report.line === undefined)
    return { type: 'call', call };
  return result.type === 'sudoku' ? toSolver(result) : toRecursion(result);
}

/** Whether all that made it look like a solver was its nine rows, and it has not filled them with 1 to 9. */
export function isOtherPuzzle({ plan, report, tape: { numbers } }: SudokuResult): boolean {
  if (plan.draft.problem || sudokuEvidenceIn(plan.outline) !== 'nine-rows') return false;
  const written = new Set<number | undefined>();
  for (let at = 0; at < numbers.length; at += 4)
    if ((numbers[at] ?? 0) % 16 === EVENTS.write) written.add(numbers[at + 3]);
  // A loop that never gets as far as a write is stuck whatever it is for.
  const isStuck = written.size === 0 && report.ending === 'work' && report.calls === 0;
  return !isStuck && (written.size < 7 || written.size > 10);
}

function toSolver(result: SudokuResult): Obstacle | undefined {
  const { report, tape, plan, ownsPuzzle } = result;
  const { draft, entry, outline } = plan;
  const isNowhere = getsNowhere(result);
  if (report.standIn && isNowhere) return { type: 'module', name: report.standIn };
  if (isOtherPuzzle(result)) return { type: 'no-grid' };
  if (report.wantsInput && (isNowhere || ownsPuzzle || (!entry.call && !hasWritten(result))))
    return { type: 'input' };
  if (report.ending === 'finished' && !tape.notes.sudoku) return { type: 'no-grid' };
  if ((entry.isDoubtful || (entry.skipsSetUp && isNowhere)) && report.wasCalled)
    return { type: 'arguments', call: entry.call ?? '' };
  // A program that makes puzzles searches for other ends than a solution.
  if (ownsPuzzle && report.ending === 'finished' && /\b(s?rand|[Rr]andom\w*|shuffle)\b/.test(outline.code))
    return { type: 'no-grid' };

  const mayMisread = report.ending === 'finished' || MISREADS.test(report.error ?? '');
  const isFormOpen =
    entry.takesBoard &&
    !draft.form &&
    !guessForm(outline.code) &&
    /\w(\[|\.find|\.indexOf)/.test(outline.code);
  return isFormOpen && mayMisread && isNowhere ? { type: 'form' } : undefined;
}

function toRecursion(result: TraceResult): Obstacle | undefined {
  const { plan, report } = result;
  const { draft, outline, call, source } = plan;
  const isUnfed = report.calls === 0 && !draft.input && READS_INPUT.test(source) && !isUnparsed(report);
  if (report.wantsInput || plan.typed?.isDoubtful || (isUnfed && !call)) return { type: 'input' };
  const guess = guessOf(plan);
  if (guess && lacksSetUp(report, outline)) return { type: 'arguments', call: guess.call };
  // An exercise's sample is the right input, if perhaps in the wrong form. Anything else is only a shot in the dark.
  const misreads = plan.matches.length > 0 ? report.calls <= 1 && /^(Type|Attribute)Error/ : MISREADS;
  const misfits = misreads && /\([^)]/.test(call ?? '') && misreads.test(report.error ?? '');
  // One of its own calls has the wrong number of arguments, or it reads a field that nothing sets, whatever it is given.
  const [, kind, field] = /'(\w+)' object has no attribute '(\w+)'/.exec(report.error ?? '') ?? [];
  const isOwnSlip =
    /required positional argument|takes \d+ positional/.test(report.error ?? '') ||
    (outline.routines.some(({ owner }) => owner && owner.name === kind) &&
      !RegExp(`\\b${field}\\b[\\w., ]*(:.*)?=(?!=)`).test(outline.code.replace(/^\s*def .*/gm, '')));
  if (guess && report.wasCalled && !isOwnSlip && (guess.isDoubtful || misfits))
    return { type: 'arguments', call: guess.call };

  return getsNowhere(result) && !call && (startOf(outline) || !report.output) ? noCall(outline) : undefined;
}

export function noCall(outline: Outline): Obstacle {
  const start = startOf(outline);
  const parameters = start ? parametersOf(start, outline).filter(({ isOptional }) => !isOptional) : [];
  return {
    type: 'no-call',
    call:
      start &&
      callOf(
        start,
        outline,
        parameters.map((parameter) => [parameter, parameter.name]),
      ),
  };
}

/** Whether it has as many different solutions as it should in every case, as it would if it only wrote them in its own way. */
export function mayHaveOwnNotation({ binding, heard }: Hearing): boolean {
  const hasRightCount = ({ case: { answer }, comparison }: Heard): boolean =>
    !comparison?.flaw ||
    (comparison.flaw.type === 'invalid' &&
      new Set(comparison.items?.map((it) => textOf(it))).size === Object(answer).length);
  return binding.evidence !== 'certain' && binding.exercise.answer === 'all' && heard.every(hasRightCount);
}

/** Whether its answers are those of another question that goes by the same name. */
function isOtherQuestion(
  { exercise: { answer, sample, notation } }: Binding,
  { comparisons }: Grades,
): boolean {
  const flaws = comparisons.map(({ flaw }) => flaw);
  if (answer === 'truth' || answer === 'number')
    return flaws.some((it) => it?.type === 'differs' && !isAtom(it.given));
  if (!notation && comparisons.some(({ isComputed }) => isComputed)) return true;
  // Where the program numbers the items itself, it may count from 0.
  const isSelfNumbered = !notation && sample.every((it) => typeof it === 'number');
  return isSelfNumbered && flaws.every((it) => it?.type === 'invalid' && [it.solution].flat().includes(0));
}

/** Why wrong answers may be no fault of the program's. `isUnderstood` says that something else shows it to answer the exercise. */
export function doubtAbout(
  binding: Binding,
  grades: Grades,
  plan: Plan,
  isUnderstood: boolean,
): Unjudged | undefined {
  const { exercise, evidence, hasExtras, isDoubtful } = binding;
  if (isDoubtful) return 'guessed-call';
  if (evidence === 'wrapper') return 'unnamed';
  if (!grades.isClear) return 'unreadable';
  if (grades.comparisons.some(({ isSeveral }) => isSeveral)) return 'other-shape';
  // It tells apart two things that are one to the exercise, such as "ab" and "a b", so it is about something else.
  const isFiner = ({ items = [] }: Comparison): boolean => {
    const texts = items.filter((it) => typeof it === 'string');
    return new Set(texts.map((it) => it.replace(/[\s,]/g, ''))).size < new Set(texts).size;
  };
  const isPlain = exercise.solution !== 'bag' && !exercise.notation && evidence !== 'certain';
  if (isPlain && grades.comparisons.some(isFiner)) return 'other-shape';
  if (plan.draft.problem) return undefined;
  if (evidence !== 'certain' && isOtherQuestion(binding, grades)) return 'other-shape';
  if (grades.hasMerit || isUnderstood) return undefined;
  // With nothing right, it may have another way to write a maze or a graph, or be about something else.
  // A judge's own name for the function settles that, where the judge has only one way.
  const isSettled = evidence === 'certain' && exercise.answer === 'all' && !exercise.notation;
  const hasConventions =
    !isSettled && exercise.sample.some((part) => sortOf(part) === 'grid' && !textOf(part).includes('"'));
  const isOdd =
    ['all', 'any'].includes(exercise.answer) &&
    grades.comparisons.some(({ flaw }) => flaw?.type === 'differs');
  const claimsSolution = grades.saysYes && grades.comparisons.some(({ isRead }) => isRead);
  return hasConventions || (hasExtras && !claimsSolution) || (isOdd && evidence !== 'certain')
    ? 'other-shape'
    : undefined;
}
