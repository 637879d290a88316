// The classic mistakes in a Sudoku solver, each as edits to the working one.

type Edit = [from: string | RegExp, to: string];
/** C++ copies its lists without being asked, so some mistakes cannot be made in it. */
export type Edits = Record<'Python' | 'JavaScript' | 'Java', Edit[]> & { 'C++'?: Edit[] };

export const withBraces = (...edits: Edit[]): Omit<Edits, 'Python'> => ({
  JavaScript: edits,
  Java: edits,
  'C++': edits,
});

const checkingLate = (truth: string, board: string, seen: string): Edit[] => [
  ['return true', 'return isSolved(board)'],
  [
    /if \(fits.*?= 0;\n +\}/s,
    'board[row][col] = digit;\n            if (solve(board)) return true;\n            board[row][col] = 0;',
  ],
  [
    `${truth} fits`,
    `${truth} isSolved(${board}) {
        ${seen};
        for (int cell = 0; cell < 81; cell++) {
            int row = cell / 9, col = cell % 9;
            if (!fits(seen, row, col, board[row][col])) return false;
            seen[row][col] = board[row][col];
        }
        return true;
    }

    ${truth} fits`,
  ],
];

export const SUDOKU_MISTAKES: Record<string, Edits> = {
  'Forgetting to undo': {
    Python: [[/ +board\[row\]\[col\] = 0\n/, '']],
    ...withBraces([/ +board\[row\]\[col\] = 0;\n/, '']),
  },
  'Checking too late': {
    Python: [
      ['return True', 'return is_solved(board)'],
      [
        /if fits.*= 0\n/s,
        'board[row][col] = digit\n        if solve(board):\n            return True\n        board[row][col] = 0\n',
      ],
      [
        'def fits',
        `def is_solved(board: Board) -> bool:
    seen = [[0] * 9 for _ in range(9)]
    for row in range(9):
        for col, digit in enumerate(board[row]):
            if not fits(seen, row, col, digit):
                return False
            seen[row][col] = digit
    return True


def fits`,
      ],
    ],
    JavaScript: [
      ['return true', 'return isSolved(board)'],
      [
        /if \(fits.*?= 0;\n +\}/s,
        'board[row][col] = digit;\n    if (solve(board)) return true;\n    board[row][col] = 0;',
      ],
      [
        'function fits',
        `function isSolved(board) {
  const seen = board.map(() => []);
  for (let row = 0; row < 9; row++) {
    for (const [col, digit] of board[row].entries()) {
      if (!fits(seen, row, col, digit)) return false;
      seen[row][col] = digit;
    }
  }
  return true;
}

function fits`,
      ],
    ],
    Java: checkingLate('boolean', 'int[][] board', 'int[][] seen = new int[9][9]'),
    'C++': checkingLate('bool', 'int board[9][9]', 'int seen[9][9] = {}'),
  },
  'Sharing state by accident': {
    Python: [
      [
        /board\[row\]\[col\] = digit.*?= 0\n/s,
        `# A copy, so there is nothing to undo.
            trial = board.copy()
            trial[row][col] = digit
            if solve(trial):
                board[:] = trial
                return True
`,
      ],
    ],
    JavaScript: [
      [
        /board\[row\]\[col\] = digit.*?= 0;/s,
        `// A copy, so there is nothing to undo.
      const trial = [...board];
      trial[row][col] = digit;
      if (solve(trial)) {
        board.splice(0, 9, ...trial);
        return true;
      }`,
      ],
    ],
    Java: [
      [
        /board\[row\]\[col\] = digit.*?= 0;/s,
        `// A copy, so there is nothing to undo.
                int[][] trial = board.clone();
                trial[row][col] = digit;
                if (solve(trial)) {
                    System.arraycopy(trial, 0, board, 0, 9);
                    return true;
                }`,
      ],
    ],
  },
  'The wrong box': {
    Python: [['row // 3 * 3, col // 3 * 3', 'row // 3, col // 3']],
    ...withBraces([/ \* 3(?=[,;])/g, '']),
  },
  'Ignoring the result': {
    Python: [[/if solve\(board\):\s+return True/, 'solve(board)']],
    ...withBraces(['if (solve(board)) return true;', 'solve(board);']),
  },
};
