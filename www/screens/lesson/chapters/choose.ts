// "Choose, explore, un-choose": the pattern as a course on recursion teaches it, from subsets to pruning.

import { counted, number } from '../../../ui/words.js';
import type { Chapter } from '../task.js';
import { isFinished, playThenFinish, TO_THE_END, untilFirst } from './presses.js';

const all = <P>(puzzle: P) => ({ puzzle, strategy: 'reading-order', solutions: Infinity }) as const;
const subsets = all({ problem: 'subsets', text: 'a, b, c' });
const orders = all({ problem: 'permutations', text: 'a, b, c' });
const sums = all({ problem: 'subset-sum', text: '8, 6, 5, 3, 2, 1', target: '9' });

export const CHOOSE: Chapter[] = [
  {
    title: 'Every subset',
    idea: 'A subset is built by one choice for each item: take it, or leave it out.',
    pane: 'code',
    tasks: [
      {
        byHand: all({ problem: 'subsets', text: 'a, b' }),
        idea: 'Find every subset of a and b. When one is complete, undo your newest choice and make the other.',
        todo: ({ solutions }, mustUndo) =>
          solutions === 4
            ? undefined
            : mustUndo
              ? 'Press Undo.'
              : 'Press Take, or Leave if you have tried that.',
        moral: 'You never started again. You undid one choice at a time, and so missed nothing.',
      },
      {
        setup: subsets,
        idea: 'The code does the same. It chooses an item, explores all that follows, and un-chooses it.',
        todo: 'Press Next, and follow the lit line, until a choice is undone.',
        ...untilFirst('undos'),
        moral: () => 'All the calls share one list. So each must hand it back just as it found it.',
      },
    ],
  },
  {
    title: 'The tree of choices',
    idea: 'Each call is a node, with a branch for each choice. A node shows the answer so far.',
    pane: 'tree',
    tasks: [
      {
        setup: subsets,
        todo: 'Press Play, and watch the subsets appear at the leaves.',
        isDone: isFinished,
        advance: playThenFinish,
        moral: ({ solutions }) =>
          `Three choices of two give ${number(solutions)} leaves. Each further item doubles them.`,
      },
    ],
  },
  {
    title: 'A choice that is checked',
    idea: 'To put items in every order, each place tries every item. A check passes over those that are used.',
    pane: 'code',
    tasks: [
      {
        setup: { ...orders, step: 1 },
        ask: 'place',
        moral: () => 'It is the same pattern, with an if round it.',
      },
      {
        setup: { ...orders, step: 9 },
        idea: 'The first order is found, and the search is on its way back.',
        ask: 'next',
        moral: () => 'Un-choosing frees the item, so that a later place can have it.',
      },
    ],
  },
  {
    title: 'Pruning',
    idea: 'Which of these numbers add up to 9? One way is to build every subset, and add each one up.',
    pane: 'tree',
    tasks: [
      {
        setup: { ...sums, strategy: 'brute-force' },
        todo: 'Press Finish.',
        ...TO_THE_END,
        moral: ({ placements, solutions }) =>
          `It made ${counted(placements, 'choice')} to find ${counted(solutions, 'solution')}.`,
      },
      {
        setup: sums,
        idea: 'Now a choice is refused if the sum gets too big, or can no longer get big enough. That is pruning.',
        todo: 'Press Finish.',
        ...TO_THE_END,
        moral: ({ placements, solutions }) =>
          `It found the same ${number(solutions)} with ${counted(placements, 'choice')}. One early check cuts off a whole subtree.`,
      },
    ],
  },
];
