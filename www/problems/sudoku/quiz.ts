// Predict's questions about a Sudoku. Digits are answered on a pad, and cells on the board.

import type { Strategy } from '../../api/index.js';
import { symbolOf } from '../../api/symbols.js';
import { check } from '../../engine/modules.js';
import { type Asked, type Quiz, wantsSpot } from '../../problem/quiz.js';
import { upTo } from '../../ui/words.js';
import { type Geometry, homeUnit } from './geometry.js';

export function sudokuQuiz(geometry: Geometry): Quiz {
  const { side } = geometry;
  return {
    side,
    pad: upTo(side).map((index) => index + 1),
    order: 'Bold digits are givens, and small numbers give the order of the placements.',
    prompt({ topic, spot, value }) {
      const [cell, digit] = [geometry.cellName(spot), symbolOf(value)];
      return {
        place: `Which digit does the search place in ${cell}?`,
        blocker: `${digit} can’t go in ${cell}. Which cell blocks it?`,
        return: `The search is at a dead end in ${cell}. Which cell does it return to?`,
        next: `The ${digit} in ${cell} is undone. Which digit does the search place there next, if any?`,
      }[topic];
    },
    hint: (asked, strategy) => hintFor(geometry, asked, strategy),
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

function hintFor(
  geometry: Geometry,
  { topic, spot, placing }: Asked,
  strategy: Strategy,
): string | undefined {
  if (topic === 'return') return 'The small numbers give the order of the placements.';
  if (!placing) return undefined;
  if (strategy === 'brute-force')
    return 'It writes the digits from 1 upwards, and checks nothing until the board is full.';
  if (topic === 'next' && placing.forced)
    return 'That digit was forced. Only a guess is followed by another digit.';

  const [home] = homeUnit(geometry, placing, spot) ?? [];
  if (!home)
    return placing.forced
      ? 'Only one digit fits in this cell.'
      : 'It tries the digits from 1 upwards, each once.';
  const unit = geometry.unitName(home, spot);
  return placing.forced
    ? `It is the digit that has no other cell left in ${unit}. If several have none, it is the least.`
    : `Of the digits that ${unit} lacks, it is the one with the fewest cells left there, and the least on a tie.`;
}
