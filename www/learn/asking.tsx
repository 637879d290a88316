// Putting one question to a learner: its words, the board to answer on, and the reason afterwards.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { valueOfSymbol } from '../api/symbols.js';
import { upTo } from '../boards/frame.js';
import { narrate } from '../boards/narrate.js';
import type { PuzzleView, Scene, Sentence } from '../boards/view.js';
import { Said } from '../modes/sentence.js';
import { sceneOf } from '../modes/stage.js';
import { Button } from '../parts/controls.js';
import { capitalised } from '../parts/words.js';
import type { Model } from '../state/model.js';
import { isSudoku, sideOf } from '../state/setup.js';
import { NONE_FITS, type Question } from './questions.js';
import '../styles/learn.css';

export interface Asking {
  model: Model;
  question: Question;
  /** Undefined until the learner has answered. */
  answer: number | undefined;
  onAnswer(answer: number): void;
}

const wantsSpot = ({ topic }: Question): boolean => topic === 'blocker' || topic === 'return';
const hasQueens = (view: PuzzleView): boolean => !isSudoku(view.spec as string);

export function promptOf({ topic, spot, value }: Question, view: PuzzleView): string {
  const [place, placement] = [view.spotName(spot), view.placementName(spot, value)];
  const prompts = hasQueens(view)
    ? {
        place: `Trying from the left, where does the queen go in ${place}?`,
        blocker: `There can be no ${placement}. Which queen attacks it? If several do, take the highest.`,
        return: `${capitalised(place)} is a dead end. Which queen does the search return to?`,
        next: `The ${placement} is undone. Where in that row does the search place her next, if anywhere?`,
      }
    : {
        place: `Which digit does the search place in ${place}?`,
        blocker: `${view.valueName(value)} can’t go in ${place}. Which cell blocks it?`,
        return: `The search is at a dead end in ${place}. Which cell does it return to?`,
        next: `The ${placement} is undone. Which digit does the search place there next, if any?`,
      };
  return prompts[topic];
}

export function answerName(question: Question, answer: number, view: PuzzleView): string {
  if (answer === NONE_FITS) return 'none fits';
  if (wantsSpot(question))
    return hasQueens(view) ? `the queen in ${view.spotName(answer)}` : view.spotName(answer);
  return hasQueens(view) ? `column ${view.valueName(answer)}` : view.valueName(answer);
}

/** The squares to point out: a cell, a square of the chessboard, or a whole row of it. */
export function marksFor({ topic, spot, value }: Question, view: PuzzleView): Scene['marks'] {
  const side = view.spots.length;
  const columns = topic === 'blocker' ? [value] : upTo(side);
  const squares = hasQueens(view) ? columns.map((col) => spot * side + col) : [spot];
  return new Map(squares.map((square) => [square, squares.length > 1 ? 'asked-row' : 'asked']));
}

/** Whether the board has come to the question, and waits for an answer. */
function isOpen({ model, question, answer }: Asking): boolean {
  const player = model.watch.value?.player;
  return answer === undefined && player?.moment.value?.tally.step === question.at;
}

/** Brings the board to the question, quickly but visibly, and then to the step that answers it. */
export function useApproach(model: Model, question: Question | undefined, isAnswered: boolean): void {
  const player = model.watch.value?.player;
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
  const { model, question, onAnswer } = asking;
  const view = model.view.value;
  const side = hasQueens(view) ? view.spots.length : sideOf(model.puzzle.value);
  const [cursor, setCursor] = useState(0);
  const scene = { spots: view.spots, ...sceneOf(model), candidates: undefined, wrong: undefined };

  function pick(square: number): void {
    const row = Math.floor(square / side);
    if (!hasQueens(view)) onAnswer(square);
    else if (wantsSpot(question) ? (scene.spots[row] ?? -1) >= 0 : row === question.spot)
      onAnswer(wantsSpot(question) ? row : square % side);
  }

  const isAsked = isOpen(asking);
  const takesPicks = isAsked && (wantsSpot(question) || hasQueens(view));
  // The step before is drawn only when the question is about it.
  const moment = question.topic === 'return' || question.topic === 'next' ? scene.moment : undefined;
  return (
    <view.Board
      isMain
      shape={view.shape}
      givens={view.spots}
      scene={
        isAsked ? { ...scene, moment, marks: moment?.last ? undefined : marksFor(question, view) } : scene
      }
      picker={takesPicks ? { cursor: Math.min(cursor, side * side - 1), move: setCursor, pick } : undefined}
    />
  );
}

export function QuestionCard(asking: Asking): JSX.Element {
  const { model, question, answer, onAnswer } = asking;
  const view = model.view.value;
  const isAsked = isOpen(asking);
  const takesDigit = isAsked && !wantsSpot(question) && !hasQueens(view);
  const side = sideOf(model.puzzle.value);
  const card = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!isAsked) return;
    // The keyboard goes to where the answer is given.
    const target = takesDigit ? card.current : document.querySelector<HTMLElement>('.stage [tabindex="0"]');
    target?.focus({ preventScroll: true });
    function onKeyDown(event: KeyboardEvent): void {
      const digit = event.key.length === 1 && !event.ctrlKey && !event.metaKey ? valueOfSymbol(event.key) : 0;
      if (
        !takesDigit ||
        !(digit >= 1 && digit <= side) ||
        (event.target as Element).closest('dialog, select')
      )
        return;
      // On a big board F is a digit, and not the key that presents.
      event.preventDefault();
      onAnswer(digit);
    }
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, [question, isAsked]);

  return (
    <div class="question" ref={card} tabIndex={-1} data-topic={isAsked ? question.topic : undefined}>
      <h3 aria-live="polite">
        {isAsked || answer !== undefined ? promptOf(question, view) : 'The search goes on…'}
      </h3>
      {isAsked && !wantsSpot(question) && (
        <fieldset class="pad" aria-label="Your answer">
          {upTo(takesDigit ? side : 0).map((index) => (
            <Button key={index} onPress={() => onAnswer(index + 1)}>
              {view.valueName(index + 1)}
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
            rest: takesDigit
              ? 'It tries the digits from 1 upwards, each once.'
              : 'Answer on the board. The arrows and Enter work too.',
          }
        }
      />
    </div>
  );
}

function reasonFor({ model, question, answer }: Asking): Sentence | undefined {
  const view = model.view.value;
  const moment = model.watch.value?.player.moment.value;
  const step = moment?.tally.step === question.reveal ? moment.last : undefined;
  if (answer === undefined || !moment || !step) return undefined;

  const { lead, rest } = narrate(step, moment, view, model.opened.value.strategy);
  const isRight = question.answers.includes(answer);
  const verdict = isRight
    ? 'Right.'
    : `No, not ${answer === NONE_FITS ? 'yet' : answerName(question, answer, view)}.`;
  const why = isRight ? '' : whyNot(question, answer, moment.calls.at(-1)?.values ?? [], view);
  const rule = question.topic === 'return' ? ' The search always returns to its newest placement.' : '';
  return { tone: isRight ? 'solved' : 'reject', lead: verdict, rest: `${why}${lead} ${rest}${rule}` };
}

/** What the search made of the value that the learner chose. */
function whyNot(
  question: Question,
  answer: number,
  values: { spot: number; value: number; fate: string }[],
  view: PuzzleView,
): string {
  const fate = wantsSpot(question)
    ? undefined
    : values.find(({ spot, value }) => spot === question.spot && value === answer)?.fate;
  const name = capitalised(answerName(question, answer, view));
  const reasons: Record<string, string> = {
    rejected: `${name} breaks a rule there. `,
    failed: `${name} has been tried there already. `,
    untried: 'The search goes in order, and has not come to it. ',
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
