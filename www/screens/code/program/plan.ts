// Deciding how to run a program: from what the learner has chosen, and from guesses about the rest.

import type { Known } from '../../../api/wasm/turnback.js';
import { type Entry, entriesOf, libraryOf, routeTo, SPELLED_GRID } from './entries.js';
import { type Form, guessForm } from './forms.js';
import { argumentsText, KNOWN, knownAs, type Problem } from './known.js';
import { type Language, runnablePart } from './language.js';
import { type Outline, outlineOf, type Routine, reachedFrom, searches } from './outline.js';

/** A program, with whatever the learner has chosen about how to run it. */
export interface Draft {
  language: Language;
  source: string;
  call?: string | undefined;
  problem?: Problem | undefined;
  input?: string | undefined;
  /** For a Sudoku solver: its "Start at", where '' is the whole script, and its "Board as". */
  start?: string | undefined;
  form?: Form | undefined;
  /** Whether the code is hidden, and only its tree shown. */
  isRiddle?: boolean | undefined;
}

export interface SudokuPlan {
  type: 'sudoku';
  draft: Draft;
  outline: Outline;
  entry: Entry;
  form: Form;
  /** Every way to start it, the likeliest first. */
  entries: Entry[];
  /** The forms of board that it can be given, if its types rule some out. */
  forms?: Form[];
}

export interface TracePlan {
  type: 'trace';
  draft: Draft;
  outline: Outline;
  source: string;
  /** A script has none. */
  call: string | undefined;
  /** The problem that it is judged as, and the function that is to answer it. */
  known: Known | undefined;
  judged: Routine | undefined;
}

export type Plan = SudokuPlan | TracePlan;

const OTHER_PROBLEMS = /queen|maze|knight|colou?ring|permut|subset|crossword|magic|hamilton|kakuro|kenken/i;
const BOX_ARITHMETIC = /[/%] *3\b|sqrt|\*\* *0?\.5|\bbox|\bblock|\bsub_?grid/i;
const NINE = /\b(9|81)\b|\(1, *10\)|123456789/;

export function planOf(draft: Draft): Plan {
  const source = runnablePart(draft.source, draft.language);
  const outline = outlineOf(source, draft.language);
  const typed = draft.call?.trim() || undefined;
  if (!isSudokuIn(draft, outline)) return tracePlanOf(draft, outline);

  const entries = entriesOf(outline);
  const takesBoard = /\bboard\b/.test(typed ?? '');
  const entry = typed
    ? { call: typed, takesBoard, isDoubtful: false, source: libraryOf(outline, typed) }
    : (entries.find(({ call = '' }) => call === draft.start) ?? (entries[0] as Entry));
  return {
    type: 'sudoku',
    draft,
    outline,
    entry,
    entries,
    form: draft.form ?? guessForm(outline.code) ?? 'numbers',
  };
}

export function isSudokuIn({ problem, call }: Draft, outline: Outline): boolean {
  return problem ? problem === 'sudoku' : !judgedIn(outline, call?.trim(), true) && isAboutSudoku(outline);
}

export function tracePlanOf(draft: Draft, outline: Outline): TracePlan {
  const typed = draft.call?.trim() || undefined;
  const chosen = draft.problem === 'none' || draft.problem === 'sudoku' ? undefined : draft.problem;
  const judged = judgedIn(outline, typed, true) ?? (chosen && judgedIn(outline, typed, false));
  const known = draft.problem ? chosen : knownAs(judged?.name ?? '');
  const isDriven = outline.statements.some(
    (it) =>
      it.runs && reachedFrom(it, outline).some((routine) => routine === judged || searches(routine, outline)),
  );
  const call =
    typed ?? (isDriven ? undefined : guessedCall(outline, judged, known ?? knownAs(judged?.name ?? '')));
  return {
    type: 'trace',
    draft,
    outline,
    source: call ? libraryOf(outline, call) : outline.source,
    call,
    known,
    judged,
  };
}

/** The same program, called with other arguments. */
export function withSample(plan: TracePlan, sample: unknown[]): TracePlan {
  return withArguments(plan, argumentsText(sample));
}

export function withArguments(plan: TracePlan, text: string): TracePlan {
  const name = plan.judged?.name ?? '';
  const at = plan.call?.lastIndexOf(`${name}(`) ?? -1;
  const own = plan.call?.slice(0, at + name.length) ?? '';
  // The learner's own way to the function is kept, unless it is inside a further call.
  const isOpen = own.split('(').length > own.split(')').length;
  const head = at >= 0 && !isOpen ? `${own}(` : plan.judged && routeTo(plan.judged, plan.outline);
  const call = `${head}${plan.judged?.takesSelf ? 'None, ' : ''}${text})`;
  return { ...plan, call, source: libraryOf(plan.outline, call) };
}

/** The function to judge: the one in the Call, or else the outermost that the script uses, or that there is. */
function judgedIn(outline: Outline, call: string | undefined, mustBeKnown: boolean): Routine | undefined {
  const suits = (routine: Routine): boolean =>
    !routine.isNested && (mustBeKnown ? knownAs(routine.name) !== undefined : searches(routine, outline));
  const suited = outline.routines.filter(suits);
  const words: string[] = call?.match(/[\w$]+/g) ?? [];
  const isNamed = ({ name, owner }: Routine): boolean =>
    words.includes(name) && (!owner || words.includes(owner.name));
  if (call) return suited.findLast(isNamed) ?? suited.findLast(({ name }) => words.includes(name));

  const outermost = suited.filter(
    (it) => !suited.some((other) => other.name !== it.name && other.mentions.has(it.name)),
  );
  const isUsed = (it: Routine): boolean =>
    outline.statements.some((statement) => statement.runs && reachedFrom(statement, outline).includes(it));
  const isSolution = ({ owner }: Routine): boolean => owner?.name === 'Solution';
  return outermost.find(isUsed) ?? outermost.findLast(isSolution) ?? outermost.at(-1) ?? suited[0];
}

function guessedCall(
  outline: Outline,
  judged: Routine | undefined,
  known: Known | undefined,
): string | undefined {
  const [sample] = known ? KNOWN[known].samples : [];
  if (judged && sample && sample.length >= judged.required && sample.length <= judged.parameters.length)
    return `${routeTo(judged, outline)}${judged.takesSelf ? 'None, ' : ''}${argumentsText(sample)})`;
  const start = startOf(outline);
  return start?.required === 0 && !start.owner ? `${start.name}()` : undefined;
}

/** The function from which the search is begun. */
export function startOf(outline: Outline): Routine | undefined {
  const searching = outline.routines.filter((it) => !it.isNested && searches(it, outline));
  return (
    searching.find((it) => !searching.some((other) => other !== it && other.mentions.has(it.name))) ??
    searching[0]
  );
}

function isAboutSudoku({ source, code, routines }: Outline): boolean {
  if (/s[uo]doku/i.test(code)) return true;
  if (OTHER_PROBLEMS.test(code)) return false;
  const takesGrid = ({ name, parameters: [first = ''] }: Routine): boolean =>
    /^solve/i.test(name) && /^(board|bo|grid|puzzle)$/.test(first);
  const hasOnlyGrid = routines.some((it) => takesGrid(it) && it.required === 1);
  const spellsGrid = SPELLED_GRID.test(code);
  const signs = [BOX_ARITHMETIC.test(code), NINE.test(code), spellsGrid, routines.some(takesGrid)].filter(
    Boolean,
  ).length;
  return (
    signs >= 2 || (hasOnlyGrid && !OTHER_PROBLEMS.test(source)) || (signs > 0 && /s[uo]doku/i.test(source))
  );
}
