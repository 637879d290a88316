// What to type for a script that asks for input and has been given none.
//
// Its reads are followed in order, through its loops and its functions, and each gets a small value that suits its name.

import { isCompiled } from './language.js';
import { type Outline, type Stretch, withHelpers } from './outline.js';

const READ =
  /(?<![\w.])(input|prompt|readline)\(|stdin\.readline\(|\.(next(Int|Long|Line)?|readLine|question(Int)?)\((?=[)"'])|\bcin *>>|\b(scanf|getline) *\(/;
/** Each gives the bound of a loop. */
const LOOP =
  /\bfor\b[^:;]*?\brange *\((?:\w+, *)?([^)]*)|\bfor *\([^;]*;[^;<]*<=? *([^;]*);|\bwhile *\(? *(\w+) *(?:--|> *0)/g;
const AS_NUMBER = /\b(int|eval|Number|parseInt|valueOf|nextInt|nextLong|questionInt)\b/;
const MAZE = ['1110', '1100', '0111', '0101'];
const GRAPH = ['0111', '1010', '1101', '1010'];
const JUDGES_LAYOUTS = ['3\n1 2 3\n4', '1\n1 2 3\n4', '1\n3\n1 2 3', '1 2 3\n4', 'abc'];
const MOST_READS = 100;

interface Line {
  text: string;
  /** The lines that are indented under it. */
  block: Line[];
}

function blocksOf([text, ...rest]: string[]): Line[] {
  if (text === undefined) return [];
  const end = rest.findIndex((it) => it.search(/\S/) <= text.search(/\S/));
  const inside = rest.splice(0, end < 0 ? Infinity : end);
  return [{ text, block: blocksOf(inside) }, ...blocksOf(rest)];
}

/** Without the functions that are defined in it, and with nothing in its strings but a lone comma. */
function linesIn({ code, routines }: Outline, { from, to }: Pick<Stretch, 'from' | 'to'>): Line[] {
  const letters = code.split('');
  for (const it of routines.filter((one) => one.from > from && one.to <= to))
    letters.fill('\n', Math.max(from, code.lastIndexOf('\n', it.from)), it.to);
  const text = letters
    .slice(from, to)
    .join('')
    .replace(/"{3}.*?"{3}|'{3}.*?'{3}|"[^"\n]*"|'[^'\n]*'/gs, (it) => (/^.,\s?.$/.test(it) ? it : '""'));
  const lines = text.replaceAll('\t', '    ').split('\n');
  return blocksOf(lines.filter((it) => /\w/.test(it)).slice(0, 1000));
}

/** The variables that one statement reads into. One that has no name is ''. */
function targetsIn(statement: string): string[] {
  const plain = statement.replace(/\[[^\]]*\]/g, '');
  const streamed = /\b(?:cin *>>|(?:scanf|getline) *\([^,]*,)(.*)/.exec(plain)?.[1];
  const assigned = /([\w.]+(?: *, *[\w.]+)*)\)? *(?::[^=]*)?=(?!=)/.exec(plain.split(READ)[0] ?? '')?.[1];
  return (streamed ?? assigned)?.match(/\w+(?![\w.])/g) ?? [''];
}

class Typist {
  readonly lines: string[] = [];
  readonly #outline: Outline;
  readonly #size: number;
  readonly #isGraph: boolean;
  readonly #numbers = new Map<string, number>();
  readonly #entered = new Set<Stretch>();

  constructor(outline: Outline, size: number) {
    [this.#outline, this.#size] = [outline, size];
    this.#isGraph = /edge|adj|graph|vert/i.test(outline.code) && !/maze/i.test(outline.code);
  }

  /** `turns` counts the turns of the loops that it is inside. */
  follow(lines: Line[], turns: number[]): void {
    for (const { text, block } of lines) {
      const bounds = [...text.matchAll(LOOP)].map((it) => it.slice(1).find(Boolean) ?? '');
      // A loop that reads its own bound counts a judge's tests, and one of those is enough.
      if (bounds.some((it) => READ.test(it))) {
        this.lines.push('1');
        this.follow(block, turns);
      } else if ([text, ...textsIn(block)].some((it) => READ.test(it) || this.#readersIn(it).length > 0))
        this.#repeat(bounds, turns, (inner) => {
          for (const statement of text.split(';')) this.#perform(statement, inner);
          this.follow(block, inner);
        });
    }
  }

  #repeat([bound, ...rest]: string[], turns: number[], body: (turns: number[]) => void): void {
    if (bound === undefined) {
      body(turns);
      return;
    }
    const word = /\w+(?![\w.])/.exec(bound)?.[0] ?? '';
    const count = this.#numbers.get(word) ?? (Number(word) || this.#size);
    for (let turn = 0; turn < Math.min(count, MOST_READS) && this.lines.length < MOST_READS; turn++)
      this.#repeat(rest, count > 1 ? [...turns, turn] : turns, body);
  }

  #readersIn(text: string): Stretch[] {
    const called: string[] = text.match(/[\w$]+(?= *\()/g) ?? [];
    return this.#outline.routines.filter(
      (it) =>
        called.includes(/^(__init__|constructor)$/.test(it.name) ? (it.owner?.name ?? '') : it.name) &&
        !this.#entered.has(it) &&
        withHelpers(it, this.#outline).some(({ body }) => READ.test(body)),
    );
  }

  #perform(statement: string, turns: number[]): void {
    // Java reads the rest of a line only to be rid of it.
    if (READ.test(statement) && !/^\s*\w+\.nextLine\(\)\s*$/.test(statement))
      this.lines.push(this.#answer(statement, turns));
    for (const reader of this.#readersIn(statement).slice(0, 1)) {
      this.#entered.add(reader);
      this.follow(linesIn(this.#outline, reader), turns);
      this.#entered.delete(reader);
    }
  }

  #answer(statement: string, turns: number[]): string {
    const names = targetsIn(statement);
    const [name = ''] = names;
    const { code } = this.#outline;
    const has = (pattern: string, it = name): boolean =>
      it !== '' && RegExp(pattern.replaceAll('@', `\\b${it}\\b`)).test(code);
    const split =
      /\.split\((.*)/.exec(statement) ?? (name ? RegExp(`\\b${name}\\.split\\((.*)`).exec(code) : null);
    const between = /^["'],/.test(split?.[1] ?? '') ? ',' : ' ';
    const isStreamed = /\b(cin|scanf)\b/.test(statement);
    const isNumber = (it: string): boolean =>
      isStreamed
        ? !has('\\b(string|char)[\\s&*]+(\\w+(\\[\\w*\\])?\\s*,\\s*)*@', it)
        : AS_NUMBER.test(statement) || has('\\b(int|Number|parseInt)\\( *@|\\bint\\b.*@\\.split', it);
    if (split && names.length === 1) {
      const items = Array.from({ length: this.#size }, (_, at) => [...turns, at]);
      const isWords = !isNumber(name) && /word|dict|str/i.test(name);
      return items.map((at) => (isWords ? wordAt(at) : this.#number('', at, 0))).join(between);
    }
    const text = (it: string): string =>
      turns.length > 0 ? wordAt(turns) : /digit|num/i.test(it) || /keypad|phone/i.test(code) ? '23' : 'abc';
    return names
      .map((it, at) => (isNumber(it) || split ? this.#number(it, turns, at) : text(it)))
      .join(between);
  }

  /** `place` is its place on its line. */
  #number(name: string, turns: number[], place: number): number {
    const [last, row] = turns.toReversed();
    if (last !== undefined && row !== undefined)
      return Number((this.#isGraph ? GRAPH : MAZE)[row % 4]?.[last % 4]);
    // Vertices may count from 0 or from 1, and 1 to 3 are there either way.
    if (last !== undefined)
      return this.#isGraph ? ((last + (place || Number(/^[vby]$/.test(name)))) % 3) + 1 : last + 1;
    const choices: [RegExp, number][] = [
      [/^(t|tc|tt|q|\w*(test|case)\w*|choice|ch|option|[xy]|\w*(start|src|source)\w*|s[xyrc])$/i, 1],
      [/target|sum|total|amount|capacity|^[dw]$/i, 5],
      [this.#isGraph ? /^[km]$|colou?r/i : /^[kr]$/, this.#isGraph ? 3 : 2],
    ];
    const number = choices.find(([pattern]) => pattern.test(name))?.[1] ?? this.#size;
    this.#numbers.set(name, number);
    return number;
  }
}

const textsIn = (lines: Line[]): string[] => lines.flatMap(({ text, block }) => [text, ...textsIn(block)]);
const wordAt = (turns: number[]): string => ['a', 'b', 'c', 'ab'][(turns.at(-1) ?? 0) % 4] as string;

export interface Typing {
  text: string;
  /** A script that asks for one number must be ready for a small one. Anything else may be misread. */
  isDoubtful: boolean;
}

/** The likeliest is first. `size` is what a board or a list should have. */
export function typingsFor(outline: Outline, size: number): Typing[] {
  const [main] = isCompiled(outline.language) ? outline.statements : [];
  const typist = new Typist(outline, size);
  typist.follow(linesIn(outline, main ?? { from: 0, to: outline.code.length }), []);
  const text = typist.lines.join('\n');
  if (text) return [{ text, isDoubtful: !/^\d$/.test(text) }];
  // It takes all its input at once, or reads in some way that cannot be followed.
  return [`${size}`, ...JUDGES_LAYOUTS].map((it) => ({ text: it, isDoubtful: true }));
}
