// Putting one question to a learner: its words, the board to answer on, and the reason afterwards.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { valueOfSymbol } from '../../api/symbols.js';
import { Said } from '../../panes/sentence.js';
import { sceneOf } from '../../panes/stage.js';
import { narrate } from '../../problem/narrate.js';
import { wantsSpot } from '../../problem/quiz.js';
import type { Scene } from '../../problem/scene.js';
import type { Sentence, View } from '../../problem/view.js';
import type { Session } from '../../session/session.js';
import { Button } from '../../ui/controls.js';
import { isNarrow } from '../../ui/measure.js';
import { capitalised, upTo } from '../../ui/words.js';
import { NONE_FITS, type Question, quizOf, SHOWN } from './questions.js';
import './questions.css';

export const SQUARE_NAMES = 'r1c2 is short for row 1, column 2.';

export interface Asking {
  session: Session;
  question: Question;
  /** Undefined until the learner has answered. */
  answer: number | undefined;
  onAnswer(answer: number): void;
}

export function answerName(question: Question, answer: number, view: View): string {
  return answer === NONE_FITS ? 'none fits' : quizOf(view).answerName(question, answer);
}

/** The squares to point out: one, or a whole row. */
export function marksFor(question: Question, view: View): Scene['marks'] {
  const squares = quizOf(view).squaresOf(question);
  return new Map(squares.map((square) => [square, squares.length > 1 ? 'asked-row' : 'asked']));
}

/** Whether the board has come to the question, and waits for an answer. */
function isOpen({ session, question, answer }: Asking): boolean {
  const player = session.runs.watch.value?.player;
  return answer === undefined && player?.moment.value?.tally.step === question.at;
}

/** Brings the board to the question, quickly but visibly, and then to the step that answers it. */
export function useApproach(session: Session, question: Question | undefined, isAnswered: boolean): void {
  const player = session.runs.watch.value?.player;
  useLayoutEffect(() => {
    if (!player || !question) return;
    if (isAnswered) return player.goTo(question.reveal);
    const from = Math.min(player.step.peek(), question.at);
    const frames = matchMedia('(prefers-reduced-motion)').matches
      ? 1
      : Math.max(1, Math.min(6, question.at - from));
    const timers = upTo(frames).map((frame) =>
      setTimeout(
        () => player.goTo(Math.round(from + ((question.at - from) * (frame + 1)) / frames)),
        200 * frame,
      ),
    );
    return () => timers.forEach(clearTimeout);
  }, [player, question, isAnswered]);
}

export function QuestionBoard(asking: Asking): JSX.Element {
  const { session, question, onAnswer } = asking;
  const view = session.view.value;
  const { side, pad, answerAt } = quizOf(view);
  const [cursor, setCursor] = useState(0);
  const scene = { spots: view.spots, ...sceneOf(session), candidates: undefined, wrong: undefined };

  function pick(square: number): void {
    const answer = answerAt(question, square, scene.spots);
    if (answer !== undefined) onAnswer(answer);
  }

  const isAsked = isOpen(asking);
  const takesPicks = isAsked && (wantsSpot(question) || pad.length === 0);
  // The step before is drawn only when the question is about it.
  const moment = question.topic === 'return' || question.topic === 'next' ? scene.moment : undefined;
  return (
    <view.Board
      isMain
      shape={view.shape}
      givens={view.spots}
      scene={
        isAsked
          ? {
              ...scene,
              moment,
              marks: moment?.last ? undefined : marksFor(question, view),
            }
          : scene
      }
      picker={takesPicks ? { cursor: Math.min(cursor, side * side - 1), move: setCursor, pick } : undefined}
    />
  );
}

export function QuestionCard(asking: Asking): JSX.Element {
  const { session, question, answer, onAnswer } = asking;
  const view = session.view.value;
  const isAsked = isOpen(asking);
  const { pad, prompt, hint } = quizOf(view);
  const takesDigit = isAsked && !wantsSpot(question) && pad.length > 0;
  const card = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!isAsked) return;
    // The keyboard goes to where the answer is given.
    const target = takesDigit ? card.current : document.querySelector<HTMLElement>('.stage [tabindex="0"]');
    target?.focus({ preventScroll: true });
    function onKeyDown(event: KeyboardEvent): void {
      const digit = event.key.length === 1 && !event.ctrlKey && !event.metaKey ? valueOfSymbol(event.key) : 0;
      if (!takesDigit || !pad.includes(digit) || (event.target as Element).closest('dialog, select')) return;
      // On a big board F is a digit, and not the key that presents.
      event.preventDefault();
      onAnswer(digit);
    }
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, [question, isAsked]);

  return (
    <div class="question" ref={card} tabIndex={-1} data-topic={isAsked ? question.topic : undefined}>
      <h3 aria-live="polite">{isAsked || answer !== undefined ? prompt(question) : 'The search goes on…'}</h3>
      {isAsked && !wantsSpot(question) && (
        <fieldset class="pad" aria-label="Your answer">
          {pad.map((value) => (
            <Button key={value} onPress={() => onAnswer(value)}>
              {view.valueName(value)}
            </Button>
          ))}
          {question.topic === 'next' && (
            <Button class="word" onPress={() => onAnswer(NONE_FITS)}>
              None fits
            </Button>
          )}
        </fieldset>
      )}
      <Said
        sentence={
          reasonFor(asking) ?? {
            tone: 'plain',
            lead: '',
            rest: isAsked
              ? [
                  hint?.(question, session.setup.value.strategy),
                  !takesDigit &&
                    (isNarrow.value
                      ? 'Answer on the board.'
                      : 'Answer on the board, with a click or with the arrow keys and Enter.'),
                ]
                  .filter(Boolean)
                  .join(' ')
              : '',
          }
        }
      />
    </div>
  );
}

function reasonFor({ session, question, answer }: Asking): Sentence | undefined {
  const view = session.view.value;
  const moment = session.runs.watch.value?.player.moment.value;
  const step = moment?.tally.step === question.reveal ? moment.last : undefined;
  if (answer === undefined || !moment || !step) return undefined;

  const { lead, rest } = narrate(step, moment, view, session.setup.value.strategy);
  const rule = question.topic === 'return' ? ' The search always returns to its newest placement.' : '';
  const reason = `${lead} ${rest}${rule}`;
  if (answer === SHOWN) {
    const names = question.answers.map((right) => answerName(question, right, view));
    return { tone: 'place', lead: `Answer: ${names.join(' or ')}.`, rest: reason };
  }
  if (question.answers.includes(answer)) return { tone: 'solved', lead: 'Right.', rest: reason };
  return {
    tone: 'reject',
    lead: answer === NONE_FITS ? 'No, one does fit.' : `No, not ${answerName(question, answer, view)}.`,
    rest: whyNot(question, answer, moment.calls.at(-1)?.values ?? [], view) + reason,
  };
}

/** What the search made of the value that the learner chose. */
function whyNot(
  question: Question,
  answer: number,
  values: { spot: number; value: number; fate: string }[],
  view: View,
): string {
  const fate = wantsSpot(question)
    ? undefined
    : values.find(({ spot, value }) => spot === question.spot && value === answer)?.fate;
  const name = capitalised(answerName(question, answer, view));
  const reasons: Record<string, string> = {
    rejected: `${name} breaks a rule there. `,
    failed: `${name} has been tried there already. `,
    untried: 'The search tries them in order, and an earlier one fits. ',
  };
  return reasons[fate ?? ''] ?? '';
}

/** A button that takes the keyboard's focus when it appears, because it is the only thing to do next. */
export function Onward({ onPress, children }: { onPress(): void; children: string }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    button.current?.focus();
    // A presenter's clicker presses it too.
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== 'PageDown' || event.defaultPrevented) return;
      event.preventDefault();
      button.current?.click();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
  return (
    <button ref={button} type="button" class="primary onward" onClick={onPress}>
      {children}
    </button>
  );
}
