// The questions on paper, and their answers on a second sheet.

import type { JSX } from 'preact';
import type { Strategy } from '../api/index.js';
import { kindOf, strategyName } from '../boards/registry.js';
import type { PuzzleView, Scene } from '../boards/view.js';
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

function sceneFor(question: Question, view: PuzzleView): Scene {
  const values = new Map(question.path);
  return {
    spots: view.spots.map((given, spot) => values.get(spot) ?? given),
    // Where to return depends on the order of the guesses, which paper has to show.
    placed:
      question.topic === 'return'
        ? new Map(question.path.map(([spot], index) => [spot, { depth: index + 1, forced: false }]))
        : undefined,
    marks: marksFor(question, view),
  };
}

export function Worksheet({ puzzle, strategy, view, questions }: WorksheetProps): JSX.Element {
  const order = isSudoku(puzzle)
    ? 'Bold digits are givens, and small numbers give the order of the guesses. The search tries digits from 1 upwards.'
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
                <view.Board isMain shape={view.shape} givens={view.spots} scene={sceneFor(question, view)} />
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
