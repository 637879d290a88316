// The first lesson. Each chapter is an idea and a few tasks, done on the live board. Every figure that it
// quotes is read from the run.
//
// Invariant: a chapter keeps its number, its topic and its first board, because released links name it.

import type { Queens } from '../../../problems/queens/kind.js';
import { CLASSIC, FIRST_FOUR, FOUR_BLANKS, SHORT_RUN } from '../../../problems/sudoku/examples.js';
import { sudoku } from '../../../problems/sudoku/puzzle.js';
import type { Session } from '../../../session/session.js';
import { counted, number } from '../../../ui/words.js';
import type { Chapter } from '../task.js';
import { finish, isFinished, momentOf, playThenFinish } from './presses.js';

const strategy = 'reading-order';
const four = { puzzle: sudoku(FIRST_FOUR), strategy } as const;
const fourQueens: Queens = { problem: 'queens', size: 4 };
const queens = { puzzle: fourQueens, strategy } as const;

const hasTriedBoards = (session: Session): boolean => (momentOf(session)?.tally.broken ?? 0) > 0;

export const BACKTRACKING: Chapter[] = [
  {
    title: 'The rules',
    idea: 'Fill the grid so that no row, column or box has the same digit twice. The bold digits are given. A cell is named by the numbers along the edges: r1c1 is row 1, column 1.',
    tasks: [
      {
        setup: four,
        ask: 'blocker',
        moral: () => 'To check a digit, look along its row, down its column and around its box.',
      },
      {
        setup: { ...four, step: 2 },
        idea: 'A computer solves it by searching: it takes the empty cells in reading order, and guesses. It has put a 2 in r1c1. Next comes r1c2, which is row 1, column 2.',
        ask: 'place',
        moral: () => 'A computer has no insight. It takes the first digit that fits, and hopes.',
      },
      {
        // These are the steps that chapters 3 and 4 show the code taking.
        byHand: { ...four, moves: '0:2,1:1' },
        idea: 'Now you are the computer. Its strategy is to give the first empty cell the smallest digit that fits. When you are stuck, undo your newest guess.',
        todo({ undos, depth }, isDeadEnd) {
          if (undos === 0)
            return isDeadEnd
              ? 'A guess must have been wrong. Press Undo.'
              : 'Press the digit that fits in r1c3.';
          if (isDeadEnd) return 'No other digit fits there. Press Undo again.';
          return depth === 0 ? 'This cell has another digit that fits. Press it.' : undefined;
        },
        moral: 'That is backtracking: guess, get stuck, undo the newest guess, and try the next digit.',
      },
    ],
  },
  {
    title: 'Why trying everything fails',
    idea: 'Brute force fills every blank, and only then checks the rules. If one is broken, it tries the next way to fill them.',
    pane: 'code',
    tasks: [
      {
        setup: { puzzle: sudoku(FOUR_BLANKS), strategy: 'brute-force' },
        todo: 'This board has just four blanks. Press Finish.',
        isDone: isFinished,
        advance: finish,
        moral: ({ broken }) =>
          `It filled ${number(broken)} wrong boards before the right one. Each further blank means about 9 times the work.`,
      },
      {
        setup: { puzzle: sudoku(CLASSIC), strategy: 'brute-force' },
        todo: 'Now an ordinary puzzle. Press Finish, give it a moment, and then press Pause.',
        isDone: (session) => !session.moving.value && hasTriedBoards(session),
        advance: (session) => session.command(hasTriedBoards(session) ? 'pause' : 'finish'),
        moral: ({ broken }) =>
          `It has tried ${number(broken)} boards, and the first blanks are still all 1s. It would never finish.`,
      },
    ],
  },
  {
    title: 'Place, check, undo',
    idea: 'Backtracking checks each digit as it goes in. One refusal rules out every board with that digit there.',
    pane: 'code',
    tasks: [
      {
        setup: four,
        todo: 'Press Next, and follow the lit line of code, until a digit is undone.',
        isDone: (session) => (momentOf(session)?.tally.undos ?? 0) > 0,
        advance: (session) => session.command('next'),
        isStepwise: true,
        moral: () =>
          'A digit that fits is still only a guess. When it leads nowhere, the search rubs it out.',
      },
    ],
  },
  {
    title: 'The dead end and the return',
    idea: 'The function solve calls itself for each cell. The call stack lists the calls that have not returned yet.',
    pane: 'stack',
    tasks: [
      {
        setup: four,
        ask: 'return',
        moral: () => 'The newest call returned false and left the stack, which remembers the way back.',
      },
      {
        setup: four,
        idea: 'Each row of the stack is one call’s loop over the digits. It strikes out those that it has tried.',
        ask: 'next',
        moral: () => 'A call resumes its loop where it stopped. With no digit left, it returns false too.',
      },
      {
        setup: { ...four, step: 30 },
        idea: 'The search goes back to r1c1, changes it to 3, and soon meets another dead end.',
        ask: 'next',
        moral: () => 'A call never starts again from 1, so the search never tries a board twice.',
      },
    ],
  },
  {
    title: 'The tree',
    idea: 'Every guess is a branch of a tree. The search follows one path down, and at a dead end climbs back to try another.',
    pane: 'tree',
    tasks: [
      {
        setup: { puzzle: sudoku(SHORT_RUN), strategy },
        todo: 'Press Play to see the tree grow. Then press Finish, and Whole above the tree.',
        isDone: (session) => isFinished(session) && session.settings.treeView.value === 'whole',
        advance(session) {
          if (isFinished(session)) session.settings.treeView.value = 'whole';
          else playThenFinish(session);
        },
        moral: ({ placements, undos }) =>
          `Of ${number(placements)} guesses, ${number(undos)} led to dead ends and were undone. Press any guess in the tree to go back to it.`,
      },
    ],
  },
  {
    title: 'Choosing cells well',
    idea: 'The search may fill the cells in any order, and the order can make a great difference.',
    pane: 'tree',
    tasks: [
      {
        setup: { puzzle: sudoku(CLASSIC), strategy },
        todo: 'First in reading order: row by row, from the left. Press Finish.',
        isDone: isFinished,
        advance: finish,
        moral: ({ placements, undos }) =>
          `That took ${counted(placements, 'placement')} and ${counted(undos, 'undo')}.`,
      },
      {
        setup: { puzzle: sudoku(CLASSIC), strategy: 'fewest-candidates' },
        idea: 'A cell’s candidates are the digits that still fit there. Now the search takes the cell with the fewest.',
        todo: 'Press Next a few times to see it choose. Then press Finish.',
        isDone: isFinished,
        advance(session) {
          if ((momentOf(session)?.tally.placements ?? 0) >= 2) finish(session);
          else session.runs.watch.value?.player.jump('moves', 1);
        },
        moral: ({ placements, undos }) =>
          `That took ${counted(placements, 'placement')} and ${counted(undos, 'undo')}. Only the choice of cell changed.`,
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
        todo: 'Press Finish, then Keep searching, and wait until nothing is left to try.',
        isDone: (session) => momentOf(session)?.last?.type === 'exhausted',
        advance(session) {
          const { last, tally } = momentOf(session) ?? {};
          if (last?.type === 'solved' && tally?.done) session.keepSearching(tally.solutions + 1);
          else finish(session);
        },
        moral: ({ solutions }) =>
          `Every branch has been tried, and there was ${counted(solutions, 'solution')}. That proves there is no other.`,
      },
    ],
  },
  {
    title: 'The same code on queens',
    idea: 'Put a queen in each row, so that no two share a column or a diagonal. Only three pieces of the code change.',
    pane: 'code',
    tasks: [
      { setup: { ...queens, step: 1 }, ask: 'place', moral: () => 'A new puzzle, and the very same code.' },
      {
        setup: queens,
        todo: 'Press Play, and watch until all four queens stand.',
        isDone: isFinished,
        advance: playThenFinish,
        moral: () =>
          'You know backtracking. Two short lessons follow in the list above. Or test yourself in Predict, or bring your own solver to Your code.',
      },
    ],
  },
];
