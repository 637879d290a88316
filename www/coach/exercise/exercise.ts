// An exercise: a problem that a learner's program answers, with the cases that test it.
//
// Each is a folder under exercises/, and docs/add-an-exercise.md describes its files. Whoever can read those hands
// them to `exercisesIn`.

import type { Value } from '../answers/value.js';

/** One of the things that an exercise's function is given. */
export interface Input {
  /** What people call it, the judges' name first. Letter case does not matter. */
  names: string[];
  /** These say which inputs the exercise is about. A learner's own input is judged only if it keeps to them. */
  distinct?: boolean;
  least?: number;
  most?: number;
  pattern?: string;
  /** Whether a function may take a string of letters in place of this list of numbers. */
  mayBeText?: boolean;
}

export interface Case {
  /** What it is for, as a short phrase: "repeats that are not side by side". */
  why: string;
  input: Value[];
  /** Where any valid answer will do, it is one of them, or null if there is none. */
  answer: Value;
  /** How many recursive calls the exercise's example makes. */
  calls: number;
}

/** A case on which books differ. It counts as a case only if the program's comments give that input and that answer. */
export interface Edge extends Case {
  /** What some books promise, so that the input cannot come up. A program that relies on that is neither passed nor blamed. */
  promise?: string;
}

/** What is in exercise.json. */
export interface Description {
  name: string;
  /** What sets it apart from its neighbours: "a number may be used again". */
  rule: string;
  /** The names that people give its function. The first is the example's. */
  functions: string[];
  inputs: Input[];
  /** Every solution, any one solution, a number, yes or no, some other value, or a Sudoku's board. */
  answer: 'all' | 'any' | 'number' | 'truth' | 'value' | 'sudoku';
  /** How solutions compare: as lists, as lists in any order, or as strings. `Notation.read` can take its place. */
  solution?: 'list' | 'bag' | 'text';
  /** How the cases write a solution, if a learner may not see that at once. */
  spelling?: string;
  /** Whether two solutions may be the same, as two subsets may have one sum. */
  repeats?: boolean;
  /** The exercises that take the same inputs, and that a program may have been meant for. */
  neighbours?: string[];
  /** The input to play when the learner gives none. */
  sample: Value[];
  /** The smallest first. */
  cases: Case[];
  edges?: Edge[];
  /** The examples that Your code lists. Each mistake is edits to the working program, so it differs in nothing else. */
  gallery?: { place: number; name: string; mistakes: Record<string, Edit[]> };
}

/** `from` is a regular expression. The edit is for every language, unless it is `only` for some. */
export interface Edit {
  from: string;
  to: string;
  only?: string[];
}

/** What is in notation.js, which an exercise has if its solutions are written in several ways, or any one will do. */
export interface Notation {
  /** A solution in the one form that the cases use. Undefined if the value is no way to write one, right or wrong. */
  read?(value: Value, input: Value[]): Value | undefined;
  /** Whether something that `read` has given solves the input. */
  isValid?(solution: Value, input: Value[]): boolean;
  /** The same input as other programs take it, such as a maze with 1 for a wall. */
  otherForms?(input: Value[]): Value[][];
}

export interface Exercise extends Description {
  /** Its folder's name. Links and saved programs have it, so it never changes. */
  id: string;
  /** Its working programs, by the endings of their files. */
  examples: Record<string, string>;
  notation?: Notation | undefined;
}

/** What a draft's `problem` is, if it is to be judged as no exercise. */
export const NO_EXERCISE = 'none';

/** Each path ends in the exercise's folder and the file's name. */
export function exercisesIn(texts: Record<string, string>, notations: Record<string, Notation>): Exercise[] {
  const within = <T>(files: Record<string, T>, id: string): [string, T][] =>
    Object.entries(files).filter(([path]) => path.split('/').at(-2) === id);
  const exercises = Object.entries(texts).flatMap(([path, text]) => {
    const [id = '', file] = path.split('/').slice(-2);
    if (file !== 'exercise.json') return [];
    const examples = within(texts, id).flatMap(([other, source]) => {
      const ending = /\/example\.(\w+)$/.exec(other)?.[1];
      return ending ? [[ending, source.replaceAll('\r\n', '\n')]] : [];
    });
    const description: Description = JSON.parse(text);
    return {
      ...description,
      id,
      examples: Object.fromEntries(examples),
      notation: within(notations, id)[0]?.[1],
    };
  });
  return exercises.sort((one, other) => one.name.localeCompare(other.name, 'en'));
}
