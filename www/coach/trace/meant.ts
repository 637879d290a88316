// Signs that a function is meant for a neighbour of the exercise that it is named for.

import type { TraceResult } from '../diagnosis.js';
import { type Binding, isWithin } from '../exercise/bind.js';
import type { Exercise } from '../exercise/exercise.js';
import type { TracePlan } from '../program/plan.js';
import type { Tools } from '../tools.js';
import { exchangesOf, neighboursOf } from './choice.js';
import { hear } from './hearing.js';
import { markOwn } from './own.js';
import { looksForRepeats } from './ties.js';

/** The ways to judge it. A neighbour that it seems meant for, and gets wrong, is `missed`. */
interface Meaning {
  bindings: Binding[];
  missed?: { exercise: Exercise; unjudged: 'other-input' | 'other-code' };
}

const wantsDistinct = ({ inputs }: Exercise): boolean => inputs.some(({ distinct }) => distinct);

/** No slip makes a search list each solution once though items repeat. So to pass such a neighbour, it was written for it. */
export const takesIntent = (own: Exercise, neighbour: Exercise): boolean =>
  wantsDistinct(own) && !wantsDistinct(neighbour) && own.answer === 'all' && neighbour.answer === 'all';

/**
 * Its own input may have what its exercise leaves out, or its code may look for repeats where there are none.
 * Right answers then show which exercise it is meant for. Wrong ones show nothing.
 */
export async function asMeant(tools: Tools, own: TraceResult, bindings: Binding[]): Promise<Meaning> {
  const { plan } = own;
  const [first] = bindings;
  if (!first || plan.draft.problem) return { bindings };
  const others = neighboursOf(first, plan).filter(
    ({ exercise }) => exercise.answer === first.exercise.answer,
  );
  const inputs = exchangesOf(own, first).map(first.inputOf);
  const which = inputs.findIndex((input) => input && !isWithin(input, first.exercise));
  const meaning: Meaning = { bindings };
  if (which >= 0) {
    for (const other of others) {
      const marked = await markOwn(tools, own, other, undefined, which);
      if (marked?.hasPassed) return { bindings: [other] };
      if (marked) meaning.missed ??= { exercise: other.exercise, unjudged: 'other-input' };
    }
  } else if (
    first.evidence !== 'certain' &&
    wantsDistinct(first.exercise) &&
    looksForRepeats(first, plan.outline)
  ) {
    const other = others.find((it) => !wantsDistinct(it.exercise));
    const hearing = other && (await hear(tools, plan, other));
    // One that fails what it is named for may pass the neighbour by a slip.
    if (hearing?.hasPassed && (await hear(tools, plan, first))?.hasPassed)
      return { bindings: [hearing.binding] };
    if (hearing?.hasPassed === false)
      meaning.missed = { exercise: hearing.binding.exercise, unjudged: 'other-code' };
  }
  return meaning;
}

/** Whether it answers a neighbour, but for the order within a solution, which its own exercise leaves free. */
export async function answersVariant(tools: Tools, plan: TracePlan, binding: Binding): Promise<boolean> {
  const { answer, solution } = binding.exercise;
  for (const other of solution === 'bag' ? neighboursOf(binding, plan) : []) {
    if (other.exercise.answer !== answer || other.exercise.solution !== 'list') continue;
    const exercise: Exercise = { ...other.exercise, solution: 'bag' };
    if ((await hear(tools, plan, { ...other, exercise }))?.hasPassed) return true;
  }
  return false;
}
