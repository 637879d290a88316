// The steps that `steps` yields. They cross from wasm in batches, as wasm/whole/src/any_search.rs packs them.

import { StepIterator } from './iterator.js';
import type { Move, SlotMove, Step } from './types.js';
import type { Search } from './wasm/turnback.js';

/** Inside wasm every value is a number. This gives what the number stands for. */
export type Namer = (number: number) => unknown;

export function namerOf(search: Search): Namer {
  const values = search.values();
  return values ? (number) => copierOf(values[number])() : (number) => number;
}

/** A move is four numbers: whether it is an undo, its spot, its value and its depth. */
const MOVE_LENGTH = 4;

export function cellMoves(search: Search): StepIterator<Move> {
  const side = Math.sqrt(search.spots().length) | 0;
  return new StepIterator(
    search,
    (batch) => search.moves(batch),
    MOVE_LENGTH,
    (batch, at) => {
      const spot = batch[at + 1] as number;
      const row = (spot / side) | 0;
      return {
        type: batch[at] ? 'undo' : 'place',
        row,
        col: spot - row * side,
        value: batch[at + 2] as number,
        depth: batch[at + 3] as number,
      };
    },
  );
}

export function slotMoves(search: Search): StepIterator<SlotMove<unknown>> {
  const name = namerOf(search);
  return new StepIterator(
    search,
    (batch) => search.moves(batch),
    MOVE_LENGTH,
    (batch, at) => ({
      type: batch[at] ? 'undo' : 'place',
      slot: batch[at + 1] as number,
      value: name(batch[at + 2] as number),
      depth: batch[at + 3] as number,
    }),
  );
}

type Description = { value?: number; blocker?: Description };

/** Rust describes each different step once. Every time that it is taken, a fresh copy is yielded. */
export function detailedSteps(search: Search): StepIterator<unknown> {
  const name = namerOf(search);
  const named = (part: Description): object => ({
    ...part,
    ...(part.value !== undefined && { value: name(part.value) }),
    ...(part.blocker && { blocker: named(part.blocker) }),
  });
  const known: (Description | (() => unknown))[] = [];
  return new StepIterator(
    search,
    (batch) => search.steps(batch, known),
    1,
    (batch, at) => {
      const index = batch[at] as number;
      const step = known[index];
      if (typeof step === 'function') return step();
      const whole = inOrder(named(step as Description));
      const copy = rejectCopier(whole as Step) ?? copierOf(whole);
      known[index] = copy;
      return copy();
    },
  );
}

/** A program may compare steps as JSON, so their fields never change places. These come first. */
const LEADING = ['type', 'row', 'col', 'slot', 'value', 'depth', 'forced', 'reason'];

function inOrder(step: object): object {
  return { ...Object.fromEntries(LEADING.filter((key) => key in step).map((key) => [key, 0])), ...step };
}

/** Most of a Sudoku's steps are rejects, and a literal is several times as fast as any copy. */
function rejectCopier(step: Step): (() => Step) | undefined {
  if (step.type !== 'reject' || step.row === undefined) return undefined;
  const { type, row, col, value, depth, unit, blocker } = step;
  return () => ({ type, row, col, value, depth, unit, blocker: { row: blocker.row, col: blocker.col } });
}

/** Several times as fast as `structuredClone`, because what is nested is looked for only once. */
function copierOf(original: unknown): () => unknown {
  if (Array.isArray(original)) return () => [...original];
  if (typeof original !== 'object') return () => original;
  const nested = Object.entries(original as object).filter(([, part]) => typeof part === 'object');
  return nested.reduce<() => object>(
    (copyTheRest, [key, part]) => {
      const copyPart = copierOf(part);
      return () => {
        const copy = copyTheRest() as Record<string, unknown>;
        copy[key] = copyPart();
        return copy;
      };
    },
    () => ({ ...original }),
  );
}
