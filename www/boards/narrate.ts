// Saying a step. Turning back is the same in every puzzle, so those sentences are written here, once.

import type { Strategy } from '../api/index.js';
import { type Call, type CallValue, Cause, Kind, type Moment, type StepRecord } from '../engine/run.js';
import { counted } from '../parts/words.js';
import type { PuzzleView, Sentence } from './view.js';

export function narrate(step: StepRecord, moment: Moment, view: PuzzleView, strategy: Strategy): Sentence {
  switch (step.kind) {
    case Kind.Reject:
    case Kind.Broken:
      return view.sayReject(step, moment);
    case Kind.Guess:
    case Kind.Force:
      return view.sayPlace(step, strategy, moment);
    case Kind.NothingFits:
    case Kind.AllFailed:
      return sayDeadEnd(step, moment, view);
    case Kind.Undo:
      return sayUndo(step, moment, view);
    default:
      return sayEnd(step, moment);
  }
}

/** A value as its call would name it: the digit, or the cell if the call is finding a digit a home. */
export function optionName(view: PuzzleView, call: Call, { spot, value }: CallValue): string {
  return call.spot < 0 ? view.spotName(spot) : view.valueName(value);
}

function nounOf(view: PuzzleView, call: Call): string {
  return call.why.cause === Cause.FewestOptions ? 'option' : view.noun;
}

function sayDeadEnd(step: StepRecord, { calls }: Moment, view: PuzzleView): Sentence {
  const [call, above] = [calls.at(-1) as Call, calls.at(-2)];
  const noun = nounOf(view, call);
  const onward = above ? ` Turn back to ${view.callName(above)}.` : '';
  const name = view.callName(call);
  if (call.folded?.fruitful || call.values.some(({ node }) => node?.fruitful)) {
    return { tone: 'undo', lead: `Finished with ${name}:`, rest: `every ${noun} has had its turn.${onward}` };
  }
  let why = `every ${noun} that fitted failed further down.`;
  if (step.kind === Kind.NothingFits) why = noun === 'option' ? 'it has no option left.' : `no ${noun} fits.`;
  else if (call.forced) why = `its one ${noun} failed further down.`;
  return { tone: 'reject', lead: `Dead end at ${name}:`, rest: why + onward };
}

function sayUndo(step: StepRecord, { calls }: Moment, view: PuzzleView): Sentence {
  const call = calls.at(-1) as Call;
  const undone = call.values.findLast(({ node }) => node);
  const next = call.values.find(({ fate }) => fate === 'untried');
  let why = 'it led to a dead end.';
  if (undone?.node?.fruitful) why = 'there may be more solutions.';
  else if (call.forced)
    why = calls.some(({ forced }) => !forced)
      ? 'it was forced by a wrong guess.'
      : 'it was forced, and still led nowhere.';
  const onward =
    next && !call.forced ? ` Next comes ${nounOf(view, call)} ${optionName(view, call, next)}.` : '';
  return { tone: 'undo', lead: `Undo the ${view.placementName(step.spot, step.value)}:`, rest: why + onward };
}

function sayEnd(step: StepRecord, { tally }: Moment): Sentence {
  const work = `${counted(tally.placements, 'placement')} and ${counted(tally.undos, 'undo')}`;
  if (step.kind === Kind.Solved) {
    const lead = tally.done && tally.solutions === 1 ? 'Solved!' : `Solution ${tally.solutions}:`;
    if (tally.placements === 0)
      return { tone: 'solved', lead: 'Solved!', rest: 'The board was full already.' };
    return { tone: 'solved', lead, rest: lead === 'Solved!' ? `It took ${work}.` : `found after ${work}.` };
  }
  if (tally.solutions === 0)
    return { tone: 'reject', lead: 'No solution:', rest: `every possibility failed, after ${work}.` };
  const lead = `Exactly ${counted(tally.solutions, 'solution')}:`;
  return { tone: 'solved', lead, rest: `the whole tree is searched, after ${work}.` };
}
