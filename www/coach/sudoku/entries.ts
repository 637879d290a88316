// The ways to start a learner's Sudoku solver, with the likeliest first.

import { drives, isSearch, libraryOf, STORE } from '../program/library.js';
import {
  constructorOf,
  isConstructor,
  type Outline,
  type Routine,
  reachedFrom,
  withHelpers,
} from '../program/outline.js';
import { roleOf } from '../program/parameters.js';
import { sideIn } from './evidence.js';

export interface Entry {
  /** The call to make, in which `board` is the puzzle. The whole script has none. */
  call: string | undefined;
  takesBoard: boolean;
  /** A variable of the program's own that is given the board, before the call. */
  home?: string;
  /** Whether the call has arguments that could only be made up. */
  isDoubtful: boolean;
  /** Whether it passes over methods that fill in what the search uses. */
  skipsSetUp?: boolean;
  /** Whether it leads to a search, and so is worth trying when a likelier one gets nowhere. */
  searches?: boolean;
  /** The source to run first. */
  source: string;
}

const SPELLED_GRID = /(\b\d\b[\s,"'[\]]+){80}\d|[\d.]{81}/;
const BOX_SIZE = /box|block|sub/i;
const HELPER =
  /print|show|display|draw|valid|safe|possible|check|test|generat|count|find|parse|read|is_?solv|_all|All|file|click|handle/;
export const SETS_UP =
  /^_*(load|set|init|prep|pre_?process|parse|read|from|fill_?(board|grid)$|build|create|import)/i;
const FRAMING = /\b(time|timeit|Date|performance|document|pygame|event)\b|\b(input|open|prompt)\(/;

export function entriesOf(outline: Outline): Entry[] {
  const ranked = outline.routines
    .filter(
      (routine) => !routine.isNested && !isConstructor(routine, outline) && !routine.name.startsWith('#'),
    )
    .map((routine) => ({ routine, score: scoreOf(routine, outline) }))
    .sort((one, other) => other.score - one.score)
    .map(({ routine }) => routine);

  const script: Entry = { call: undefined, takesBoard: false, isDoubtful: false, source: outline.source };
  const source = libraryOf(outline, '');
  const calls = ranked.flatMap((routine) =>
    callsOf(routine, outline).map((call) => ({ ...call, source, searches: isSearch(routine, outline) })),
  );
  return outline.statements.some((statement) => drives(statement, outline))
    ? [script, ...calls]
    : [...calls, script];
}

function boardParameter(routine: Routine | undefined): number {
  const { parameters = [], body = '' } = routine ?? {};
  const indexed = parameters.findIndex((name) => RegExp(`(?<![\\w.])${name}\\[[^\\]]*\\]\\[`).test(body));
  return indexed >= 0 ? indexed : parameters.findIndex((name) => numberFor(name) === undefined);
}

/** What to pass for a parameter that is not the board, if its name says. */
export function numberFor(name: string, side = 9): number | undefined {
  const role = roleOf(name);
  if (role !== 'size') return role === 'start' || name === 'r' ? 0 : undefined;
  return BOX_SIZE.test(name) ? Math.floor(Math.sqrt(side)) : side;
}

/** A `main` that takes no board only drives the solver, and so does a timer or a page's handler. */
function isHelper(routine: Routine): boolean {
  return HELPER.test(routine.name) || /^main$|^on[A-Z_]|time|Click|Handle|Generat/.test(routine.name);
}

/** A solver searches and writes, is called "solve", is called by no other solver, and needs only a board. */
function scoreOf(routine: Routine, outline: Outline): number {
  const reached = reachedFrom(routine, outline);
  const writes = [routine, ...reached].some(({ body }) => STORE.test(body));
  const isWrapped = outline.routines.some(
    (other) =>
      other !== routine &&
      !other.isNested &&
      !isHelper(other) &&
      other.mentions.has(routine.name) &&
      !FRAMING.test(other.body),
  );
  const takesBoard = boardParameter(routine) >= 0 || boardParameter(constructorOf(routine, outline)) >= 0;
  const points: [boolean, number][] = [
    [isSearch(routine, outline), 12],
    [writes, 2],
    [/solv/i.test(routine.name), 2],
    [!isWrapped, 3],
    [takesBoard, 2],
    [isHelper(routine), -5],
    [FRAMING.test(routine.body) && !routine.mentions.has(routine.name), -3],
    [routine.required > 1, -2],
  ];
  return points.reduce((sum, [holds, worth]) => sum + (holds ? worth : 0), 0);
}

function argumentsOf(routine: Routine | undefined, givesBoard: boolean, outline: Outline): string {
  const board = givesBoard ? boardParameter(routine) : -1;
  const parameters = routine?.parameters.slice(0, Math.max(routine.required, board + 1)) ?? [];
  // An object is made with how many rows it has, and not with the row to start from.
  const isSize = (name: string): boolean =>
    routine !== undefined && isConstructor(routine, outline) && /^(rows?|cols?|columns?)$/.test(name);
  return parameters
    .map((name, index) =>
      index === board ? 'board' : (numberFor(isSize(name) ? 'size' : name, sideIn(outline)) ?? 0),
    )
    .join(', ');
}

function objectFor(routine: Routine, outline: Outline, givesBoard: boolean): string {
  const made = `${routine.owner?.name}(${argumentsOf(constructorOf(routine, outline), givesBoard, outline)})`;
  if (!routine.owner?.needsNew) return routine.owner?.name ?? '';
  return outline.language === 'Python' ? made : `new ${made}`;
}

/** The plain call, and those that first hand the board to a method or a variable. */
function callsOf(routine: Routine, outline: Outline): Omit<Entry, 'source'>[] {
  const { name, owner } = routine;
  const maker = constructorOf(routine, outline);
  const methodTakesBoard =
    boardParameter(routine) >= 0 && boardParameter(routine) < Math.max(1, routine.required);
  const makerTakesBoard = boardParameter(maker) >= 0 && (!methodTakesBoard || Boolean(maker?.required));
  const givesBoard = methodTakesBoard && !(makerTakesBoard && routine.required === 0);
  const object = objectFor(routine, outline, makerTakesBoard);
  const last = `${name}(${routine.takesSelf ? 'None, ' : ''}${argumentsOf(routine, givesBoard, outline)})`;
  const isDoubtful = hasStrangers(routine) || hasStrangers(maker);
  const plain = {
    call: owner ? `${object}.${last}` : last,
    takesBoard: givesBoard || makerTakesBoard,
    isDoubtful,
  };
  if (!isSearch(routine, outline)) return [plain];

  const made = owner ? `${outline.language === 'Python' ? '' : 'const '}solver = ${object}; ` : '';
  const target = owner ? 'solver.' : '';
  const after = (step: string) => ({
    call: `${made}${target}${step}; ${target}${last}`,
    takesBoard: true,
    isDoubtful,
  });
  const reached = withHelpers(routine, outline);
  const setUps = outline.routines.filter(
    (it) =>
      it.owner?.name === owner?.name &&
      !it.isNested &&
      SETS_UP.test(it.name) &&
      !isConstructor(it, outline) &&
      !reached.includes(it),
  );
  const fed = setUps.filter((it) => it.required === 1).map((it) => after(`${it.name}(board)`));
  const stages = outline.routines.filter(
    (it) =>
      it.owner?.name === owner?.name &&
      it.required === 0 &&
      !it.isNested &&
      !isConstructor(it, outline) &&
      ![...reached, ...(maker ? withHelpers(maker, outline) : [])].includes(it) &&
      !isSearch(it, outline) &&
      fieldsSetBy(it).some((field) => reached.some(({ mentions }) => mentions.has(field))),
  );
  const inTurn = (steps: Routine[]) =>
    steps.length > 0
      ? [after(steps.map((it) => `${it.name}(${it.required ? 'board' : ''})`).join(`; ${target}`))]
      : [];
  const staged = inTurn(stages);
  // The script's own calls, between making the object and searching, are the best guide.
  const script = outline.statements
    .filter(({ runs }) => runs)
    .map(({ from, to }) => outline.code.slice(from, to))
    .join('\n');
  const placeOf = (it: Routine): number => script.search(RegExp(`\\.${it.name.replaceAll('$', '\\$')}\\(`));
  const scripted = inTurn(
    outline.routines
      .filter(
        (it) =>
          it.owner &&
          it.required <= 1 &&
          !reached.includes(it) &&
          placeOf(it) >= 0 &&
          placeOf(it) < placeOf(routine),
      )
      .filter(
        (it) =>
          SETS_UP.test(it.name) &&
          !/\b(open|read\w*)\(/.test(it.body) &&
          (it.owner?.name === owner?.name ||
            outline.code.includes(`${owner?.name}(${it.owner?.name})`) ||
            outline.code.includes(`${owner?.name} extends ${it.owner?.name}`)),
      )
      .sort((one, other) => placeOf(one) - placeOf(other)),
  );
  const singly = setUps.filter((it) => it.required === 0).map((it) => after(`${it.name}()`));
  if (plain.takesBoard)
    return [...scripted, { ...plain, skipsSetUp: stages.length > 0 }, ...fed, ...singly, ...staged];

  const [, self, home] =
    /(?<![\w.$])(self\.|this\.)?([\w$]+)\[[^\]]*\](?:\[[^\]]*\])? *=(?!=)/.exec(
      reached.map(({ body }) => body).join(),
    ) ?? [];
  const housed = self
    ? after(`${home} = board`)
    : { ...plain, call: `${home} = board; ${plain.call}`, takesBoard: true, home };
  const others = [
    ...scripted.filter(({ call }) => call.includes('(board)')),
    ...fed,
    ...(home ? [housed] : []),
  ];
  return SPELLED_GRID.test(outline.code) ? [plain, ...others] : [...others, plain];
}

function fieldsSetBy({ body }: Routine): string[] {
  const stores = body.matchAll(
    /\b(?:self|this)\.([\w$]+)(?:\[[^=\n]*\])?(?: *=(?!=)|\.(?:append|push|add)\()/g,
  );
  return [...stores].map(([, field = '']) => field);
}

/** Whether it needs arguments, besides a board, whose names say nothing. */
function hasStrangers(routine: Routine | undefined): boolean {
  const { parameters = [], required = 0 } = routine ?? {};
  return parameters.slice(0, required).filter((name) => numberFor(name) === undefined).length > 1;
}
