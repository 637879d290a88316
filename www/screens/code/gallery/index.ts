// A working solver, and the classic mistakes. Each mistake is a few edits to that solver, so that
// it differs from a right program in nothing else.

import type { Language } from '../../../problem/listing.js';
import javascript from './solver.js?raw';
import python from './solver.py?raw';

type Edit = [from: string | RegExp, to: string];

const SOLVERS: Record<Language, string> = { Python: python, JavaScript: javascript };

export const MISTAKES: Record<string, Record<Language, Edit[]>> = {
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

/** The program of a mistake. Any other name gets the working solver. */
export function sourceOf(name: string, language: Language): string {
  const edits = MISTAKES[name]?.[language] ?? [];
  return edits.reduce((source, [from, to]) => {
    const edited = source.replace(from, to);
    // Otherwise a learner would be sent looking for a mistake that is not there.
    if (edited === source) throw new Error(`"${name}" in ${language}: the edit of ${from} changes nothing`);
    return edited;
  }, SOLVERS[language]);
}
