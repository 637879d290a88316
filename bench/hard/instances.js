// Seeded instances of the kinds on which plain backtracking stalls.

/** @typedef {import('../../www/api/index.js').Problem} Problem */
/** @typedef {(bound: number) => number} Random A whole number below the bound. */

const upTo = (/** @type {number} */ count) => [...Array(count).keys()];

/** @type {(count: number, random: Random) => number[]} */
function shuffled(count, random) {
  const left = upTo(count);
  return upTo(count).flatMap(() => left.splice(random(left.length), 1));
}

/** @type {(vertices: number[]) => number[][]} */
const allPairs = (vertices) =>
  vertices.flatMap((one, index) => vertices.slice(0, index).map((other) => [one, other]));

/** @type {(pairs: number[][], count: number, random: Random) => number[][]} */
const someOf = (pairs, count, random) => pairs.filter(() => random(pairs.length) < count);

/**
 * Fills a grid at random, and blacks out each square where a run would get too long. The clues are the sums.
 * @type {(side: number, random: Random) => Problem}
 */
export function kakuro(side, random) {
  const digits = upTo(side * side).map(() => 0);
  /** @type {(square: number, stride: number) => number[]} */
  const run = (square, stride) => {
    const digit = digits[square + stride];
    return digit ? [digit, ...run(square + stride, stride)] : [];
  };
  for (const square of upTo(side * side).filter((square) => square > side && square % side > 0)) {
    const before = [run(square, -1), run(square, -side)];
    const digit = shuffled(9, random).find((index) => !before.flat().includes(index + 1)) ?? -1;
    const odds = before.some(({ length }) => length === 1) ? 20 : 4;
    if (before.every(({ length }) => length < 8) && random(odds) > 0) digits[square] = digit + 1;
  }
  const isAlone = (/** @type {number} */ square) =>
    [1, side].some((stride) => digits[square] && !digits[square - stride] && !digits[square + stride]);
  while (upTo(side * side).some(isAlone)) digits[upTo(side * side).findIndex(isAlone)] = 0;

  const words = digits.map((digit, square) => {
    const clues = [side, 1].map((stride) => run(square, stride).reduce((sum, next) => sum + next, 0) || '');
    return digit ? '.' : clues.join('\\').replace(/^\\$/, '#');
  });
  const rows = upTo(side).map((row) => words.slice(row * side, (row + 1) * side).join(' '));
  return { problem: 'kakuro', text: rows.join('\n') };
}

/** @type {Record<string, (random: Random) => Problem>} */
export const KINDS = {
  kakuro: (random) => kakuro(14, random),
  'too few rooms'(random) {
    const [slots, rooms] = [4 + random(8), 2 + random(3)];
    const exams = upTo(slots * rooms + 1).map((exam) => `E${exam}`);
    return { problem: 'timetable', text: `slots: ${slots}\nrooms: ${rooms}\nexams: ${exams.join(', ')}` };
  },
  'thirty exams'(random) {
    const students = upTo(100).map(
      (student) => `P${student}: E${shuffled(30, random).slice(0, 3).join(', E')}`,
    );
    return { problem: 'timetable', text: `slots: 7\n${students.join('\n')}` };
  },
  'knight on the wrong colour'(random) {
    const size = 7 + 2 * random(5);
    return { problem: 'knight', size, start: 1 + 2 * random((size * size - 1) / 2) };
  },
  'knight on 16x16': (random) => ({ problem: 'knight', size: 16, start: random(256) }),
  'lone vertex'(random) {
    const side = 6 + random(5);
    const order = shuffled(side * side + 1, random);
    const edges = allPairs(upTo(side * side))
      .filter(([one = 0, other = 0]) => one - other === side || (one - other === 1 && one % side > 0))
      .map((ends) => ends.map((end) => order[end] ?? 0));
    return { problem: 'hamiltonian', vertices: order.length, edges };
  },
  'hidden clique'(random) {
    const clique = allPairs(shuffled(80, random).slice(0, 11));
    const edges = [...clique, ...someOf(allPairs(upTo(80)), 230, random)];
    return { problem: 'colouring', vertices: 80, colours: 10, edges };
  },
  'complete graph'(random) {
    const vertices = 12 + random(20);
    return { problem: 'colouring', vertices, colours: vertices - 1, edges: allPairs(upTo(vertices)) };
  },
  'planted colouring'(random) {
    const colours = upTo(150).map(() => random(4));
    const allowed = allPairs(upTo(150)).filter(([one = 0, other = 0]) => colours[one] !== colours[other]);
    return { problem: 'colouring', vertices: 150, colours: 4, edges: someOf(allowed, 600, random) };
  },
};

/**
 * @param {number} count of each kind
 * @returns {{ name: string, problem: Problem }[]}
 */
export function instances(count, seed = 2026) {
  let state = seed;
  /** @type {Random} */
  const random = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  return Object.entries(KINDS).flatMap(([name, make]) =>
    upTo(count).map(() => ({ name, problem: make(random) })),
  );
}
