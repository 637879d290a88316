// The questions on paper, and their answers on a second sheet.

import type { JSX } from 'preact';
import { type Problem, type Strategy, timeline } from '../api/index.js';
import { valueOfSymbol } from '../api/symbols.js';
import { kindOf, strategyName } from '../boards/registry.js';
import type { PuzzleView } from '../boards/view.js';
import { capitalised } from '../parts/words.js';
import { isSudoku, type Puzzle } from '../state/setup.js';
import { answerName, marksFor, promptOf } from './asking.js';
import type { Question } from './questions.js';

interface WorksheetProps {
  puzzle: Puzzle;
  strategy: Strategy;
  view: PuzzleView;
  questions: Question[];
}

function boardsAt({ puzzle, strategy, questions }: WorksheetProps): number[][] {
  const run = isSudoku(puzzle) ? timeline(puzzle, { strategy }) : timeline(puzzle as Problem, { strategy });
  const boards = questions.map(({ at }) => run.seek(at).board);
  run.free();
  return boards.map((board) =>
    typeof board === 'string'
      ? [...board].map((symbol) => valueOfSymbol(symbol) || -1)
      : board.map((value) => Number(value ?? -1)),
  );
}

export function Worksheet(props: WorksheetProps): JSX.Element {
  const { puzzle, strategy, view, questions } = props;
  const boards = boardsAt(props);
  const order = isSudoku(puzzle)
    ? 'Bold digits are givens. The search tries digits from 1 upwards.'
    : 'The search tries squares from the left.';
  return (
    <>
      <section class="sheet worksheet">
        <h2>
          Predict the search <span>Name:</span>
        </h2>
        <p>
          {strategyName(puzzle, strategy)}: it will {kindOf(puzzle).strategies[strategy]?.idea}. {order}
        </p>
        <ol>
          {questions.map((question, index) => (
            <li key={question.at}>
              <div class="stage">
                <view.Board
                  isMain
                  shape={view.shape}
                  givens={view.spots}
                  scene={{ spots: boards[index] ?? [], marks: marksFor(question, view) }}
                />
              </div>
              <p>
                <b>{index + 1}.</b> {promptOf(question, view)}
              </p>
            </li>
          ))}
        </ol>
      </section>
      <section class="sheet key">
        <h2>Predict the search: the answers</h2>
        <ol>
          {questions.map((question) => (
            <li key={question.at}>
              {promptOf(question, view)}{' '}
              <b>
                {capitalised(
                  question.answers.map((answer) => answerName(question, answer, view)).join(' or '),
                ).replace(/^R(?=\d)/, 'r')}
                .
              </b>{' '}
              See step {question.reveal}.
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}
