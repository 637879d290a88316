// Questions about what a search does next, taken from its real trace.
//
// Invariant: the questions depend only on the puzzle and the strategy. A link is a homework, so a
// released choice of questions never changes.

import { type Problem, type SlotStep, type Strategy, steps } from '../../api/index.js';
import type { Asked, PlaceFacts, Quiz, Topic } from '../../problem/quiz.js';
import type { View } from '../../problem/view.js';

/** The answer to `next` when the spot has no value left. */
export const NONE_FITS = -1;
/** In place of an answer, when the learner has asked to be shown. */
export const SHOWN = -2;

export interface Question extends Asked {
  /** The step that is on the board while it is asked, and the step that answers it. */
  at: number;
  reveal: number;
  /** The search's own answer comes first. */
  answers: number[];
}

const MOST_QUESTIONS = 8;
/** The questions are spread over this many steps, and are looked for a little beyond. */
const STRETCH = 400;
const LOOKAHEAD = 2000;

/** A step of either problem, in spots and values. */
interface Event {
  type: SlotStep['type'];
  spot: number | undefined;
  value: number;
  blocker: number;
  placing: PlaceFacts | undefined;
}

/** Only a puzzle whose kind predicts is ever asked about. */
export const quizOf = (view: View): Quiz => view.quiz as Quiz;

function traceOf(view: View, strategy: Strategy): Event[] {
  const { side } = quizOf(view);
  const spotIn = (where: object = {}): number | undefined => {
    const { slot, row, col = 0 } = where as { slot?: number; row?: number; col?: number };
    return slot ?? (row === undefined ? undefined : row * side + col);
  };
  const all = steps(view.spec as Problem, { strategy, detail: true });
  const trace: Event[] = [];
  for (const step of all) {
    const { value = -1, blocker, reason } = step as { value?: number; blocker?: object; reason?: string };
    // A full board that breaks a rule is a dead end of no one cell.
    const spot = reason === 'rule-broken' ? undefined : spotIn(step);
    trace.push({
      type: step.type,
      spot,
      value,
      blocker: spotIn(blocker) ?? -1,
      placing: step.type === 'place' ? (step as PlaceFacts) : undefined,
    });
    if (trace.length === LOOKAHEAD) break;
  }
  return trace;
}

/** Every question that the start of the search could be asked, in order. */
export function allQuestions(view: View, strategy: Strategy): Question[] {
  const trace = traceOf(view, strategy);
  let path: Question['path'] = [];
  const questions: Question[] = [];

  function blockers({ spot = 0, value, blocker }: Event): number[] {
    const standing = new Map(path.map(({ spot, value }) => [spot, value]));
    const spots = view.spots.map((given, spot) => standing.get(spot) ?? given);
    return [
      ...new Set([
        blocker,
        ...(quizOf(view).blockers?.({ topic: 'blocker', spot, value, path }, spots) ?? []),
      ]),
    ];
  }

  /** An undo is of the newest placement in its spot. */
  const placings = new Map<number | undefined, PlaceFacts | undefined>();
  const placingOf = ({ type, spot, placing }: Event) => (type === 'undo' ? placings.get(spot) : placing);

  for (const [at, event] of trace.entries()) {
    const before = trace[at - 1];
    const { type, spot, value } = event;
    const outcomeAt = trace.findIndex((later, index) => index >= at && later.type !== 'reject');
    const outcome = trace[outcomeAt];
    const ask = (topic: Topic, about: Event, reveal: number, answers: number[]): void =>
      void questions.push({
        topic,
        at,
        reveal,
        spot: about.spot ?? 0,
        value: about.value,
        placing: placingOf(about),
        path,
        answers,
      });

    if ((!before || before.type === 'place') && outcome?.type === 'place')
      ask('place', outcome, outcomeAt + 1, [outcome.value]);
    if (type === 'reject') ask('blocker', event, at + 1, blockers(event));
    if (type === 'undo' && before?.type === 'dead-end' && before.spot !== undefined)
      ask('return', before, at + 1, [spot ?? 0]);
    if (before?.type === 'undo' && outcome && outcome.spot === before.spot) {
      ask('next', before, outcomeAt + 1, [outcome.type === 'place' ? outcome.value : NONE_FITS]);
    }
    if (type === 'place')
      path = [...path, { spot: spot ?? 0, value, forced: event.placing?.forced ?? false }];
    if (type === 'place') placings.set(spot, event.placing);
    if (type === 'undo') path = path.slice(0, -1);
  }
  return questions;
}

/** A few of them, spread out, and taking the topics in turn wherever the search allows. */
export function questionsFor(view: View, strategy: Strategy): Question[] {
  const all = allQuestions(view, strategy);
  const stride = Math.min(STRETCH, all.at(-1)?.at ?? 0) / (MOST_QUESTIONS + 2);
  const chosen: Question[] = [];
  while (chosen.length < MOST_QUESTIONS) {
    const from = Math.max(chosen.at(-1)?.reveal ?? 0, Math.floor(chosen.length * stride));
    const ahead = all.filter(({ at }) => at >= from);
    const near = ahead.filter(({ at }) => at <= (ahead[0]?.at ?? 0) + 1.5 * stride);
    const timesAsked = ({ topic }: Question): number =>
      chosen.filter((other) => other.topic === topic).length;
    const [next] = near.sort((one, other) => timesAsked(one) - timesAsked(other));
    if (!next) break;
    chosen.push(next);
  }
  return chosen;
}
