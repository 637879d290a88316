// Counts are checked against trying every assignment, which shares nothing with the engine.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countSolutions, init, solve, steps, timeline } from 'turnback';
import { random } from '../data/index.js';

await init();

const upTo = (count) => [...Array(count).keys()];
const all = (problem) => countSolutions(problem, Infinity);
const distinct = (list) => new Set(list).size === list.length;
const petersen = {
  vertices: 10,
  edges: upTo(5).flatMap((i) => [
    [i, (i + 1) % 5],
    [i, i + 5],
    [i + 5, ((i + 2) % 5) + 5],
  ]),
};

function* assignments([first, ...rest]) {
  if (!first) return yield [];
  for (const tail of assignments(rest)) for (const value of first) yield [value, ...tail];
}

function graph(next, most) {
  const vertices = 1 + next(most);
  const edges = upTo(next(3 * vertices))
    .map(() => [next(vertices), next(vertices)])
    .filter(([one, other]) => one !== other);
  return { vertices, edges };
}

const word = (next, length, letters) =>
  upTo(length)
    .map(() => letters[next(letters.length)])
    .join('');

/** Each makes a small instance: [the problem, every slot's possible values, what a solution is, its strategies]. */
const MAKERS = {
  colouring(next) {
    const [{ vertices, edges }, colours] = [graph(next, 7), 1 + next(3)];
    return [
      { vertices, edges, colours },
      Array(vertices).fill(upTo(colours)),
      (colour) => edges.every(([a, b]) => colour[a] !== colour[b]),
      ['fewest-candidates'],
    ];
  },
  hamiltonian(next) {
    const { vertices, edges } = graph(next, 5);
    const start = next(2) ? next(vertices) : undefined;
    const joined = (a, b) => edges.some((edge) => edge.includes(a) && edge.includes(b));
    const isPath = (path) =>
      distinct(path) &&
      path.every((vertex, i) => (i ? joined(vertex, path[i - 1]) : vertex === (start ?? vertex)));
    return [{ vertices, edges, start }, Array(vertices).fill(upTo(vertices)), isPath, ['warnsdorff']];
  },
  timetable(next) {
    const [exams, slots, rooms] = [2 + next(4), 1 + next(4), 1 + next(3)];
    const students = upTo(next(4)).map(() => [...new Set([next(exams), next(exams), next(exams)])]);
    const [exam, barred] = [next(exams), next(slots)];
    const text = [
      `${exam} not in: ${barred + 1}`,
      ...students.map((sits, name) => `S${name}: ${sits}`),
      `exams: ${upTo(exams)}`,
      `Slots: ${slots}`,
      `rooms: ${rooms}`,
    ].join('\r\n');
    const works = (slot) =>
      slot[exam] !== barred &&
      students.every((sits) => distinct(sits.map((one) => slot[one]))) &&
      slot.every((one) => slot.filter((other) => other === one).length <= rooms);
    return [{ text }, Array(exams).fill(upTo(slots)), works, ['fewest-candidates']];
  },
  'word-square'(next) {
    const size = 1 + next(3);
    const words = upTo(1 + next(12)).map(() => word(next, size, 'abé'));
    return [
      { size, words },
      Array(size).fill([...new Set(words)]),
      (rows) => rows.every((row, i) => row === rows.map((other) => other[i]).join('')),
    ];
  },
  'word-search'(next) {
    const [size, directions] = [
      [2, 2],
      [2, 4],
      [2, 8],
      [3, 2],
      [3, 4],
    ][next(5)];
    const words = upTo(1 + next(3)).map(() => word(next, 2 + next(size - 1), 'abcd'));
    const ways = [
      'east',
      'south',
      'south-east',
      'north-east',
      'west',
      'north',
      'north-west',
      'south-west',
    ].slice(0, directions);
    const lettersOf = (text, { row, col, direction: way }) =>
      [...text].map((letter, i) => [
        row + i * (/south/.test(way) - /north/.test(way)),
        col + i * (/east/.test(way) - /west/.test(way)),
        letter,
      ]);
    const anywhere = [...assignments([upTo(size), upTo(size), ways])].map(([row, col, direction]) => ({
      row,
      col,
      direction,
    }));
    const inside = (text) =>
      anywhere.filter((at) =>
        lettersOf(text, at).every(([row, col]) => row in upTo(size) && col in upTo(size)),
      );
    function agrees(positions) {
      const letters = positions.flatMap((at, index) => lettersOf(words[index], at));
      return new Set(letters.map(String)).size === new Set(letters.map(([row, col]) => `${row} ${col}`)).size;
    }
    return [{ size, words, directions, seed: next(1000) }, words.map(inside), agrees];
  },
  kakuro(next) {
    const [top, bottom, left] = upTo(3).map(() => 5 + next(11));
    const right = Math.max(3, Math.min(17, top + bottom - left));
    const adds = ([a, b, c, d]) =>
      [
        [a, b, top],
        [c, d, bottom],
        [a, c, left],
        [b, d, right],
      ].every(([x, y, sum]) => x !== y && x + y === sum);
    return [
      { text: `# ${left}\\ ${right}\\\n\\${top} . .\n\\${bottom} . .` },
      Array(4).fill(upTo(10).slice(1)),
      adds,
    ];
  },
};

for (const [name, make] of Object.entries(MAKERS)) {
  test(`${name}: solutions, counts, steps and seeks match an exhaustive check`, () => {
    const next = random(8);
    const solvable = new Set();
    for (let turn = 0; turn < 60; turn++) {
      const [fields, domains, isSolution, strategies = []] = make(next);
      const problem = { problem: name, ...fields };
      const expected = [...assignments(domains)]
        .filter(isSolution)
        .map((one) => JSON.stringify(one))
        .sort();
      solvable.add(expected.length > 0);
      assert.equal(all(problem), expected.length, JSON.stringify(problem));
      assert.ok(
        expected.length > 0 ? expected.includes(JSON.stringify(solve(problem))) : solve(problem) === null,
      );

      for (const strategy of ['reading-order', ...strategies]) {
        const options = { strategy, solutions: Infinity };
        const [board, found, run] = [domains.map(() => null), [], timeline(problem, options)];
        for (const [index, step] of [...steps(problem, { ...options, detail: true })].entries()) {
          if (step.type === 'place' || step.type === 'undo')
            board[step.slot] = step.type === 'place' ? step.value : null;
          if (step.type === 'solved') found.push(JSON.stringify(board));
          if (step.blocker) assert.deepEqual(board[step.blocker.slot], step.blocker.value);
          if (index < 40) assert.deepEqual(run.seek(index + 1).board, board);
        }
        run.free();
        assert.deepEqual(found.sort(), expected);
      }
    }
    assert.equal(solvable.size, 2, 'some instances have a solution, and some have none');
  });
}

test('the well-known counts', () => {
  assert.deepEqual(
    [2, 3].map((colours) => all({ problem: 'colouring', ...petersen, colours })),
    [0, 120],
  );
  assert.equal(all({ problem: 'hamiltonian', ...petersen }), 240);
  assert.equal(
    all({ problem: 'colouring', colours: 3, text: 'SA: WA NT Q NSW V\nWA-NT\nNT,Q\nQ -- NSW\nNSW V\nT' }),
    18,
  );
  assert.equal(all({ problem: 'knight', size: 5, start: 0 }), 304);
  assert.equal(all({ problem: 'knight', size: 4 }), 0);
  assert.equal(
    timeline({ problem: 'knight', size: 8, start: 0 }, { strategy: 'warnsdorff' }).seek(1000).undos,
    0,
  );
});

test('a graph reads the same however it is written', () => {
  const pairs = petersen.edges.map(([a, b]) => [a + 1, b + 1]);
  const lines = (form) => pairs.map(form).join('\n');
  const trace = (graph) => [...steps({ problem: 'colouring', colours: 3, ...graph }, { solutions: 5 })];
  for (const text of [
    `c Petersen\r\np edge 10 99\r\n${lines(([a, b]) => `e ${a} ${b}\r\ne ${b} ${a}`)}`,
    `\ufeffsource,target\n${lines(([a, b]) => `"${a}","${b}"`)}\n\n`,
    `# edges\n${lines(([a, b]) => `${b}\t${a}`)}`,
    lines(([a, b]) => `${a} -> ${b};`),
    `edges = [${pairs.map(([a, b]) => `(${a}, ${b})`).join(', ')}]`,
    JSON.stringify(pairs),
    JSON.stringify(pairs, null, 2),
  ]) {
    assert.deepEqual(trace({ text }), trace(petersen), text);
  }
  assert.equal(solve({ problem: 'colouring', colours: 2, text: 'p edge 5 1\ne 1 2' }).length, 5);
});

test('words keep their case, and a Kakuro’s rejections give the run', () => {
  assert.deepEqual(solve({ problem: 'word-square', size: 4, words: ['lady', 'BALL', 'Area', 'lead'] }), [
    'BALL',
    'Area',
    'lead',
    'lady',
  ]);
  const [first] = steps({ problem: 'kakuro', text: '# 17\\ 16\\\n\\17 . .\n\\16 . .' }, { detail: true });
  assert.deepEqual(
    [first.reason, first.run],
    ['sum-too-small', { sum: 17, slots: [0, 1], direction: 'across' }],
  );
});

test('a bad instance is refused, with its cause and its place', () => {
  const colouring = { problem: 'colouring', vertices: 3, edges: [[0, 1]], colours: 2 };
  const kakuro = (text) => ({ problem: 'kakuro', text });
  const timetable = (text) => ({ problem: 'timetable', text });
  for (const [problem, message] of [
    [
      {
        ...colouring,
        edges: [
          [0, 1],
          [2, 2],
        ],
      },
      /Edge 2: .*'2'.*self-loop/,
    ],
    [{ ...colouring, edges: [[0, 3]] }, /Edge 1 has an unknown vertex, 3/],
    [{ ...colouring, edges: [[0, -1]] }, /Edge 1: .*not -1/],
    [{ ...colouring, edges: [[0, 2 ** 32 + 1]] }, /Edge 1: .*too big/],
    [{ ...colouring, edges: [[0]] }, /Edge 1: .*two vertices/],
    [{ ...colouring, edges: undefined }, /edges must be an array/],
    [{ ...colouring, edges: Array(1e9) }, /limit is 100000/],
    [{ ...colouring, vertices: 1001 }, /1 to 1000 vertices/],
    [{ ...colouring, colours: 0 }, /1 to 32, not 0/],
    [{ ...colouring, text: 'a b\nb b' }, /Line 2: Vertex 'b'.*self-loop/],
    [{ ...colouring, text: 'p edge 3 1\ne 1 4' }, /Line 2: Unknown vertex '4'/],
    [{ ...colouring, text: 'a b c' }, /Line 1: 'a b c' is not an edge/],
    [{ ...colouring, text: 'a b\n'.repeat(600_000) }, /limit of 2 MB/],
    [{ problem: 'hamiltonian', ...petersen, start: 10 }, /unknown vertex, 10/],
    [{ problem: 'knight', size: 17 }, /1 to 16, not 17/],
    [{ problem: 'word-square', size: 3, words: ['ox', 'tiger'] }, /No word has 3 letters/],
    [{ problem: 'word-square', size: 3, words: ['cat', 7] }, /Word 2: Expected text/],
    [{ problem: 'word-search', size: 4, words: ['tiger'] }, /Word 1: 'tiger'.*longer than the 4x4 grid/],
    [{ problem: 'word-search', size: 4, words: Array(41).fill('at') }, /1 to 40 words, not 41/],
    [kakuro('# 9\\ 9\\\n\\18 . .'), /sum 18 across at r2c1 is impossible.*3 to 17/],
    [kakuro('# 9\\ 8\\\n# . .'), /run across from r2c2 has no clue/],
    [kakuro('# 9\\ 8\\\n\\17 .'), /Row 2 has 2 squares/],
    [kakuro('# 9\\\n\\9 ?'), /Unexpected '\?' at r2c2/],
    [timetable('slots: 2\nexams: Art\nAna: Arts'), /Line 3: Unknown exam 'Arts'/],
    [timetable('slots: 2\nAna: Art\nArt not in: 3'), /Line 3: Unknown slot '3'/],
    [timetable('slots: 999999999\nAna: Art'), /more than 20 slots/],
    [timetable('Ana: Art'), /no slots/],
  ]) {
    assert.throws(() => solve(problem), { name: 'PuzzleError', message });
  }
  assert.throws(() => steps(colouring, { strategy: 'warnsdorff' }), /use reading-order or fewest-candidates/);
});
