// Questions about what a search does next, taken from its real trace.
//
// Invariant: the questions depend only on the puzzle and the strategy. A link is a homework, so a
// released choice of questions never changes.

import { check, type Problem, type SlotStep, type Step, type Strategy, steps } from '../api/index.js';
import { symbolOf } from '../api/symbols.js';
import { isSudoku, type Puzzle, sideOf } from '../state/setup.js';

/** `place` and `next` are answered with a value, and `blocker` and `return` with a spot. */
export const TOPICS = ['place', 'blocker', 'return', 'next'] as const;
export type Topic = (typeof TOPICS)[number];

/** The answer to `next` when the spot has no value left. */
export const NONE_FITS = -1;

export interface Question {
  topic: Topic;
  /** The step that is on the board while it is asked, and the step that answers it. */
  at: number;
  reveal: number;
  /** What it is about. */
  spot: number;
  value: number;
  /** The placements that stand while it is asked, oldest first. */
  path: [spot: number, value: number][];
  /** The search's own answer comes first. */
  answers: number[];
}

const MOST_QUESTIONS = 8;
/** The questions are spread over this many steps, and are looked for a little beyond. */
const STRETCH = 400;
const LOOKAHEAD = 2000;

/** A step of either problem, in spots and values. */
interface Event {
  type: Step['type'];
  spot: number | undefined;
  value: number;
  blocker: number;
}

function traceOf(puzzle: Puzzle, strategy: Strategy): Event[] {
  const side = sideOf(puzzle);
  const spotOf = (where: object = {}): number | undefined => {
    const { slot, row, col = 0 } = where as { slot?: number; row?: number; col?: number };
    return slot ?? (row === undefined ? undefined : row * side + col);
  };
  const options = { strategy, detail: true };
  const all: Iterable<Step | SlotStep<unknown>> = isSudoku(puzzle)
    ? steps(puzzle, options)
    : steps(puzzle as Problem, options);
  const trace: Event[] = [];
  for (const step of all) {
    const { value = -1, blocker, reason } = step as { value?: number; blocker?: object; reason?: string };
    // A full board that breaks a rule is a dead end of no one cell.
    const spot = reason === 'rule-broken' ? undefined : spotOf(step);
    trace.push({ type: step.type, spot, value, blocker: spotOf(blocker) ?? -1 });
    if (trace.length === LOOKAHEAD) break;
  }
  return trace;
}

/** Every question that the start of the search could be asked, in order. */
export function allQuestions(puzzle: Puzzle, strategy: Strategy): Question[] {
  const trace = traceOf(puzzle, strategy);
  let path: Question['path'] = [];
  const questions: Question[] = [];

  /** Any cell that holds the digit in the same unit is a right answer, and not only the first found. */
  function blockers({ spot = 0, value, blocker }: Event): number[] {
    if (!isSudoku(puzzle)) return [blocker];
    const written = new Map([...path, [spot, value]]);
    const board = [...puzzle].map((given, cell) =>
      given === '.' ? symbolOf(written.get(cell) ?? 0) : given,
    );
    const result = check(board.join(''), { budget: 0 });
    const cells =
      result.verdict === 'conflict' ? result.cells.map(({ row, col }) => row * sideOf(puzzle) + col) : [];
    return [blocker, ...cells.filter((cell) => cell !== spot && cell !== blocker)];
  }

  for (const [at, event] of trace.entries()) {
    const before = trace[at - 1];
    const { type, spot, value } = event;
    const outcomeAt = trace.findIndex((later, index) => index >= at && later.type !== 'reject');
    const outcome = trace[outcomeAt];
    const ask = (topic: Topic, about: Event, reveal: number, answers: number[]): void =>
      void questions.push({ topic, at, reveal, spot: about.spot ?? 0, value: about.value, path, answers });

    if ((!before || before.type === 'place') && outcome?.type === 'place')
      ask('place', outcome, outcomeAt + 1, [outcome.value]);
    if (type === 'reject') ask('blocker', event, at + 1, blockers(event));
    if (type === 'undo' && before?.type === 'dead-end' && before.spot !== undefined)
      ask('return', before, at + 1, [spot ?? 0]);
    if (before?.type === 'undo' && outcome && outcome.spot === before.spot) {
      ask('next', before, outcomeAt + 1, [outcome.type === 'place' ? outcome.value : NONE_FITS]);
    }
    if (type === 'place') path = [...path, [spot ?? 0, value]];
    if (type === 'undo') path = path.slice(0, -1);
  }
  return questions;
}

/** A few of them, spread out, and taking the topics in turn wherever the search allows. */
export function questionsFor(puzzle: Puzzle, strategy: Strategy): Question[] {
  const all = allQuestions(puzzle, strategy);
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
