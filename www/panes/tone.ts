import type { Sentence } from '../boards/view.js';
import { Kind, type StepRecord } from '../engine/run.js';

const TONES: Partial<Record<Kind, Sentence['tone']>> = {
  [Kind.Guess]: 'place',
  [Kind.Force]: 'force',
  [Kind.Undo]: 'undo',
  [Kind.Solved]: 'solved',
};

/** The colour of a step, which is the same in the sentence and in every pane. */
export function toneOf(step: StepRecord | undefined): Sentence['tone'] {
  return step ? (TONES[step.kind] ?? 'reject') : 'plain';
}
