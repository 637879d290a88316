// Stepping and seeking, measured against each other in one run. It runs in Node and in Chromium.

/** @typedef {typeof import('../www/api/index.js')} Turnback */

export const ANTI_BRUTE_FORCE =
  '..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9';
const INKALA = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';

/**
 * The peer: a recursive generator, as visualisers usually write it.
 * @param {number[][]} rows
 * @returns {Generator<{ type: string, row: number, col: number, value: number, depth: number }, boolean>}
 */
function* recursiveSteps(rows, depth = 1) {
  for (let row = 0; row < 9; row++) {
    const cells = /** @type {number[]} */ (rows[row]);
    for (let col = 0; col < 9; col++) {
      if (cells[col] !== 0) continue;
      for (let value = 1; value <= 9; value++) {
        if (!fits(rows, row, col, value)) continue;
        cells[col] = value;
        yield { type: 'place', row, col, value, depth };
        if (yield* recursiveSteps(rows, depth + 1)) return true;
        cells[col] = 0;
        yield { type: 'undo', row, col, value, depth };
      }
      return false;
    }
  }
  return true;
}

/** @type {(rows: number[][], row: number, col: number, value: number) => boolean} */
function fits(rows, row, col, value) {
  const top = row - (row % 3);
  const left = col - (col % 3);
  for (let i = 0; i < 9; i++) {
    if (rows[row]?.[i] === value || rows[i]?.[col] === value) return false;
    if (rows[top + ((i / 3) | 0)]?.[left + (i % 3)] === value) return false;
  }
  return true;
}

/** @param {string} line */
function toRows(line) {
  const values = [...line].map((symbol) => Number(symbol) || 0);
  return Array.from({ length: 9 }, (_, row) => values.slice(row * 9, row * 9 + 9));
}

/**
 * Place and undo events a second: the best of several interleaved rounds on the same puzzle.
 * @param {Turnback} turnback
 */
export function stepping({ steps, timeline }) {
  const puzzles = [
    { name: 'inkala-2012', line: INKALA, most: Infinity, rounds: 15 },
    { name: 'anti-brute-force', line: ANTI_BRUTE_FORCE, most: 2_000_000, rounds: 5 },
  ];
  return puzzles.map(({ name, line, most, rounds }) => {
    // The two loops are written twice, so that each sees one kind of iterator, as a user's would.
    const contenders = {
      generator() {
        let [events, sum] = [0, 0];
        for (const step of recursiveSteps(toRows(line))) {
          sum += step.row + step.col + step.value + step.depth;
          if (++events === most) break;
        }
        return { events, sum };
      },
      iterator() {
        let [events, sum] = [0, 0];
        for (const step of steps(line)) {
          sum += step.row + step.col + step.value + step.depth;
          if (++events === most) break;
        }
        return { events, sum };
      },
      skipping() {
        const fresh = timeline(line);
        // A search takes 5.5 detailed steps for each event.
        const { placements, undos } = fresh.seek(Math.min(most * 5.5, Number.MAX_SAFE_INTEGER));
        fresh.free();
        return { events: placements + undos };
      },
    };
    if (contenders.generator().sum !== contenders.iterator().sum)
      throw new Error(`The traces of ${name} differ`);

    const rates = { generator: 0, iterator: 0, skipping: 0 };
    for (let round = 0; round < rounds; round++) {
      for (const contender of /** @type {const} */ (['generator', 'iterator', 'skipping'])) {
        const start = performance.now();
        const { events } = contenders[contender]();
        rates[contender] = Math.max(rates[contender], (events * 1000) / (performance.now() - start));
      }
    }
    return { name, ...rates };
  });
}
