// Deciding how to start a Java or C++ program: by its own `main`, or by a Call.

import type { Exercise } from '../../exercise/exercise.js';
import { withOwn } from '../../exercise/own.js';
import { withStatedEdges } from '../../exercise/stated.js';
import type { Outline } from '../../program/outline.js';
import { type Draft, isSudoku, type Plan, type SudokuPlan, tracePlanOf } from '../../program/plan.js';
import { type Entry, numberFor, SETS_UP } from '../../sudoku/entries.js';
import { sideIn } from '../../sudoku/evidence.js';
import { type Form, guessForm } from '../../sudoku/forms.js';
import { CPP_COPIER } from '../cpp/copier.js';
import { JAVA_COPIER } from '../java/copier.js';
import { makersOf } from './copy/call.js';
import type { Copier } from './copy/copy.js';
import { shapeOf, spelledOut } from './copy/shapes.js';
import { mainOf, type Program, type Routine, searchersIn, type Variable } from './reading/model.js';
import { programOf } from './reading/program.js';
import { textOf, withoutComments } from './reading/syntax.js';

export const copierOf = ({ language }: Draft): Copier => (language === 'Java' ? JAVA_COPIER : CPP_COPIER);

export function planOf(draft: Draft, exercises: Exercise[]): Plan {
  const program = programOf(draft.source, copierOf(draft).dialect);
  const outline = outlineOf(program, draft);
  const basis = { draft, exercises: withOwn(draft.exercise, withStatedEdges(exercises, outline)), outline };
  if (isSudoku(basis)) return sudokuPlanOf(basis, program);
  const plan = tracePlanOf(basis);
  // Not every way from `main` to a search can be read, so it is run unless there is a call that needs no guessing.
  const isScript =
    mainOf(program)?.calls.length && !draft.call?.trim() && plan.guesses[0]?.isDoubtful !== false;
  return isScript ? { ...plan, call: undefined } : plan;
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
      owner: routine.owner?.name ? { name: routine.owner.name, needsNew: !routine.isStatic } : undefined,
      types: routine.parameters.map(({ type }) => spelledOut(type, program)),
      returns: spelledOut(routine.returns, program),
      parameters: routine.parameters.map(({ name }) => name),
      required: routine.parameters.filter(({ hasValue }) => !hasValue).length,
      takesSelf: false,
      isNested: routine.form !== 'function' && routine.form !== 'constructor',
      body: textOf(routine.body, code),
    })),
    statements: main ? [{ ...stretch(main), isDefinition: false, runs: true }] : [],
  };
}

interface Start extends Entry {
  /** The forms of board that its type can hold. */
  forms: Form[];
}

function sudokuPlanOf(basis: Pick<Plan, 'draft' | 'outline' | 'exercises'>, program: Program): SudokuPlan {
  const { draft, outline } = basis;
  const [typed, side] = [draft.call?.trim(), sideIn(outline)];
  const entries = startsOf(program, side);
  const isHanded = ({ name, home, isParameter }: Variable): boolean =>
    typed?.replace(/\s/g, '').includes(home ? `${isParameter && home.name}(` : `${name}=board`) === true;
  const anyBoard = program.variables.find((it) => isHanded(it) && formsOf(it, program).length > 0);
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
  // A script's cases go to the likeliest function that takes a board.
  const { forms } = entry.takesBoard ? entry : (entries.find((it) => it.takesBoard) ?? entry);
  const spelled = (form: Form): boolean => RegExp(`=\\s*'${BLANKS[form]}'`).test(outline.code);
  const form = [draft.form, guessForm(outline.code), forms.find(spelled), forms[0]].find(
    (it) => it && forms.includes(it),
  );
  return { ...basis, type: 'sudoku', entry, entries, side, forms, form: form ?? 'numbers' };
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
function startsOf(program: Program, side: number | undefined): Start[] {
  const searchers = searchersIn(program, true);
  const leads = (it: Routine): boolean => [it, ...it.reaches].some((reached) => searchers.includes(reached));
  const main = mainOf(program);
  const solvers = program.routines.filter((it) => it.form === 'function' && it.name !== 'main' && leads(it));
  const starts = solvers.flatMap((routine) =>
    startsAt(routine, program, side).map((start) => ({ routine, start })),
  );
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

function startsAt(routine: Routine, program: Program, side: number | undefined): Start[] {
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
  // A judge's C gives the length of each row.
  const isRowLengths = ({ name }: Variable): boolean => name.endsWith('ColSize');
  if (others.some((it) => shapeOf(it.type, program) !== 'whole' && !isRowLengths(it))) return [];
  const argumentFor = (it: Variable): string =>
    isRowLengths(it) ? `[${Array(side ?? 9).fill(side ?? 9)}]` : String(numberFor(it.name, side) ?? 0);

  const written = (it: Routine): string =>
    `${it.name}(${needed(it)
      .map((own) => (own === boardOf(it) ? 'board' : argumentFor(own)))
      .join(', ')})`;
  // What the search uses may be filled in by code that this call passes over.
  const reached = [routine, maker, loader].flatMap((it) => (it ? [it, ...it.reaches] : []));
  const used = new Set(reached.flatMap(({ uses }) => [...uses]).filter((it) => !it.home && !it.isHidden));
  const isSetUpElsewhere = (but?: Variable): boolean =>
    program.routines.some(
      (it) =>
        !reached.includes(it) && [...it.uses].some((one) => used.has(one) && !one.hasValue && one !== but),
    );
  const startOf = (steps: string, holder: Variable | undefined): Start => ({
    call: maker?.parameters.length ? `${written(maker)}.${steps}` : steps,
    takesBoard: holder !== undefined,
    isDoubtful: isSetUpElsewhere(holder) || others.some(({ name }) => numberFor(name) === undefined),
    searches: true,
    source: program.source,
    forms: holder ? formsOf(holder, program) : [],
  });
  const plain = startOf(loader ? `${written(loader)}; ${written(routine)}` : written(routine), board);
  // With no parameter for a board, the one grid that it uses may be given one, unless that has room to spare.
  const [home, ...rivals] = [...used].filter(
    (it) => /[\]<*].*[\]<*]/.test(it.type) && formsOf(it, program).length > 0,
  );
  const isRoomy = home && RegExp(`\\b${home.name}\\b[^;{]*\\[\\s*\\d\\d`).test(program.code);
  if (
    board ||
    !home ||
    isRoomy ||
    maker?.parameters.length ||
    (rivals.length > 0 && !/board|grid|sudoku|puzzle/i.test(home.name))
  )
    return [plain];
  const housed = startOf(`${home.name} = board; ${written(routine)}`, home);
  return [housed, plain];
}
