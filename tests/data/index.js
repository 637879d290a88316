import { readFileSync } from 'node:fs';

/** The rows of a table in this folder, as objects. */
export function table(name) {
  const text = readFileSync(new URL(name, import.meta.url), 'utf8');
  const [header, ...rows] = text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((key, index) => [key, row[index]])));
}

export const PUZZLES = Object.fromEntries(
  ['traces.tsv', 'pinned.tsv', 'tricky.tsv'].flatMap(table).map(({ name, puzzle }) => [name, puzzle]),
);
export const CLASSIC = PUZZLES.classic;
export const SOLUTION = table('traces.tsv').find(({ name }) => name === 'classic').first_solution;

/** The classic with its first row filled in. It still turns back, in far fewer steps. */
export const SHORT = SOLUTION.slice(0, 9) + CLASSIC.slice(9);

export function toRows(line, cell = (symbol) => Number(symbol) || 0) {
  const side = Math.sqrt(line.length);
  return Array.from({ length: side }, (_, row) => [...line.slice(row * side, (row + 1) * side)].map(cell));
}

/** A seeded source of whole numbers below `bound`. */
export function random(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** The stepping search stalls on these in a 12x12 grid. */
export const TWENTY_WORDS =
  'elephant giraffe kangaroo penguin dolphin cheetah gorilla leopard ostrich panther rabbit monkey turtle walrus badger falcon lizard beaver jaguar weasel'.split(
    ' ',
  );
