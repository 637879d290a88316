// The questions on paper, and their answers on a second sheet.

import type { JSX } from 'preact';
import type { Strategy } from '../../api/index.js';
import { type Kind, strategyName } from '../../problem/kind.js';
import type { Scene } from '../../problem/scene.js';
import type { View } from '../../problem/view.js';
import { capitalised } from '../../ui/words.js';
import { answerName, marksFor, SQUARE_NAMES } from '../questions/asking.js';
import { type Question, quizOf } from '../questions/questions.js';

interface WorksheetProps {
  kind: Kind;
  strategy: Strategy;
  view: View;
  questions: Question[];
}

function sceneFor(question: Question, view: View): Scene {
  const values = new Map(question.path.map(({ spot, value }) => [spot, value]));
  return {
    spots: view.spots.map((given, spot) => values.get(spot) ?? given),
    // Where to return depends on the order of the guesses, which paper has to show.
    placed:
      question.topic === 'return'
        ? new Map(question.path.map(({ spot, forced }, index) => [spot, { depth: index + 1, forced }]))
        : undefined,
    marks: marksFor(question, view),
  };
}

export function Worksheet({ kind, strategy, view, questions }: WorksheetProps): JSX.Element {
  const { order, prompt, hint } = quizOf(view);
  return (
    <>
      <section class="sheet worksheet">
        <h2>
          Predict the search <span>Name:</span>
        </h2>
        <p>
          {strategyName(kind, strategy)}: it will {kind.strategies[strategy]?.idea}. {order}{' '}
          {view.namesSquares && SQUARE_NAMES}
        </p>
        <ol>
          {questions.map((question, index) => (
            <li key={question.at}>
              <div class="stage">
                <view.Board isMain shape={view.shape} givens={view.spots} scene={sceneFor(question, view)} />
              </div>
              <p>
                <b>{index + 1}.</b> {prompt(question)} {hint?.(question, strategy)}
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
              {prompt(question)}{' '}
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
