// The ways to start a learner's Sudoku solver, with the likeliest first.

import { type Outline, type Routine, reachedFrom, type Statement, searches } from './outline.js';

export interface Entry {
  /** The call to make, in which `board` is the puzzle. The whole script has none. */
  call: string | undefined;
  takesBoard: boolean;
  /** A variable of the program's own that is given the board, before the call. */
  home?: string;
  /** Whether the call has arguments that could only be made up. */
  isDoubtful: boolean;
  /** Whether it leads to a search, and so is worth trying when a likelier one gets nowhere. */
  searches?: boolean;
  /** The source to run first. */
  source: string;
}

export const SPELLED_GRID = /(\b\d\b[\s,"'[\]]+){80}\d|[\d.]{81}/;
const STORE = /\]\s*([-+|^&]?=(?!=)|\+\+)/;
const DEALINGS =
  /\b(input|open|prompt|assert)\b|stdin|readline|readFileSync|sys\.argv|\bevent\.get|^while\b|^(describe|it|test)\(/;
const INDEX =
  /^(r|c|i|j|k|x|y|row|col|column|pos|position|idx|index|cell|depth|level|start|\w*_?(row|col|idx|index))$/i;
const BOX_SIZE = /box|block|sub/i;
const SIZE = /^(n|size|dim|length)$/i;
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

function isSearch(routine: Routine, outline: Outline): boolean {
  const loops = ({ body }: Routine): boolean => /\bwhile\b/.test(body) && STORE.test(body);
  const recursesAnywhere = outline.routines.some((it) => searches(it, outline));
  return recursesAnywhere
    ? searches(routine, outline)
    : [routine, ...reachedFrom(routine, outline)].some(loops);
}

function isConstructor({ name }: Routine, { routines }: Outline): boolean {
  return /^(__\w+__|constructor)$/.test(name) || routines.some(({ owner }) => owner?.name === name);
}

function constructorOf({ owner }: Routine, { routines }: Outline): Routine | undefined {
  const isIt = (other: Routine): boolean =>
    other.name === owner?.name ||
    (other.owner?.name === owner?.name && /^(__init__|constructor)$/.test(other.name));
  return owner?.needsNew ? routines.find(isIt) : undefined;
}

function boardParameter(routine: Routine | undefined): number {
  const { parameters = [], body = '' } = routine ?? {};
  const indexed = parameters.findIndex((name) => RegExp(`(?<![\\w.])${name}\\[[^\\]]*\\]\\[`).test(body));
  return indexed >= 0 ? indexed : parameters.findIndex((name) => numberFor(name) === undefined);
}

/** What to pass for a parameter that is not the board, if its name says. */
export function numberFor(name: string): number | undefined {
  if (INDEX.test(name)) return 0;
  return SIZE.test(name) ? 9 : BOX_SIZE.test(name) && /size|len|dim/i.test(name) ? 3 : undefined;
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

function argumentsOf(routine: Routine | undefined, givesBoard: boolean): string {
  const board = givesBoard ? boardParameter(routine) : -1;
  const parameters = routine?.parameters.slice(0, Math.max(routine.required, board + 1)) ?? [];
  return parameters.map((name, index) => (index === board ? 'board' : (numberFor(name) ?? 0))).join(', ');
}

/** How a call of it starts, such as `new Solution().permute(`. */
export function routeTo(routine: Routine, outline: Outline): string {
  return `${routine.owner ? `${objectFor(routine, outline, false)}.` : ''}${routine.name}(`;
}

function objectFor(routine: Routine, outline: Outline, givesBoard: boolean): string {
  const made = `${routine.owner?.name}(${argumentsOf(constructorOf(routine, outline), givesBoard)})`;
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
  const last = `${name}(${routine.takesSelf ? 'None, ' : ''}${argumentsOf(routine, givesBoard)})`;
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
  const reached = [routine, ...reachedFrom(routine, outline)];
  const setUps = outline.routines.filter(
    (it) =>
      it.owner?.name === owner?.name &&
      !it.isNested &&
      SETS_UP.test(it.name) &&
      !isConstructor(it, outline) &&
      !reached.includes(it),
  );
  const fed = setUps.filter((it) => it.required === 1).map((it) => after(`${it.name}(board)`));
  if (plain.takesBoard)
    return [plain, ...fed, ...setUps.filter((it) => it.required === 0).map((it) => after(`${it.name}()`))];

  const [, self, home] =
    /(?<![\w.$])(self\.|this\.)?([\w$]+)\[[^\]]*\](?:\[[^\]]*\])? *=(?!=)/.exec(
      reached.map(({ body }) => body).join(),
    ) ?? [];
  const housed = self
    ? after(`${home} = board`)
    : { ...plain, call: `${home} = board; ${plain.call}`, takesBoard: true, home };
  const others = [...fed, ...(home ? [housed] : [])];
  return SPELLED_GRID.test(outline.code) ? [plain, ...others] : [...others, plain];
}

/** Whether it needs arguments, besides a board, whose names say nothing. */
function hasStrangers(routine: Routine | undefined): boolean {
  const { parameters = [], required = 0 } = routine ?? {};
  return parameters.slice(0, required).filter((name) => numberFor(name) === undefined).length > 1;
}

/** Whether a statement runs the search. */
function drives(statement: Statement, outline: Outline): boolean {
  const text = outline.code.slice(statement.from, statement.to);
  if (!statement.runs) return false;
  const isOwnSearch = (text.startsWith('while') && STORE.test(text)) || /^[(!]/.test(text);
  const isSolver = (routine: Routine): boolean => isSearch(routine, outline) || /solv/i.test(routine.name);
  return isOwnSearch || reachedFrom(statement, outline).some(isSolver);
}

/**
 * The source as it is run before `call`: without what starts the search or deals with a user, or depends
 * on those. Every line stays where it was.
 */
export function libraryOf(outline: Outline, call: string): string {
  const { source, code, statements, routines } = outline;
  const called = routines.filter(({ name, owner }) => call.includes(`${name}(`) && name !== owner?.name);
  const letters = (outline.language === 'Python' ? code : source).split('');
  const lost = new Set<string>();
  for (const statement of statements.filter(({ isDefinition }) => !isDefinition)) {
    const { from, to, mentions } = statement;
    const text = code.slice(from, to);
    const holdsSearch = routines.some((it) => it.from > from && it.to <= to && searches(it, outline));
    const isUnwanted =
      drives(statement, outline) || called.some(({ name }) => mentions.has(name)) || DEALINGS.test(text);
    if (holdsSearch || !(isUnwanted || [...mentions].some((word) => lost.has(word)))) continue;
    for (let at = from; at < to; at++) letters[at] = letters[at] === '\n' ? '\n' : ' ';
    for (const [, names = ''] of text.matchAll(/^(?:const |let |var )?([\w$, ]+)=(?!=)/g)) {
      for (const name of names.split(',')) lost.add(name.trim());
    }
  }
  return letters.join('');
}
