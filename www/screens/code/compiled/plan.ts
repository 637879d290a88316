// Deciding how to start a Java or C++ program: by its own `main`, or by a Call.

import { type Entry, numberFor, SETS_UP } from '../program/entries.js';
import { type Form, guessForm } from '../program/forms.js';
import type { Outline } from '../program/outline.js';
import { type Draft, isSudokuIn, type Plan, type SudokuPlan, tracePlanOf } from '../program/plan.js';
import { makersOf, shapeOf } from './copy/call.js';
import type { Copier } from './copy/copy.js';
import { searchersIn } from './copy/sites.js';
import { CPP_COPIER } from './cpp/copier.js';
import { JAVA_COPIER } from './java/copier.js';
import { mainOf, type Program, type Routine, type Variable } from './reading/model.js';
import { programOf } from './reading/program.js';
import { textOf, withoutComments } from './reading/syntax.js';

export const copierOf = ({ language }: Draft): Copier => (language === 'Java' ? JAVA_COPIER : CPP_COPIER);

export function planOf(draft: Draft): Plan {
  const program = programOf(draft.source, copierOf(draft).dialect);
  const outline = outlineOf(program, draft);
  if (isSudokuIn(draft, outline)) return sudokuPlanOf(draft, program, outline);
  const plan = tracePlanOf(draft, outline);
  // A whole program is run as it is, whether or not it gets as far as a search.
  const isScript = mainOf(program) && !draft.call?.trim() && !plan.judged;
  return { ...plan, source: draft.source, call: isScript ? undefined : plan.call };
}

/** The program in the terms that the guesses for every language use. */
function outlineOf(program: Program, { language }: Draft): Outline {
  const { source, routines } = program;
  const stretch = ({ body, calls }: Routine) => ({
    from: body.from,
    to: body.to,
    mentions: new Set(calls.flatMap(({ callees }) => callees.map(({ name }) => name))),
  });
  const main = mainOf(program);
  const code = withoutComments(source);
  // An overload that only starts the search has the same name as the one that recurses, and must come last.
  const byArguments = routines
    .filter((it) => it !== main)
    .sort((one, other) => other.parameters.length - one.parameters.length);
  return {
    language,
    source,
    code,
    routines: byArguments.map((routine) => ({
      ...stretch(routine),
      name: routine.name,
      owner: undefined,
      parameters: routine.parameters.map(({ name }) => name),
      required: routine.parameters.filter(({ hasValue }) => !hasValue).length,
      takesSelf: false,
      isNested: routine.form !== 'function',
      body: textOf(routine.body, code),
    })),
    statements: main ? [{ ...stretch(main), isDefinition: false, runs: true }] : [],
  };
}

interface Start extends Entry {
  /** The forms of board that its type can hold. */
  forms: Form[];
}

function sudokuPlanOf(draft: Draft, program: Program, outline: Outline): SudokuPlan {
  const typed = draft.call?.trim();
  const entries = startsOf(program);
  const anyBoard = program.variables.find(
    (it) => it.isParameter && typed?.includes(`${it.home?.name}(`) && formsOf(it, program).length > 0,
  );
  const { source } = draft;
  const entry: Start = typed
    ? {
        call: typed,
        takesBoard: /\bboard\b/.test(typed),
        isDoubtful: false,
        source,
        forms: anyBoard ? formsOf(anyBoard, program) : [],
      }
    : (entries.find(({ call = '' }) => call === draft.start) ?? (entries[0] as Start));
  const { forms } = entry;
  const spelled = (form: Form): boolean => RegExp(`=\\s*'${BLANKS[form]}'`).test(outline.code);
  const form = [draft.form, guessForm(outline.code), forms.find(spelled), forms[0]].find(
    (it) => it && forms.includes(it),
  );
  return { type: 'sudoku', draft, outline, entry, entries, forms, form: form ?? 'numbers' };
}

const BLANKS: Partial<Record<Form, string>> = {
  characters: '\\.',
  zeros: '0',
  spaces: ' ',
  dashes: '-',
  underscores: '_',
};

function formsOf({ type }: Variable, program: Program): Form[] {
  const itemOf = (shape: ReturnType<typeof shapeOf>) =>
    typeof shape === 'object' ? shapeOf(shape.item, program) : undefined;
  const whole = shapeOf(type, program);
  const [row, cell] = [itemOf(whole), itemOf(itemOf(whole))];
  if (cell === 'whole') return ['numbers', 'negative'];
  if (cell === 'character' || cell === 'string') return Object.keys(BLANKS) as Form[];
  if (row === 'string') return ['lines', 'lines-of-zeros'];
  if (row === 'whole') return ['flat'];
  return whole === 'string' || row === 'character' ? ['string', 'string-of-zeros'] : [];
}

/** The ways to start a solver, with the likeliest first. */
function startsOf(program: Program): Start[] {
  const searchers = searchersIn(program, true);
  const leads = (it: Routine): boolean => [it, ...it.reaches].some((reached) => searchers.includes(reached));
  const main = mainOf(program);
  const solvers = program.routines.filter((it) => it.form === 'function' && it.name !== 'main' && leads(it));
  const starts = solvers.flatMap((routine) => {
    const start = startAt(routine, program);
    return start ? [{ routine, start }] : [];
  });
  const isWrapped = (routine: Routine): boolean =>
    starts.some(
      (other) => other.routine !== routine && other.routine.reaches.has(routine) && other.start.takesBoard,
    );
  const points = ({ routine, start }: (typeof starts)[number]): number =>
    8 * Number(start.takesBoard) +
    4 * Number(!isWrapped(routine)) +
    2 * Number(!start.isDoubtful) +
    Number(/solv/i.test(routine.name));
  const calls = starts.sort((one, other) => points(other) - points(one)).map(({ start }) => start);
  const script = { call: undefined, takesBoard: false, isDoubtful: false, source: program.source, forms: [] };
  if (!main) return calls.length > 0 ? calls : [script];
  return leads(main) ? [script, ...calls] : [...calls, script];
}

function startAt(routine: Routine, program: Program): Start | undefined {
  const boardOf = (it: Routine | undefined): Variable | undefined =>
    it?.parameters.find((parameter) => formsOf(parameter, program).length > 0);
  const makers = routine.isStatic ? [] : makersOf(routine.owner, program);
  const plainMaker = makers.find(({ parameters }) => parameters.length === 0);
  const maker = (boardOf(routine) && plainMaker) || (makers.find(boardOf) ?? plainMaker ?? makers[0]);
  const isLoader = (it: Routine): boolean =>
    it.owner === routine.owner &&
    it.form === 'function' &&
    SETS_UP.test(it.name) &&
    it.parameters.length === 1;
  const takers = [routine, maker, ...program.routines.filter(isLoader)];
  const taker = takers.find(boardOf);
  const loader = taker === routine || taker === maker ? undefined : taker;
  const board = boardOf(taker);
  const needed = (it: Routine | undefined): Variable[] =>
    it?.parameters.filter(({ hasValue }) => !hasValue) ?? [];
  const others = [...needed(routine), ...needed(maker)].filter((it) => it !== boardOf(it.home));
  if (others.some(({ type }) => shapeOf(type, program) !== 'whole')) return undefined;

  const written = (it: Routine): string =>
    `${it.name}(${needed(it)
      .map((own) => (own === boardOf(it) ? 'board' : (numberFor(own.name) ?? 0)))
      .join(', ')})`;
  // What the search uses may be filled in by code that this call passes over.
  const reached = [routine, maker, loader].flatMap((it) => (it ? [it, ...it.reaches] : []));
  const isSetUpElsewhere = program.routines.some(
    (it) =>
      !reached.includes(it) &&
      [...it.uses].some(
        (used) =>
          !used.home && !used.isHidden && !used.hasValue && reached.some(({ uses }) => uses.has(used)),
      ),
  );
  const steps = loader ? `${written(loader)}; ${written(routine)}` : written(routine);
  return {
    call: maker?.parameters.length ? `${written(maker)}.${steps}` : steps,
    takesBoard: board !== undefined,
    isDoubtful: isSetUpElsewhere || others.some(({ name }) => numberFor(name) === undefined),
    source: program.source,
    forms: board ? formsOf(board, program) : [],
  };
}
