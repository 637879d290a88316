// The runs that a recording copy makes, in order.
//
// A copy cannot tell which case fails, and an online compiler may cut its output at 32 KB. So first it runs each job
// unrecorded, which is all that the verdict needs. Then it records the program's own input, and the start of each case.

import type { Job } from '../../../run/protocol.js';
import { READS_INPUT } from '../../../sudoku/examine.js';
import { COPY_BUDGET } from '../budget.js';
import type { Step } from './call.js';

/** A job that the copy is able to do. It has no steps if it starts from the program's own `main`. */
export interface Task {
  job: Job;
  steps: Step[] | undefined;
  /** The places, among the functions that the copy can judge, of those that this one does. */
  judged: number[];
}

export interface CopyRun extends Task {
  /** It starts the run's recording. */
  header: string;
  /** Whether it has the screen and the keyboard. */
  isShown: boolean;
  typed: string;
  /** In characters. The first is 0 if no steps are to be recorded. */
  mostRecorded: number;
  longestNote: number;
}

const KEEPS_PEOPLE_WAITING = /\b(swing|awt|javafx|u?sleep\w*|Sleep|getch\w*|system)\b/;

export const headerOf = (stamp: string, task: number, isRecorded: boolean): string =>
  `${stamp} ${task} ${isRecorded ? 'steps' : 'notes'}`;

/** What is typed for a run that has no keyboard. */
export const typedIn = ({ call, input, records }: Job): string =>
  call === undefined && records !== 'writes' ? input : '';

/** The first task is the program's own input. */
export function runsOf(tasks: Task[], stamp: string, code: string): CopyRun[] {
  const runOf = (task: Task, isRecorded: boolean): CopyRun => {
    const place = tasks.indexOf(task);
    const { recorded, noted } = place === 0 ? COPY_BUDGET.own : COPY_BUDGET.case;
    return {
      ...task,
      judged: isRecorded && place > 0 ? [] : task.judged,
      typed: typedIn(task.job),
      header: headerOf(stamp, place, isRecorded),
      isShown: isRecorded && place === 0,
      mostRecorded: isRecorded ? recorded : 0,
      longestNote: noted,
    };
  };
  const targetOf = (task: Task | undefined): unknown => task?.steps?.at(-1)?.target;
  const isLikely = (task: Task, at: number): boolean => {
    const earlier = tasks.slice(1, at).filter((it) => targetOf(it) === targetOf(task));
    return (
      earlier.length < COPY_BUDGET.recordedCases[targetOf(task) === targetOf(tasks[1]) ? 'first' : 'other']
    );
  };
  const isSilent = tasks[0]?.steps || !(READS_INPUT.test(code) || KEEPS_PEOPLE_WAITING.test(code));
  return [
    ...[...tasks.slice(1), ...tasks.slice(0, isSilent ? 1 : 0)].map((task) => runOf(task, false)),
    ...tasks.filter(isLikely).map((task) => runOf(task, true)),
  ];
}
