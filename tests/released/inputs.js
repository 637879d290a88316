// What the recorded values are about. A change here would part them from their records.

export const SUDOKUS = {
  four: '.....4.3..3.13.4',
  'four, empty': '................',
  'four, two blanks': '.14224134231132.',
  'four, impossible': '12.....3..4.....',
  six: '2...4.5..1....5..44..2....2..5.5...3',
  classic: '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79',
  hard: '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..',
  'four blanks': '5.71829641829.45379645371823718296458296.53716453718297182964532964537.8453718296',
  solved: '537182964182964537964537182371829645829645371645371829718296453296453718453718296',
  typo: '3.65.84..52........87....31..3.1..8.9..863..5.5..9.76.13....25........74..52.63..',
  several: '31...9......18........3...5.....4....21.....4..6..79...4.3.8..2.......7..9...6...',
  clash: '.99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6..',
  twelve:
    '...31.7...B.9C..62...A.7...2A.....C.A12548.B.......675C2.81.7...96..B......4..98...B.6C.BA473.......C.652784.2.....64...3.8...A4..62.A...7.1C...',
  sixteen:
    '91....3..BA.....5B7.FG..61.D..94...F...D.35G....D.2ABE....9F.63..5.G.3..A.E1..8F...7..A..D.C...E.2..17.EF...6A......49......23.DG.A6......15......52...8G.73..A.E...5.6..9..C...F4..GA.1..B.5.6..G8.64....FBAD.9....EC7.9...G...49..D.FG..67.1C2.....25..G....47',
  'twenty-five, empty': '.'.repeat(625),
};

export const STRATEGIES = [
  'reading-order',
  'fewest-candidates',
  'propagation',
  'dancing-links',
  'brute-force',
];

const PETERSEN = {
  vertices: 10,
  edges: [0, 1, 2, 3, 4].flatMap((i) => [
    [i, (i + 1) % 5],
    [i, i + 5],
    [i + 5, ((i + 2) % 5) + 5],
  ]),
};
const AUSTRALIA = '# Australia\nWA NT\nSA: WA, NT, Q, NSW, V\nNT,Q\nQ -- NSW\nNSW-V\nTasmania';
const EXAMS = [
  'slots: Monday, Tuesday, Wednesday',
  'rooms: 2',
  'exams: Art, Biology, Chemistry, Drama, English, Maths',
  'Ana: Biology, Maths',
  'Ben: Art, Maths, English',
  'Cleo: Drama, English',
  'Maths not in: Wednesday',
].join('\n');
const SQUARE_WORDS = 'able area ball bean best ease edge lady lake lead east sell'.split(' ');
const HIDDEN_WORDS = ['undo', 'stack', 'tree', 'path', 'guess'];

export const PROBLEMS = {
  'queens 1': { problem: 'queens', size: 1 },
  'queens 3': { problem: 'queens', size: 3 },
  'queens 6': { problem: 'queens', size: 6 },
  'queens 8': { problem: 'queens', size: 8 },
  'colouring Petersen': { problem: 'colouring', colours: 3, ...PETERSEN },
  'colouring Petersen in two': { problem: 'colouring', colours: 2, ...PETERSEN },
  'colouring Australia': { problem: 'colouring', colours: 3, text: AUSTRALIA },
  'colouring numbers': { problem: 'colouring', colours: 2, text: '10 2\n2 3\n3 1' },
  'colouring DIMACS': {
    problem: 'colouring',
    colours: 3,
    text: 'c A triangle\np edge 4 3\ne 1 2\ne 2 3\ne 3 1',
  },
  'hamiltonian Petersen': { problem: 'hamiltonian', ...PETERSEN },
  'hamiltonian from 7': { problem: 'hamiltonian', start: 7, ...PETERSEN },
  'hamiltonian Australia': { problem: 'hamiltonian', text: AUSTRALIA },
  'knight 3': { problem: 'knight', size: 3 },
  'knight 5': { problem: 'knight', size: 5 },
  'knight 5 from 12': { problem: 'knight', size: 5, start: 12 },
  'timetable named': { problem: 'timetable', text: EXAMS },
  'timetable counted': {
    problem: 'timetable',
    text: 'slots: 2\nAna: Art, Maths\nBen: Maths, Music\nCleo: Music, Art',
  },
  'word-square 4': { problem: 'word-square', size: 4, words: SQUARE_WORDS },
  'word-square impossible': { problem: 'word-square', size: 3, words: ['cat', 'are', 'dog'] },
  'word-search defaults': { problem: 'word-search', size: 5, words: HIDDEN_WORDS },
  'word-search 2 ways': { problem: 'word-search', size: 5, words: HIDDEN_WORDS, directions: 2, seed: 1 },
  'word-search 8 ways': {
    problem: 'word-search',
    size: 6,
    words: HIDDEN_WORDS,
    directions: 8,
    seed: 2 ** 40,
  },
  'word-search impossible': { problem: 'word-search', size: 2, words: ['at', 'be', 'do'] },
  'kakuro 2x2': { problem: 'kakuro', text: '#    3\\   4\\\n\\3   .    .\n\\4   .    .' },
  'kakuro stairs': { problem: 'kakuro', text: '# 16\\ 12\\ #\n\\17 . . 8\\\n\\12 . . .\n# \\7 . .' },
  'kakuro impossible': { problem: 'kakuro', text: '# 3\\ 17\\\n\\4 . .\n\\16 . .' },
};

/** The strategy that a problem has besides `reading-order`. */
export const FURTHER_STRATEGY = {
  colouring: 'fewest-candidates',
  timetable: 'fewest-candidates',
  hamiltonian: 'warnsdorff',
  knight: 'warnsdorff',
};

export function rowsOf(line) {
  const side = Math.sqrt(line.length);
  return Array.from({ length: side }, (_, row) => line.slice(row * side, (row + 1) * side));
}

export const numbersOf = (symbols) => [...symbols].map((symbol) => Number.parseInt(symbol, 36) || 0);
