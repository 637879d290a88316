// Packed steps to the objects that `steps` yields. src/wasm/record.rs packs them.

import { needOf } from './need.js';
import type {
  Cell,
  Choice,
  ExhaustedStep,
  Move,
  Problem,
  Refusal,
  SlotMove,
  SlotStep,
  SolvedStep,
  Step,
  Unit,
} from './types.js';
import type { Namer } from './values.js';
import { Cause, Kind, kakuroShape } from './wasm/turnback.js';

/** A record is: kind, depth, spot, value, cause, first, second. */
export const RECORD_LENGTH = 7;

export type Decoder<T> = (batch: Int32Array, at: number) => T;

const UNITS: Record<number, Unit> = { [Cause.Row]: 'row', [Cause.Column]: 'column', [Cause.Box]: 'box' };

export function sudokuMoves(side: number): Decoder<Move> {
  return (batch, at) => {
    const spot = batch[at + 2] as number;
    const row = (spot / side) | 0;
    return {
      type: batch[at] === Kind.Undo ? 'undo' : 'place',
      row,
      col: spot - row * side,
      value: batch[at + 3] as number,
      depth: batch[at + 1] as number,
    };
  };
}

export function sudokuSteps(side: number, solutions: () => number): Decoder<Step> {
  const cellOf = (spot: number): Cell => ({ row: (spot / side) | 0, col: spot % side });

  return (batch, at) => {
    const kind = batch[at];
    const depth = batch[at + 1] as number;
    const spot = batch[at + 2] as number;
    const value = batch[at + 3] as number;
    const cause = batch[at + 4] as Cause;
    const first = batch[at + 5] as number;
    const second = batch[at + 6] as number;
    const { row, col } = cellOf(spot);

    switch (kind) {
      case Kind.Reject:
        return { type: 'reject', row, col, value, depth, unit: UNITS[cause] as Unit, blocker: cellOf(first) };
      case Kind.Guess:
      case Kind.Force: {
        const forced = kind === Kind.Force;
        return cause === Cause.FirstEmpty
          ? { type: 'place', row, col, value, depth, forced, reason: 'first-empty' }
          : { type: 'place', row, col, value, depth, forced, ...choiceOf(cause, first, second, side) };
      }
      case Kind.NothingFits:
      case Kind.AllFailed: {
        const reason = deadEndReason(kind);
        if (cause !== Cause.FewestOptions) return { type: 'dead-end', row, col, depth, reason };
        const constraint = needOf(first, side);
        return spot < 0
          ? { type: 'dead-end', depth, reason, constraint }
          : { type: 'dead-end', row, col, depth, reason, constraint };
      }
      case Kind.Broken: {
        const [unit, blocker] = [UNITS[cause] as Unit, cellOf(first)];
        return { type: 'dead-end', ...cellOf(second), depth, reason: 'rule-broken', unit, blocker };
      }
      case Kind.Undo:
        return { type: 'undo', row, col, value, depth };
      default:
        return ending(kind, depth, solutions);
    }
  };
}

function choiceOf(cause: Cause, first: number, second: number, side: number): Choice {
  switch (cause) {
    case Cause.FewestCandidates:
      return { reason: 'fewest-candidates', candidates: second };
    case Cause.NakedSingle:
      return { reason: 'naked-single' };
    case Cause.HiddenSingle:
      return { reason: 'hidden-single', unit: needOf(first, side).unit as Unit };
    default:
      return { reason: 'fewest-options', constraint: needOf(first, side), options: second };
  }
}

export function slotMoves(name: Namer): Decoder<SlotMove<unknown>> {
  return (batch, at) => ({
    type: batch[at] === Kind.Undo ? 'undo' : 'place',
    slot: batch[at + 2] as number,
    value: name(batch[at + 3] as number),
    depth: batch[at + 1] as number,
  });
}

/** Each cause's reason, and whether its first number is the slot that blocks. */
const REFUSALS: Record<number, [Refusal['reason'], boolean]> = {
  [Cause.Column]: ['attacked', true],
  [Cause.Diagonal]: ['attacked', true],
  [Cause.Neighbour]: ['neighbour', true],
  [Cause.Visited]: ['visited', true],
  [Cause.Barred]: ['barred', false],
  [Cause.SharedStudent]: ['shared-student', true],
  [Cause.NoRoom]: ['no-room', false],
  [Cause.NoWord]: ['no-word', false],
  [Cause.Crossing]: ['crossing', true],
  [Cause.Repeat]: ['repeat', true],
  [Cause.TooBig]: ['sum-too-big', false],
  [Cause.TooSmall]: ['sum-too-small', false],
};

export function slotSteps(
  problem: Problem,
  name: Namer,
  solutions: () => number,
): Decoder<SlotStep<unknown>> {
  const move = slotMoves(name);
  const runs = problem.problem === 'kakuro' ? kakuroShape(problem).runs : [];
  const placed: unknown[] = [];

  function refusal(cause: Cause, first: number, second: number): Refusal<unknown> {
    const [reason = 'attacked', isBlocked] = REFUSALS[cause] ?? [];
    return {
      reason,
      ...(isBlocked && { blocker: { slot: first, value: placed[first] } }),
      ...(reason === 'attacked' && { unit: cause === Cause.Column ? 'column' : 'diagonal' }),
      ...(runs[second] && { run: runs[second] }),
    };
  }

  return (batch, at) => {
    const [kind, cause] = [batch[at], batch[at + 4] as Cause];
    const { slot, value, depth } = move(batch, at);
    switch (kind) {
      case Kind.Reject:
        return {
          type: 'reject',
          slot,
          value,
          depth,
          ...refusal(cause, batch[at + 5] as number, batch[at + 6] as number),
        };
      case Kind.Guess:
      case Kind.Force: {
        placed[slot] = value;
        const reason = cause === Cause.FewestCandidates ? 'fewest-candidates' : 'first-empty';
        return { type: 'place', slot, value, depth, forced: kind === Kind.Force, reason };
      }
      case Kind.NothingFits:
      case Kind.AllFailed:
        return { type: 'dead-end', slot, depth, reason: deadEndReason(kind) };
      case Kind.Undo:
        return { type: 'undo', slot, value, depth };
      default:
        return ending(kind, depth, solutions);
    }
  };
}

function deadEndReason(kind: Kind): 'nothing-fits' | 'all-failed' {
  return kind === Kind.NothingFits ? 'nothing-fits' : 'all-failed';
}

function ending(kind: Kind | undefined, depth: number, solutions: () => number): SolvedStep | ExhaustedStep {
  return kind === Kind.Solved
    ? { type: 'solved', depth }
    : { type: 'exhausted', depth: 0, solutions: solutions() };
}
