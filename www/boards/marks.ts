import { Kind, type StepRecord } from '../engine/run.js';

const MARKS: Partial<Record<Kind, string>> = {
  [Kind.Reject]: 'rejecting',
  [Kind.Broken]: 'breaking',
  [Kind.NothingFits]: 'dead-end',
  [Kind.AllFailed]: 'dead-end',
  [Kind.Undo]: 'undoing',
};

/** The classes for the place on a board where a step happens. */
export function currentClass(step: StepRecord | undefined): string {
  return step ? `current ${MARKS[step.kind] ?? 'placing'}` : '';
}
