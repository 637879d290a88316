// Predict's questions about a Sudoku. Digits are answered on a pad, and cells on the board.

import { symbolOf } from '../../api/symbols.js';
import { check } from '../../engine/modules.js';
import { type Quiz, wantsSpot } from '../../problem/quiz.js';
import { upTo } from '../../ui/words.js';
import type { Geometry } from './geometry.js';

export function sudokuQuiz(geometry: Geometry): Quiz {
  const { side } = geometry;
  return {
    side,
    pad: upTo(side).map((index) => index + 1),
    order:
      'Bold digits are givens, and small numbers give the order of the guesses. The search tries digits from 1 upwards.',
    prompt({ topic, spot, value }) {
      const [cell, digit] = [geometry.cellName(spot), symbolOf(value)];
      return {
        place: `Which digit does the search place in ${cell}?`,
        blocker: `${digit} can’t go in ${cell}. Which cell blocks it?`,
        return: `The search is at a dead end in ${cell}. Which cell does it return to?`,
        next: `The ${digit} in ${cell} is undone. Which digit does the search place there next, if any?`,
      }[topic];
    },
    answerName: (asked, answer) => (wantsSpot(asked) ? geometry.cellName(answer) : symbolOf(answer)),
    squaresOf: ({ spot }) => [spot],
    answerAt: (_, cell) => cell,
    blockers({ spot, value }, spots) {
      const result = check(spots.with(spot, value).map(symbolOf).join(''), 0);
      const clashing = result.verdict === 'conflict' ? result.cells : [];
      return clashing.map((cell) => geometry.cellAt(cell)).filter((cell) => cell !== spot);
    },
  };
}
