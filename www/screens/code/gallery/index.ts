// The examples: working programs, and classic mistakes. Each mistake is a few edits to a working program,
// so that it differs from that in nothing else.

import type { Language } from '../program/language.js';
import { type Edits, SUDOKU_MISTAKES } from './sudoku.js';

const PROGRAMS = import.meta.glob<string>('./programs/*', { query: '?raw', import: 'default', eager: true });

export interface Example {
  /** The working program's name, under which its mistakes are listed too. */
  group: string;
  file: string;
  edits?: Edits;
}

const inBoth = (from: string | RegExp, to: string): Edits => ({
  Python: [[from, to]],
  JavaScript: [[from, to]],
});

const PAIRS: [name: string, file: string, mistake: string, edits: Edits][] = [
  ['Subsets', 'subsets', 'storing the list itself', inBoth(/path\[:\]|\[\.\.\.path\]/, 'path')],
  ['Permutations', 'permutations', 'undoing only half', inBoth(/ +used\[i\] = (False|false;)\n/, '')],
  ['Combination sum', 'combination-sum', 'starting over', inBoth('pay(i,', 'pay(0,')],
  ['Parentheses', 'parentheses', 'closing too soon', inBoth('closed < opened', 'closed < n')],
  [
    'Palindromes',
    'palindromes',
    'stopping one short',
    { Python: [['len(text) + 1', 'len(text)']], JavaScript: [['end <=', 'end <']] },
  ],
  ['Word search', 'word-search', 'leaving its marks', inBoth(/ +grid\[row\]\[col\] = letter;?\n/, '')],
  ['Queens', 'queens', 'missing a diagonal', inBoth(/(Math\.)?abs\(c - col\)/, 'c - col')],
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

/** The program of an example. Any other name gets the working Sudoku solver. JavaScript serves as TypeScript. */
export function sourceOf(name: string, language: Language): string {
  const { file = 'sudoku', edits } = EXAMPLES[name] ?? {};
  const isPython = language === 'Python';
  return (edits?.[isPython ? 'Python' : 'JavaScript'] ?? []).reduce(
    (source, [from, to]) => {
      const edited = source.replace(from, to);
      // Otherwise a learner would be sent looking for a mistake that is not there.
      if (edited === source) throw new Error(`"${name}" in ${language}: the edit of ${from} changes nothing`);
      return edited;
    },
    PROGRAMS[`./programs/${file}.${isPython ? 'py' : 'js'}`] ?? '',
  );
}
