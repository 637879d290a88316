// The lesson. Each chapter is an idea and a task or two, done on the live board. Every figure that it
// quotes is read from the run.

import type { Tally } from '../../engine/run.js';
import type { Topic } from '../../problem/quiz.js';
import type { Queens } from '../../problems/queens/kind.js';
import { CLASSIC, FIRST_FOUR, FOUR_BLANKS, SHORT_RUN } from '../../problems/sudoku/examples.js';
import { sudoku } from '../../problems/sudoku/puzzle.js';
import type { Setup } from '../../session/runs.js';
import type { Session } from '../../session/session.js';
import { counted, number } from '../../ui/words.js';

export type Task = {
  /** What is on the board. */
  setup: Pick<Setup, 'puzzle' | 'strategy'> & { step?: number };
  /** What it showed, once it is done. */
  moral(tally: Tally): string;
} & (
  | { todo: string; isDone(session: Session): boolean }
  /** The first question on this topic, from the step of the setup onwards. */
  | { ask: Topic }
);

export interface Chapter {
  title: string;
  idea: string;
  pane?: 'code' | 'stack' | 'tree';
  tasks: Task[];
}

const strategy = 'reading-order';
const four = { puzzle: sudoku(FIRST_FOUR), strategy } as const;
const fourQueens: Queens = { problem: 'queens', size: 4 };
const queens = { puzzle: fourQueens, strategy } as const;

const momentOf = (session: Session) => session.runs.watch.value?.player.moment.value;
const isFinished = (session: Session): boolean => momentOf(session)?.tally.done ?? false;

export const CHAPTERS: Chapter[] = [
  {
    title: 'The rules',
    idea: 'Fill every cell so that no row, column or box has the same digit twice. The bold digits are given.',
    tasks: [
      {
        setup: four,
        ask: 'blocker',
        moral: () => 'One look along the row, the column and the box is all that it takes to check a digit.',
      },
      {
        setup: { ...four, step: 2 },
        ask: 'place',
        moral: () =>
          'A computer has no insight. It tries the digits from 1 upwards, and takes the first that fits.',
      },
    ],
  },
  {
    title: 'Why trying everything fails',
    idea: 'Brute force fills every blank, and only then checks the rules. If they are broken, it tries the next filling.',
    pane: 'code',
    tasks: [
      {
        setup: { puzzle: sudoku(FOUR_BLANKS), strategy: 'brute-force' },
        todo: 'This board has just four blanks. Press Finish.',
        isDone: isFinished,
        moral: ({ broken }) =>
          `It filled ${number(broken)} wrong boards before the right one. Each further blank multiplies that by 9.`,
      },
      {
        setup: { puzzle: sudoku(CLASSIC), strategy: 'brute-force' },
        todo: 'Now an ordinary puzzle. Press Finish, give it a moment, and then Pause.',
        isDone: (session) => !session.moving.value && (momentOf(session)?.tally.broken ?? 0) > 0,
        moral: ({ broken }) =>
          `${number(broken)} boards, and the first blanks are still all 1s. The line under the board says how long the rest would take.`,
      },
    ],
  },
  {
    title: 'Place, check, undo',
    idea: 'Backtracking checks each digit as it goes in, so one refusal rules out every board that would have had it.',
    pane: 'code',
    tasks: [
      {
        setup: four,
        todo: 'Press Next, and follow the lit line of code, until a digit is undone.',
        isDone: (session) => (momentOf(session)?.tally.undos ?? 0) > 0,
        moral: () =>
          'A digit that fits is still only a guess. When it leads nowhere, the search rubs it out.',
      },
    ],
  },
  {
    title: 'The dead end and the return',
    idea: 'Each cell is one call of solve. A call with no digit left returns false, and the call before it carries on.',
    pane: 'stack',
    tasks: [
      {
        setup: four,
        ask: 'return',
        moral: () => 'The call stack remembers the way back. The newest call is on top.',
      },
      {
        setup: four,
        ask: 'next',
        moral: () => 'A call never starts again from 1. It resumes its loop just where it stopped.',
      },
    ],
  },
  {
    title: 'The tree',
    idea: 'Every guess is a branch. The search walks down one path at a time, and a wrong guess costs all that is beneath it.',
    pane: 'tree',
    tasks: [
      {
        setup: { puzzle: sudoku(SHORT_RUN), strategy },
        todo: 'Press Finish, and then Whole, to see every branch that was tried.',
        isDone: (session) => isFinished(session) && session.settings.treeView.value === 'whole',
        moral: ({ placements, undos }) =>
          `Of ${number(placements)} guesses, ${number(undos)} were on branches that died. Click any of them to go back to it.`,
      },
    ],
  },
  {
    title: 'Choosing cells well',
    idea: 'The search may fill cells in any order. Taking the cell with the fewest candidates finds mistakes soonest.',
    pane: 'tree',
    tasks: [
      {
        setup: { puzzle: sudoku(CLASSIC), strategy },
        todo: 'First in reading order. Press Finish.',
        isDone: isFinished,
        moral: ({ placements, undos }) =>
          `That took ${counted(placements, 'placement')} and ${counted(undos, 'undo')}.`,
      },
      {
        setup: { puzzle: sudoku(CLASSIC), strategy: 'fewest-candidates' },
        todo: 'Now by fewest candidates. Press Next a few times to see it choose, and then Finish.',
        isDone: isFinished,
        moral: ({ placements, undos }) =>
          `${counted(placements, 'placement')} and ${counted(undos, 'undo')}. Only the choice of cell changed.`,
      },
    ],
  },
  {
    title: 'Proving there is one solution',
    idea: 'Finding a solution does not show that it is the only one. For that, the search must go on to the end of the tree.',
    pane: 'tree',
    tasks: [
      {
        setup: four,
        todo: 'Press Finish, then Keep searching, and let it run out.',
        isDone: (session) => momentOf(session)?.last?.type === 'exhausted',
        moral: ({ solutions }) =>
          `Every branch has been tried, and there was ${counted(solutions, 'solution')}. That is a proof.`,
      },
    ],
  },
  {
    title: 'The same skeleton on queens',
    idea: 'No two queens may share a row, a column or a diagonal. Only three pieces change: what is placed, the check, and the undo.',
    pane: 'code',
    tasks: [
      { setup: { ...queens, step: 1 }, ask: 'place', moral: () => 'A new puzzle, and the very same code.' },
      {
        setup: queens,
        todo: 'Press Play, and watch until all four queens stand.',
        isDone: isFinished,
        moral: () =>
          'You know backtracking. Test yourself in Predict, try another problem, or bring your own solver to Your code.',
      },
    ],
  },
];
