// The 9x9 puzzles to measure on: read from a folder, or generated.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {typeof import('../www/api/index.js')} Turnback */

let state = 2026;

/** @param {number} count */
function shuffled(count) {
  const order = [...Array(count).keys()];
  for (let index = count - 1; index > 0; index--) {
    state = (state * 48271) % 2147483647;
    order.push(...order.splice(state % (index + 1), 1));
  }
  return order;
}

/**
 * The same puzzle under a random symmetry and relabelling. A published orientation can flatter a solver.
 * @param {string} line
 */
export function scrambled(line) {
  const lines = () => shuffled(3).flatMap((band) => shuffled(3).map((offset) => 3 * band + offset));
  const [rows, cols, digits, [flip]] = [lines(), lines(), shuffled(9), shuffled(2)];
  const symbols = rows.flatMap((row) => cols.map((col) => line[flip ? col * 9 + row : row * 9 + col]));
  return symbols.map((symbol) => (Number(symbol) ? 1 + (digits[Number(symbol) - 1] ?? 0) : '.')).join('');
}

/**
 * Each file of one-line 9x9s in `folder`, scrambled. With no folder, three generated sets.
 * @param {Turnback} turnback
 * @param {string | undefined} folder
 * @returns {[string, string[]][]}
 */
export function puzzleSets(turnback, folder) {
  if (!folder) {
    const many = (/** @type {() => string} */ make) => Array.from({ length: 1000 }, make);
    return [
      ['34 givens', many(() => generated(turnback, 34))],
      ['minimal', many(() => generated(turnback, 0))],
      [
        'inkala-2012',
        many(() =>
          scrambled('8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..'),
        ),
      ],
    ];
  }
  return readdirSync(folder).flatMap((file) => {
    const lines = readFileSync(join(folder, file), 'utf8').match(/^[.\d]{81}(?![.\w])/gm);
    return lines ? [[file.replace(/\.\w+$/, ''), lines.map(scrambled)]] : [];
  });
}

/**
 * Blanks cells of a random solution while it stays unique, down to `givens`.
 * @type {(turnback: Turnback, givens: number) => string}
 */
function generated({ solve, countSolutions }, givens) {
  // The three boxes on a diagonal share no unit, so they can be filled freely.
  const cells = Array(81).fill('.');
  for (const corner of [0, 30, 60]) {
    for (const [place, digit] of shuffled(9).entries())
      cells[corner + 9 * Math.floor(place / 3) + (place % 3)] = digit + 1;
  }
  let [line, left] = [solve(cells.join('')) ?? '', 81];
  for (const cell of shuffled(81)) {
    const fewer = `${line.slice(0, cell)}.${line.slice(cell + 1)}`;
    if (left > givens && countSolutions(fewer) === 1) [line, left] = [fewer, left - 1];
  }
  return line;
}
