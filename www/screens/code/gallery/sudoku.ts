// The classic mistakes in a Sudoku solver, each as edits to the working one.

export type Edits = Record<'Python' | 'JavaScript', [from: string | RegExp, to: string][]>;

export const SUDOKU_MISTAKES: Record<string, Edits> = {
  'Forgetting to undo': {
    Python: [[/ +board\[row\]\[col\] = 0\n/, '']],
    JavaScript: [[/ +board\[row\]\[col\] = 0;\n/, '']],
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
  },
  'The wrong box': {
    Python: [['row // 3 * 3, col // 3 * 3', 'row // 3, col // 3']],
    JavaScript: [[/\) \* 3;/g, ');']],
  },
  'Ignoring the result': {
    Python: [[/if solve\(board\):\s+return True/, 'solve(board)']],
    JavaScript: [['if (solve(board)) return true;', 'solve(board);']],
  },
};
