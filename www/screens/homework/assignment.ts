// What a teacher has set, and the link that holds it.
//
// The link's mode is the task. Its `homework` key is "1.SET.CHECK", or "1.SET.CHECK.PROGRAM.LANGUAGE" for a program
// to mend. 1 is the version, and CHECK is a hash of all the rest, which shows up a link that has been cut or changed.

import { PuzzleError } from '../../api/error.js';
import type { Strategy } from '../../api/index.js';
import type { Catalogue } from '../../problem/catalogue.js';
import { type Puzzle, strategyName } from '../../problem/kind.js';
import { type Link, readLink, writeLink } from '../../session/link.js';
import { seedOf } from '../../ui/random.js';
import { EXERCISES, type Exercise, type MendedIn, TONGUES } from './exercises.js';

export const TASKS = { predict: 'Predict', try: 'You try', code: 'Mend this program' };

/** `set` is a few random letters, so that a name gets another variant in each homework. */
export interface SearchAssignment {
  task: 'predict' | 'try';
  set: string;
  puzzle: Puzzle;
  strategy: Strategy;
}

export interface CodeAssignment {
  task: 'code';
  set: string;
  exercise: Exercise;
  language: MendedIn;
}

export type Assignment = SearchAssignment | CodeAssignment;

const VERSION = '1';

export function linkTo(catalogue: Catalogue, assignment: Assignment): string {
  const { task: mode, set } = assignment;
  const [search, program] =
    assignment.task === 'code'
      ? [{}, [assignment.exercise, assignment.language.toLowerCase()]]
      : [{ puzzle: assignment.puzzle, strategy: assignment.strategy }, []];
  const withCheck = (check: string): string =>
    writeLink(catalogue, {
      ...readLink(catalogue, '').link,
      ...search,
      mode,
      homework: [VERSION, set, check, ...program].join('.'),
    });
  return withCheck((seedOf(withCheck('')) % 36 ** 3).toString(36));
}

/** Throws a PuzzleError if the link is not as it was set. */
export function assignmentIn(catalogue: Catalogue, link: Link): Assignment {
  const { mode: task, puzzle, strategy } = link;
  // A link at the end of a sentence may take the full stop with it.
  const homework = (link.homework ?? '').replace(/[.,;)]+$/, '');
  const [version, set = '', , exercise = '', tongue] = homework.split('.');
  if (Number(version) > Number(VERSION))
    throw new PuzzleError('It was set in a newer version of Turnback. Reload the page to get that');
  const language = TONGUES.find((name) => name.toLowerCase() === tongue);
  let assignment: Assignment | undefined;
  if (task === 'predict' || task === 'try') assignment = { task, set, puzzle, strategy };
  if (task === 'code' && language && Object.hasOwn(EXERCISES, exercise))
    assignment = { task, set, exercise: exercise as Exercise, language };
  if (
    assignment &&
    linkTo(catalogue, assignment) === writeLink(catalogue, { ...link, homework, isSimple: false })
  )
    return assignment;
  throw new PuzzleError('Its link has been cut short or changed');
}

/** "Predict: N-Queens, row by row" */
export function titleOf(catalogue: Catalogue, assignment: Assignment): string {
  if (assignment.task === 'code')
    return `Mend: ${EXERCISES[assignment.exercise].name}, in ${assignment.language}`;
  const { task, puzzle, strategy } = assignment;
  const method = strategyName(catalogue.kindOf(puzzle), strategy);
  return `${TASKS[task]}: ${catalogue.entry(puzzle.problem).name} (${method})`;
}

/** A name is the same however it is spaced or capitalised, and whichever apostrophe or hyphen a keyboard gives. */
export const plainName = (name: string): string =>
  name
    .normalize()
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/[‐-―]/g, '-')
    .trim()
    .replace(/\s+/g, ' ')
    .toLowerCase();

/** It is never 0, which a link would take for no variant. */
export const seedFor = ({ set }: Assignment, name: string): number =>
  1 + (seedOf(`${set} ${plainName(name)}`) % 999_999_937);
