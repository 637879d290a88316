import type { Sentence } from '../boards/view.js';
import { Kind, type Moment } from '../engine/run.js';

const TONES: Partial<Record<Kind, Sentence['tone']>> = {
  [Kind.Guess]: 'place',
  [Kind.Force]: 'force',
  [Kind.Undo]: 'undo',
  [Kind.Solved]: 'solved',
};

/** The colour of a step, for the panes to share with the sentence. */
export function toneOf({ last, tally }: Moment): Sentence['tone'] {
  if (last?.kind === Kind.Exhausted && tally.solutions > 0) return 'solved';
  return last ? (TONES[last.kind] ?? 'reject') : 'plain';
}
