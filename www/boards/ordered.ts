// For the problems whose spots can be taken in any order.

import { Cause, type Moment, type StepRecord } from '../engine/run.js';
import { counted } from '../parts/words.js';
import { upTo } from './frame.js';

/** The numbers in a mask of candidates. */
export function bitsOf(mask = 0): number[] {
  return upTo(32).filter((bit) => (mask >>> bit) & 1);
}

/** Why the search came to this spot, if it was for having the fewest candidates. */
export function whyThisSpot(
  { spot, why }: StepRecord,
  { before }: Moment,
  spotNoun: string,
  valueNoun: string,
): string | undefined {
  if (why.cause !== Cause.FewestCandidates) return undefined;
  return `it has ${counted(bitsOf(before.candidates[spot]).length, valueNoun)} left, and no ${spotNoun} has fewer.`;
}
