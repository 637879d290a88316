// Packed steps to the objects that `steps` yields. src/wasm/record.rs packs them.

import type { Move, Step, Unit } from './types.js';
import { Cause, Kind } from './wasm/turnback.js';

/** A record is: kind, depth, spot, value, cause, first, second. */
export const RECORD_LENGTH = 7;

export type Decoder<T> = (batch: Int32Array, at: number) => T;

const UNITS: Record<number, Unit> = { [Cause.Row]: 'row', [Cause.Column]: 'column', [Cause.Box]: 'box' };

export function sudokuMoves(side: number): Decoder<Move> {
  return (batch, at) => {
    const spot = batch[at + 2] as number;
    const row = (spot / side) | 0;
    return {
      type: batch[at] === Kind.Place ? 'place' : 'undo',
      row,
      col: spot - row * side,
      value: batch[at + 3] as number,
      depth: batch[at + 1] as number,
    };
  };
}

export function sudokuSteps(side: number, solutions: () => number): Decoder<Step> {
  return (batch, at) => {
    const depth = batch[at + 1] as number;
    const spot = batch[at + 2] as number;
    const value = batch[at + 3] as number;
    const row = (spot / side) | 0;
    const col = spot - row * side;
    switch (batch[at]) {
      case Kind.Reject: {
        const other = batch[at + 5] as number;
        const blocker = { row: (other / side) | 0, col: other % side };
        return { type: 'reject', row, col, value, depth, unit: UNITS[batch[at + 4] as number] as Unit, blocker };
      }
      case Kind.Place:
        return { type: 'place', row, col, value, depth, forced: false, reason: 'first-empty' };
      case Kind.NothingFits:
        return { type: 'dead-end', row, col, depth, reason: 'nothing-fits' };
      case Kind.AllFailed:
        return { type: 'dead-end', row, col, depth, reason: 'all-failed' };
      case Kind.Undo:
        return { type: 'undo', row, col, value, depth };
      case Kind.Solved:
        return { type: 'solved', depth };
      default:
        return { type: 'exhausted', depth: 0, solutions: solutions() };
    }
  };
}
