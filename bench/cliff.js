// Looks for a cliff: the slowest verdict on grids that break other solvers, in many orientations.

import { readFileSync } from 'node:fs';
import { timed } from './seeking.js';
import { scrambled } from './sets.js';

/**
 * Times are in milliseconds. Each is the best of three, since a single call is easily disturbed.
 * @param {typeof import('../www/api/index.js')} turnback
 * @param {string[]} hard the set whose mean is the yardstick
 */
export function cliffs({ check, countSolutions }, hard) {
  const mean = bestOfThree(() => hard.map((line) => countSolutions(line))) / hard.length;
  const table = readFileSync(new URL('../tests/data/tricky.tsv', import.meta.url), 'utf8');
  const grids = table
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => {
      const [name = '', puzzle = '', verdict] = row.split('\t');
      const times = Array.from({ length: 200 }, () => scrambled(puzzle)).map((line) =>
        bestOfThree(() => {
          if (check(line).verdict !== verdict) throw new Error(`${line} did not get the verdict ${verdict}`);
        }),
      );
      return { name, slowest: Math.max(...times) };
    });
  return { mean, grids };
}

/** @param {() => unknown} work */
function bestOfThree(work) {
  return Math.min(timed(work), timed(work), timed(work));
}
