// Each folder under exercises/ is whole and true: its fields, its cases, its example and its notation.

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { parse } from 'acorn';
import { simple } from 'acorn-walk';
import { slipsIn } from './slips.js';

const ROOT = new URL('../../exercises/', import.meta.url);
const ENDINGS = { Python: 'py', JavaScript: 'js', Java: 'java', 'C++': 'cpp' };
const FIELDS =
  'name rule functions inputs answer solution repeats spelling neighbours sample cases edges gallery'.split(
    ' ',
  );
const BOXES = { 4: [2, 2], 6: [2, 3], 9: [3, 3] };
const MOST_CALLS = 10_000;

const exercises = {};
for (const folder of readdirSync(ROOT, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
  const at = (file) => new URL(`${folder.name}/${file}`, ROOT);
  const read = (file) => readFileSync(at(file), 'utf8').replaceAll('\r\n', '\n');
  const data = JSON.parse(read('exercise.json'));
  exercises[folder.name] = {
    ...data,
    fields: Object.keys(data),
    entry: data.answer === 'sudoku' ? 'solve' : data.functions[0],
    exampleIn: (language) => read(`example.${ENDINGS[language]}`),
    notation: existsSync(at('notation.js')) ? await import(at('notation.js')) : {},
  };
}

/** The Sudoku example is written for nine rows. */
function resized(source, size) {
  const [height, width] = BOXES[size];
  return source
    .replaceAll('9', size)
    .replace('row / 3) * 3', `row / ${height}) * ${height}`)
    .replace('col / 3) * 3', `col / ${width}) * ${width}`)
    .replace(/i ([/%]) 3/g, `i $1 ${width}`);
}

/** Runs a JavaScript program on an input, and counts the calls of its functions that call themselves. */
function run(exercise, program, input) {
  let source = exercise.answer === 'sudoku' ? resized(program, input[0].length) : program;
  const starts = [];
  simple(parse(source, { ecmaVersion: 'latest' }), {
    FunctionDeclaration({ id, body }) {
      if (new RegExp(`\\b${id.name}\\(`).test(source.slice(body.start, body.end)))
        starts.push(body.start + 1);
    },
  });
  for (const start of starts.sort((one, other) => other - one))
    source = `${source.slice(0, start)}countCall();${source.slice(start)}`;
  let calls = 0;
  const countCall = () => assert.ok(++calls <= MOST_CALLS, 'too many calls');
  const name = exercise.entry.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  const given = structuredClone(input);
  const returned = new Function('countCall', `${source}\nreturn ${name};`)(countCall)(...given);
  return { answer: exercise.answer !== 'sudoku' ? returned : returned ? given[0] : null, calls };
}

/** The solutions of a list, each in one form, and in one order. */
function keysOf({ notation, solution }, solutions, input) {
  const plain = (value) => (solution === 'bag' ? value.toSorted() : value);
  return solutions.map((value) => JSON.stringify((notation.read ?? plain)(value, input))).sort();
}

function passes(exercise, program, { input, answer: wanted }) {
  try {
    const { answer } = run(exercise, program, input);
    const { read, isValid } = exercise.notation;
    if (exercise.answer === 'any')
      return answer === null ? wanted === null : isValid(read(answer, input), input);
    if (exercise.answer === 'truth') return Boolean(answer) === wanted;
    const form = (value) => (exercise.answer === 'all' ? keysOf(exercise, value, input) : value);
    return JSON.stringify(form(answer)) === JSON.stringify(form(wanted));
  } catch {
    return false;
  }
}

function keepsTo({ distinct, least = -Infinity, most = Infinity, pattern = '' }, value) {
  const fits = (atom) =>
    typeof atom === 'number' ? atom >= least && atom <= most : new RegExp(pattern).test(atom);
  return [value].flat(Infinity).every(fits) && (!distinct || new Set(value).size === value.length);
}

const kindOf = (value) => (Array.isArray(value) ? `list of ${kindOf(value[0])}` : typeof value);

test('no two exercises have one name, or one place in the gallery', () => {
  const all = Object.values(exercises);
  const places = all.flatMap(({ gallery }) => gallery?.place ?? []);
  assert.equal(new Set(all.map(({ name }) => name)).size, all.length);
  assert.equal(new Set(places).size, places.length);
});

for (const [id, exercise] of Object.entries(exercises)) {
  const { answer, cases, inputs, notation, sample } = exercise;

  describe(id, () => {
    test('its fields are whole', () => {
      assert.deepEqual(
        exercise.fields.filter((field) => !FIELDS.includes(field)),
        [],
      );
      assert.match(exercise.rule, /^[a-z].*[^.]$/, 'the rule finishes a sentence');
      for (const name of exercise.functions)
        assert.match(name, /^(?!(solve|dfs|search|backtrack)$)[a-z\d_]+$/);
      assert.ok(exercise.exampleIn('Python').includes(`def ${exercise.entry}(`));
      assert.ok(['all', 'any', 'number', 'truth', 'sudoku'].includes(answer));
      if (answer === 'all') assert.ok(notation.read || ['list', 'bag', 'text'].includes(exercise.solution));
      if (answer === 'any') assert.ok(notation.read && notation.isValid);
      for (const other of exercise.neighbours ?? [])
        assert.deepEqual(other !== id && exercises[other]?.sample.map(kindOf), sample.map(kindOf), other);
    });

    test('its inputs are of one kind, and keep to their own limits', () => {
      assert.equal(sample.length, inputs.length);
      for (const input of [sample, ...cases.map((one) => one.input)]) {
        assert.deepEqual(input.map(kindOf), sample.map(kindOf));
        assert.ok(
          inputs.every((limits, at) => keepsTo(limits, input[at])),
          JSON.stringify(input),
        );
      }
    });

    test('its example gives each answer, in the stated number of calls', () => {
      for (const { why, input, answer, calls } of [
        ...cases,
        ...(exercise.edges ?? []).filter((it) => it.promise),
      ]) {
        assert.ok(why);
        assert.deepEqual(run(exercise, exercise.exampleIn('JavaScript'), input), { answer, calls }, why);
      }
    });

    test('no one answer passes more than half of the cases', () => {
      const answers = cases.map((one) => JSON.stringify(one.answer));
      for (const one of answers)
        assert.ok(answers.filter((other) => other === one).length <= cases.length / 2, one);
    });

    test('each usual slip fails a case', () => {
      const slips = slipsIn(exercise.exampleIn('JavaScript'), 'JavaScript', Infinity);
      assert.ok(slips.length > 0);
      assert.ok(cases.every((one) => passes(exercise, exercise.exampleIn('JavaScript'), one)));
      for (const { name, line, source } of slips) {
        parse(source, { ecmaVersion: 'latest' });
        assert.ok(!cases.every((one) => passes(exercise, source, one)), `${name}, in line ${line}`);
      }
    });

    if (answer === 'all' || answer === 'any') {
      test('its solutions are written in the form that they are read into', () => {
        for (const { input, answer: given } of cases) {
          const solutions = answer === 'all' ? given : given === null ? [] : [given];
          for (const solution of solutions) {
            assert.deepEqual(notation.read ? notation.read(solution, input) : solution, solution);
            assert.notEqual(notation.isValid?.(solution, input), false);
          }
          if (!exercise.repeats)
            assert.equal(new Set(keysOf(exercise, solutions, input)).size, solutions.length);
        }
      });
    }

    if (exercise.gallery) {
      test('each edit of its gallery changes the program', () => {
        for (const [mistake, edits] of Object.entries(exercise.gallery.mistakes)) {
          for (const language of Object.keys(ENDINGS)) {
            let source = exercise.exampleIn(language);
            for (const { from, to } of edits.filter(({ only }) => only?.includes(language) ?? true)) {
              assert.match(source, new RegExp(from), `${mistake}, in ${language}`);
              source = source.replace(new RegExp(from), to);
            }
          }
        }
      });
    }
  });
}

const rows = (text) => text.split(' ').map((row) => [...row].map(Number));
const MAZE = [rows('110 010 011')];
const PATH = [rows('010 101 010'), 2];
const SQUARE = [rows('0101 1010 0101 1010')];
const TOUR = exercises.knightsTour.cases.at(-1).answer;
const VISITS = TOUR.flatMap((steps, row) => steps.map((step, col) => [step, row, col])).sort(
  ([one], [other]) => one - other,
);

/** Each has an exercise, an input, a solution, and in JSON other ways to write it, with ` ; ` between them. */
const SPELLINGS = [
  [
    'solveNQueens',
    [4],
    [1, 3, 0, 2],
    `[".Q..", "...Q", "Q...", "..Q."] ; ". Q . .\\n. . . Q\\nQ . . .\\n. . Q ."`,
  ],
  ['solveNQueens', [4], [1, 3, 0, 2], `["XQXX", "XXXQ", "QXXX", "XXQX"] ; ["o#oo", "ooo#", "#ooo", "oo#o"]`],
  [
    'solveNQueens',
    [4],
    [1, 3, 0, 2],
    `[" Q  ", "   Q", "Q   ", "  Q "] ; ["|_|Q|_|_|", "----", "|_|_|_|Q|", "|Q|_|_|_|", "|_|_|Q|_|"]`,
  ],
  [
    'solveNQueens',
    [4],
    [1, 3, 0, 2],
    `[2, 4, 1, 3] ; [0, 2, 4, 1, 3] ; "1302" ; [2413] ; "0-1, 1-3, 2-0, 3-2, ."`,
  ],
  ['solveNQueens', [4], [1, 3, 0, 2], `[[2, 0], [0, 1], [3, 2], [1, 3]] ; [[1, 2], [2, 4], [3, 1], [4, 3]]`],
  [
    'solveNQueens',
    [4],
    [1, 3, 0, 2],
    rows('0100 0001 1000 0010'),
    rows('0100 0002 3000 0040'),
    rows('0100000110000010')[0],
  ],
  ['solveNQueens', [4], [1, 3, 0, 2], rows('0100 0001 1000 0010').map((row) => row.map(Boolean))],
  ['solveNQueens', [5], [0, 2, 4, 1, 3], `["(0,0)", "(1,2)", "(2,4)", "(3,1)", "(4,3)"]`],
  ['solveNQueens', [1], [0], `["Q"] ; "Q" ; [1] ; [[1]] ; [[true]] ; [["X"]] ; [0, 1] ; [[0, 0]] ; [[1, 1]]`],
  ['mazeRoute', MAZE, 'RDDR', `"rddr" ; "HVVH" ; ["R", "D", "D", "R"] ; "right -> down -> down -> right"`],
  [
    'mazeRoute',
    MAZE,
    'RDDR',
    rows('00 01 11 21 22'),
    rows('22 21 11 01 00'),
    rows('11 12 22 32 33'),
    rows('01 11 21 22'),
  ],
  ['mazeRoute', MAZE, 'RDDR', `"(0,0) -> (0,1) -> (1,1) -> (2,1) -> (2,2)" ; ["* * .", ". * .", ". * *"]`],
  ['mazeRoute', MAZE, 'RDDR', MAZE[0], rows('001 101 100'), rows('120 030 045'), rows('110 010 010')],
  [
    'graphColoring',
    PATH,
    [1, 2, 1],
    `["red", "blue", "red"] ; {"A": "g", "B": "r", "C": "g"} ; "1 2 1" ; [0, 1, 2, 1]`,
  ],
  [
    'graphColoring',
    PATH,
    [1, 2, 1],
    `[[0, 1], [1, 2], [2, 1]] ; ["Vertex 0: 1", "Vertex 1: 2", "Vertex 2: 1"] ; [[1, 2, 1]]`,
  ],
  ['graphColoring', PATH, [0, 1, 0], '{"0": 0, "1": 1, "2": 0}'],
  [
    'hamiltonianCycle',
    SQUARE,
    [0, 1, 2, 3],
    `[0, 1, 2, 3, 0] ; [1, 2, 3, 4, 1] ; "0 -> 1 -> 2 -> 3 -> 0" ; "A-B-C-D"`,
  ],
  [
    'knightsTour',
    [5],
    TOUR,
    TOUR.map((row) => row.map((step) => step - 1)),
    TOUR.map((row) => row.join(' ')),
  ],
  [
    'knightsTour',
    [5],
    TOUR,
    VISITS.map(([, row, col]) => [row, col]),
    VISITS.map(([, row, col]) => ({ x: row + 1, y: col + 1 })),
  ],
  ['knightsTour', [1], [[1]], '[[0]] ; [[0, 0]] ; [0]'],
  ['subsetWithSum', [[1, 4, 6], 7], [1, 6], `[6, 1] ; "{1, 6}" ; [1, 0, 1] ; [true, false, true]`],
  ['subsetSums', [[4]], 4, '[4] ; "4"'],
  ['wordBreak2', ['gogo', ['go']], 'go go', `["go", "go"] ; " go go " ; "(go go)"`],
  ['restoreIpAddresses', ['1234'], '1.2.3.4', `[1, 2, 3, 4] ; ["1", "2", "3", "4"] ; ["1.2.3.4"]`],
  ['letterCombinations', ['23'], 'ad', `"AD" ; ["a", "d"] ; ["ad"]`],
  ['partition', ['aab'], ['aa', 'b'], `"aa b" ; "(aa) (b)" ; "aa|b"`],
];

test('a solution is read however it is written', () => {
  for (const [id, input, solution, ...ways] of SPELLINGS) {
    const { read, isValid } = exercises[id].notation;
    const values = ways.flatMap((way) =>
      typeof way === 'string' ? way.split(' ; ').map((one) => JSON.parse(one)) : [way],
    );
    for (const value of values)
      assert.deepEqual(read(value, input), solution, `${id}: ${JSON.stringify(value)}`);
    assert.notEqual(isValid?.(solution, input), false, id);
  }
});

test('a wrong solution is read, so that it can be named, and is not valid', () => {
  const swapped = TOUR.map((row) => row.map((step) => ({ 24: 25, 25: 24 })[step] ?? step));
  for (const [id, input, ...values] of [
    [
      'placeQueens',
      [4],
      [0, 1, 2, 3],
      [1, 3, 0],
      [1, 3, 0, 4],
      ['.Q..', '...Q', 'Q...', 'Q.Q.'],
      rows('1111 1111 1111 1111'),
    ],
    [
      'mazeRoute',
      MAZE,
      'DDRR',
      'RDD',
      'RDUDDR',
      rows('00 01 21 22'),
      rows('111 010 011'),
      rows('110 000 011'),
    ],
    ['mazeRouteDownRight', [rows('111 111 111')], 'RDLDRR'],
    [
      'graphColoring',
      PATH,
      [1, 1, 2],
      [1, 2, 3],
      [0, 1, 2],
      [1, 2],
      [1, 2, -1],
      ['red', 'red', 'blue'],
      ['red', 'blue', null],
    ],
    ['hamiltonianCycle', SQUARE, [0, 2, 1, 3], [0, 1, 2], [0, 1, 0, 1], [0, 1, 2, 3, 2]],
    ['knightsTour', [5], swapped, VISITS.slice(0, -1).map(([, row, col]) => [row, col])],
    ['subsetWithSum', [[1, 4, 6], 8], [4, 4], [1, 6], [2, 6], [0, 1, 1]],
  ]) {
    const { read, isValid } = exercises[id].notation;
    for (const value of values) {
      const solution = read(value, input);
      assert.ok(solution?.length > 0 && !isValid(solution, input), `${id}: ${JSON.stringify(value)}`);
    }
  }
});

test('what a failed search leaves behind is read as an empty list', () => {
  for (const [id, input, ...values] of [
    ['placeQueens', [3], rows('000 000 000'), ['...', '...', '...'], [-1, -1, -1]],
    ['mazeRoute', MAZE, rows('000 000 000'), ''],
    ['graphColoring', PATH, [0, 0, 0], [-1, -1, -1], [null, null, null]],
    ['hamiltonianCycle', SQUARE, [0, -1, -1, -1], [0]],
    ['knightsTour', [3], rows('100 000 000'), rows('100 000 000').map((row) => row.map((step) => step - 1))],
  ]) {
    for (const value of values)
      assert.deepEqual(exercises[id].notation.read(value, input), [], `${id}: ${value}`);
  }
});

test('a message is no solution', () => {
  for (const [id, { answer, cases, notation }] of Object.entries(exercises)) {
    if (answer !== 'any') continue;
    for (const { input } of cases) {
      for (const message of ['Solution does not exist', ['No', 'solution', 'found']])
        assert.equal(notation.read(message, input), undefined, `${id}: ${message}`);
    }
  }
});

test('an input has the other forms that programs take', () => {
  const formsOf = (id, input) => exercises[id].notation.otherForms(input);
  assert.deepEqual(formsOf('mazeRoute', MAZE), [[rows('001 101 100')]]);
  assert.deepEqual(formsOf('canColor', PATH), [[rows('1 02 1'), 2]]);
  assert.deepEqual(formsOf('canColorEdges', [3, rows('01 12'), 2]), [[3, rows('12 23'), 2]]);
});
