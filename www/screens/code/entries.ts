// The ways to start a learner's program, with the likeliest first.

import type { Language } from '../../problem/listing.js';
import { type Outline, outlineOf, type Routine, type Statement } from './outline.js';

export interface Entry {
  /** The call to make, in which `board` is the puzzle. The whole script has none. */
  call: string | undefined;
  takesBoard: boolean;
  /** Whether the grid has to be found at run time: it is the code's own, or an object keeps a copy. */
  seeks: boolean;
  /** Whether the call has arguments that could only be made up. */
  isDoubtful: boolean;
  /** The source to run first. */
  source: string;
}

const STORE = /\]\s*([-+|^&]?=(?!=)|\+\+)/;
const DEALINGS = /\b(input|open|prompt|assert)\b|stdin|readline|readFileSync|\b(window|document)\./;
const INDEX =
  /^(r|c|i|j|k|x|y|row|col|column|pos|position|idx|index|cell|depth|level|start|\w*_?(row|col|idx|index))$/i;
const BOX_SIZE = /box|block|sub/i;
const SIZE = /^(n|size|dim|length)$/i;
const HELPER =
  /print|show|display|draw|valid|safe|possible|check|test|generat|count|find|parse|read|is_?solv|_all|All|file/;

export function entriesOf(source: string, language: Language): Entry[] {
  const outline = outlineOf(source, language);
  const ranked = outline.routines
    .filter(
      (routine) => !routine.isNested && !isConstructor(routine, outline) && !routine.name.startsWith('#'),
    )
    .map((routine) => ({ routine, score: scoreOf(routine, outline) }))
    .sort((one, other) => other.score - one.score)
    .map(({ routine }) => routine);

  const script: Entry = { call: undefined, takesBoard: false, seeks: true, isDoubtful: false, source };
  const [best] = ranked;
  if (!best) return [script];
  const drivers = outline.statements.filter((statement) => drives(statement, best, outline));
  const library = withoutDriving(source, outline, drivers);
  const calls = ranked.map((routine) => ({ ...callOf(routine, outline, language), source: library }));
  return drivers.length === 0 ? [...calls, script] : [script, ...calls];
}

function mentions(text: string, { name }: Routine): boolean {
  return RegExp(`(?<![\\w$])${name.replace(/[^\w]/g, '\\$&')}(?![\\w$])`).test(text);
}

/** The routines that some code may lead to. */
function reachedFrom(text: string, outline: Outline): Routine[] {
  const reached = new Set(outline.routines.filter((routine) => mentions(text, routine)));
  for (const { body } of reached) {
    for (const routine of outline.routines)
      if (!reached.has(routine) && mentions(body, routine)) reached.add(routine);
  }
  return [...reached];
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
function numberFor(name: string): number | undefined {
  if (INDEX.test(name)) return 0;
  return SIZE.test(name) ? 9 : BOX_SIZE.test(name) && /size|len|dim/i.test(name) ? 3 : undefined;
}

/** A `main` that takes no board only drives the solver. */
function isHelper(routine: Routine): boolean {
  return HELPER.test(routine.name) || (routine.name === 'main' && routine.required === 0);
}

/** A solver searches and writes, is called "solve", is called by no other solver, and needs only a board. */
function scoreOf(routine: Routine, outline: Outline): number {
  const reached = reachedFrom(routine.body, outline);
  const searches = reached.some((other) => mentions(other.body, other)) || /\bwhile\b/.test(routine.body);
  const writes = [routine, ...reached].some(({ body }) => STORE.test(body));
  const isWrapped = outline.routines.some(
    (other) => other !== routine && !other.isNested && !isHelper(other) && mentions(other.body, routine),
  );
  const takesBoard = boardParameter(routine) >= 0 || boardParameter(constructorOf(routine, outline)) >= 0;
  const points: [boolean, number][] = [
    [searches, 4],
    [writes, 2],
    [/solv/i.test(routine.name), 2],
    [!isWrapped, 3],
    [takesBoard, 2],
    [isHelper(routine), -5],
    [routine.required > 1, -2],
  ];
  return points.reduce((sum, [holds, worth]) => sum + (holds ? worth : 0), 0);
}

function argumentsOf(routine: Routine | undefined, givesBoard: boolean): string {
  const board = givesBoard ? boardParameter(routine) : -1;
  const parameters = routine?.parameters.slice(0, Math.max(routine.required, board + 1)) ?? [];
  return parameters.map((name, index) => (index === board ? 'board' : (numberFor(name) ?? 0))).join(', ');
}

function callOf(routine: Routine, outline: Outline, language: Language): Omit<Entry, 'source'> {
  const { name, owner } = routine;
  const maker = constructorOf(routine, outline);
  const methodTakesBoard =
    boardParameter(routine) >= 0 && boardParameter(routine) < Math.max(1, routine.required);
  const makerTakesBoard = boardParameter(maker) >= 0 && (!methodTakesBoard || Boolean(maker?.required));
  const made = `${language === 'Python' ? '' : 'new '}${owner?.name}(${argumentsOf(maker, makerTakesBoard)})`;
  const target = owner ? `${owner.needsNew ? made : owner.name}.` : '';
  const givesBoard = methodTakesBoard && !(makerTakesBoard && routine.required === 0);
  return {
    call: `${target}${name}(${argumentsOf(routine, givesBoard)})`,
    takesBoard: givesBoard || makerTakesBoard,
    seeks: !givesBoard,
    isDoubtful: routine.required > 1 || (maker?.required ?? 0) > 1,
  };
}

/** Whether a statement runs the solver. */
function drives({ from, to, isDefinition }: Statement, solver: Routine, outline: Outline): boolean {
  const text = outline.code.slice(from, to);
  if (isDefinition || !text.includes('(')) return false;
  const searches = (text.startsWith('while') && STORE.test(text)) || /^[(!]/.test(text);
  return searches || reachedFrom(text, outline).includes(solver);
}

/** The source without its drivers, its dealings with a user, or whatever depends on those. Every line stays where it was. */
function withoutDriving(source: string, { code, statements }: Outline, drivers: Statement[]): string {
  const lines = source.split('\n');
  const lineAt = (offset: number): number => code.slice(0, offset).split('\n').length - 1;
  const lost = new Set<string>();
  for (const statement of statements.filter(({ isDefinition }) => !isDefinition)) {
    const text = code.slice(statement.from, statement.to).trimEnd();
    const words = text.match(/[\w$]+/g) ?? [];
    if (!drivers.includes(statement) && !DEALINGS.test(text) && !words.some((word) => lost.has(word)))
      continue;
    lines.fill('', lineAt(statement.from), lineAt(statement.from + text.length) + 1);
    for (const [, names = ''] of text.matchAll(/^\s*(?:const |let |var )?([\w$, ]+)=(?!=)/gm)) {
      for (const name of names.split(',')) lost.add(name.trim());
    }
  }
  return lines.join('\n');
}
