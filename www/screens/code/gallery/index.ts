// The examples: working programs, and classic mistakes. Each mistake is a few edits to a working program,
// so that it differs from that in nothing else.

import { ENDINGS, type Language } from '../program/language.js';
import { type Edits, SUDOKU_MISTAKES, withBraces } from './sudoku.js';

const PROGRAMS = import.meta.glob<string>('./programs/*', { query: '?raw', import: 'default', eager: true });

export interface Example {
  /** The working program's name, under which its mistakes are listed too. */
  group: string;
  file: string;
  edits?: Edits;
}

const inAll = (from: string | RegExp, to: string): Edits => ({
  Python: [[from, to]],
  ...withBraces([from, to]),
});

const PAIRS: [name: string, file: string, mistake: string, edits: Edits][] = [
  [
    'Subsets',
    'subsets',
    'storing the list itself',
    {
      Python: [['path[:]', 'path']],
      JavaScript: [['[...path]', 'path']],
      Java: [['new ArrayList<>(path)', 'path']],
    },
  ],
  ['Permutations', 'permutations', 'undoing only half', inAll(/ +used\[i\] = (False|false;)\n/, '')],
  ['Combination sum', 'combination-sum', 'starting over', inAll('pay(i,', 'pay(0,')],
  ['Parentheses', 'parentheses', 'closing too soon', inAll('closed < opened', 'closed < n')],
  [
    'Palindromes',
    'palindromes',
    'stopping one short',
    { Python: [['len(text) + 1', 'len(text)']], ...withBraces(['end <=', 'end <']) },
  ],
  ['Word search', 'word-search', 'leaving its marks', inAll(/ +grid\[row\]\[col\] = letter;?\n/, '')],
  ['Queens', 'queens', 'missing a diagonal', inAll(/(Math\.)?abs\(c - col\)/, 'c - col')],
];

export const EXAMPLES: Record<string, Example> = Object.fromEntries([
  ...Object.entries(SUDOKU_MISTAKES).map(([name, edits]) => [
    name,
    { group: 'Sudoku', file: 'sudoku', edits },
  ]),
  ...PAIRS.flatMap(([group, file, mistake, edits]) => [
    [group, { group, file }],
    [`${group}: ${mistake}`, { group, file, edits }],
  ]),
]);

const writtenIn = (language: Language) => (language === 'TypeScript' ? 'JavaScript' : language);

export function existsIn(name: string, language: Language): boolean {
  const edits = EXAMPLES[name]?.edits;
  return !edits || writtenIn(language) in edits;
}

/** The program of an example. Any other name gets the working Sudoku solver. JavaScript serves as TypeScript. */
export function sourceOf(name: string, language: Language): string {
  const { file = 'sudoku', edits } = EXAMPLES[name] ?? {};
  return (edits?.[writtenIn(language)] ?? []).reduce(
    (source, [from, to]) => {
      const edited = source.replace(from, to);
      // Otherwise a learner would be sent looking for a mistake that is not there.
      if (edited === source) throw new Error(`"${name}" in ${language}: the edit of ${from} changes nothing`);
      return edited;
    },
    PROGRAMS[`./programs/${file}.${ENDINGS[writtenIn(language)]}`] ?? '',
  );
}
