// The share of large puzzles that `check` decides within its budget.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Every file in `folder` whose name starts with 16x16 or 25x25. With no folder, made-up sets.
 * @param {typeof import('../www/api/index.js')} turnback
 * @param {string | undefined} folder
 * @returns {[string, string[]][]}
 */
export function largeSets({ parse, solve }, folder) {
  return folder
    ? readdirSync(folder)
        .filter((file) => /^(16x16|25x25)/.test(file))
        .map((file) => [file, parse(readFileSync(join(folder, file), 'utf8').replace(/^#.*/gm, ''))])
    : [16, 25].map((side) => [
        `${side}x${side}, 45% given`,
        blanked(solve('.'.repeat(side * side)) ?? '', 0.45),
      ]);
}

/**
 * @param {typeof import('../www/api/index.js')} turnback
 * @param {[string, string[]][]} sets
 */
export function largePuzzles({ check }, sets) {
  return sets.map(([name, puzzles]) => {
    const start = performance.now();
    const decided = puzzles.filter((puzzle) => check(puzzle).verdict !== 'undecided').length;
    return { name, count: puzzles.length, decided, mean: (performance.now() - start) / puzzles.length };
  });
}

/** @type {(solution: string, share: number) => string[]} */
function blanked(solution, share) {
  return Array.from({ length: 20 }, () =>
    solution.replace(/./g, (symbol) => (Math.random() < share ? symbol : '.')),
  );
}
