// The one interface through which the page reads a run. Nothing that draws knows what is behind it.

import type { Hindsight, Moment, Strips, Tally } from '../api/wasm/turnback.js';

export type {
  Call,
  CallValue,
  Hindsight,
  Matrix,
  Moment,
  StepRecord,
  Strips,
  Tally,
  TreeNode,
  Why,
} from '../api/wasm/turnback.js';
export { Cause, Kind } from '../api/wasm/turnback.js';

/** A way to count through a run. `moves` are all steps but the rejects. */
export type Counter = 'moves' | 'deadEnds' | 'solutions';

/** The furthest step that is known. */
export interface Frontier extends Tally {
  /** An estimate of how much of the whole tree lies behind it, from 0 to 1. */
  share: number;
  /** The time spent getting there. */
  milliseconds: number;
}

/** Each call is brief, so a loop of them can be stopped at once. After `close`, none answers. */
export interface Run {
  /** Pushes the frontier a little further towards `target`. */
  explore(target: number): Promise<Frontier>;
  /** Everything about one step, which must not be past the frontier. */
  moment(step: number): Promise<Moment>;
  /** Runs on from `step` as fast as it can, for a moment. */
  dash(step: number): Promise<[Moment, Frontier]>;
  /** The step at which a counter reaches `count`, unless that is past the frontier. */
  find(counter: Counter, count: number): Promise<number | undefined>;
  /** The path at `step`, with what became of it. */
  hindsight(step: number): Promise<Hindsight>;
  /** Some of the `count` strips from strip `first`, each `2 ** scale` steps wide. */
  survey(scale: number, first: number, count: number): Promise<Strips>;
  close(): void;
}
