// The rules of the hard instances, written out afresh. Solutions are checked against them, and CP-SAT is given them.
// Only the plain forms that the instances are written in are read.

/**
 * Either a path must visit every vertex, or each slot takes a value from `least` to `most`.
 * @typedef {{ vertices: number, edges: number[][], start?: number | undefined }} PathRules
 * @typedef {object} SlotRules
 * @property {number} slots
 * @property {number} least
 * @property {number} most
 * @property {{ slots: number[], sum?: number }[]} groups The values of a group differ.
 * @property {number} [capacity] How many slots may have one value.
 */

/**
 * @param {import('../../www/api/index.js').Problem} problem
 * @param {string[]} exams a timetable's, in the order of its solution
 * @returns {PathRules | SlotRules}
 */
export function rulesOf(problem, exams) {
  if (problem.problem === 'knight') return { ...knightsMoves(problem.size), start: problem.start };
  if (problem.problem === 'kakuro') return kakuroRules(problem.text);
  if (problem.problem === 'timetable') {
    const setting = (/** @type {string} */ key) => problem.text.match(`${key}: (\\d+)`)?.[1];
    const groups = [...problem.text.matchAll(/^P\d+: (.*)/gm)].map(([, list = '']) => ({
      slots: list.split(', ').map((exam) => exams.indexOf(exam)),
    }));
    const [most, rooms] = [Number(setting('slots')) - 1, setting('rooms')];
    return { slots: exams.length, least: 0, most, groups, ...(rooms && { capacity: Number(rooms) }) };
  }
  if (!('edges' in problem)) throw new Error(`There are no rules for this ${problem.problem}`);
  const [{ vertices }, edges] = [problem, problem.edges.map((ends) => [...ends])];
  if (problem.problem === 'hamiltonian') return { vertices, edges, start: problem.start };
  return { slots: vertices, least: 0, most: problem.colours - 1, groups: edges.map((slots) => ({ slots })) };
}

/** @param {number} size */
function knightsMoves(size) {
  const squares = [...Array(size * size).keys()];
  /** @type {(one: number, other: number) => boolean} */
  const isMove = (one, other) =>
    Math.abs(((one % size) - (other % size)) * (Math.floor(one / size) - Math.floor(other / size))) === 2;
  const edges = squares.flatMap((one) =>
    squares.filter((other) => other < one && isMove(one, other)).map((other) => [one, other]),
  );
  return { vertices: squares.length, edges };
}

/** @type {(text: string) => SlotRules} */
function kakuroRules(text) {
  const words = text.trim().split(/\s+/);
  const width = text.split('\n')[0]?.trim().split(/\s+/).length ?? 0;
  const whites = words.flatMap((word, square) => (word === '.' ? [square] : []));
  /** @type {(square: number, stride: number) => number[]} */
  const run = (square, stride) =>
    words[square + stride] === '.' ? [whites.indexOf(square + stride), ...run(square + stride, stride)] : [];
  const groups = words.flatMap((word, square) =>
    word
      .split('\\')
      .flatMap((clue, side) =>
        Number(clue) ? { slots: run(square, side ? 1 : width), sum: Number(clue) } : [],
      ),
  );
  return { slots: whites.length, least: 1, most: 9, groups };
}

/** @type {(solution: number[], rules: PathRules | SlotRules) => boolean} */
export function keeps(solution, rules) {
  const differ = (/** @type {number[]} */ values) => new Set(values).size === values.length;
  if ('edges' in rules) {
    const joined = new Set(rules.edges.flatMap((ends) => [`${ends}`, `${ends.toReversed()}`]));
    return (
      solution.length === rules.vertices &&
      differ(solution) &&
      solution[0] === (rules.start ?? solution[0]) &&
      solution.slice(1).every((vertex, index) => joined.has(`${solution[index]},${vertex}`))
    );
  }
  const { slots, least, most, groups, capacity = slots } = rules;
  return (
    solution.length === slots &&
    solution.every((value) => value >= least && value <= most) &&
    solution.every((value) => solution.filter((other) => other === value).length <= capacity) &&
    groups.every((group) => {
      const values = group.slots.map((slot) => solution[slot] ?? Number.NaN);
      const total = values.reduce((sum, value) => sum + value);
      return differ(values) && total === (group.sum ?? total);
    })
  );
}
