// Moving through one run: stepping, playing, jumping.
//
// Invariant: `moment` is always a true step of the run, and everything on screen is drawn from it.

import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import {
  type AnyStep,
  type Counter,
  isDeadEnd,
  type Moment,
  movesIn,
  type Run,
  type Tally,
} from '../engine/run.js';
import { Explorer } from './explorer.js';
import { Motor, type Transport, type Wanted } from './motor.js';

/** At speed, the panes are redrawn only this often, so that they can be read and do not flash. */
const GLANCE_EVERY = 400;
const TRAVEL_FRAME = 30;

export interface Pace {
  speed: ReadonlySignal<number>;
  showRejects: ReadonlySignal<boolean>;
}

interface Nudge {
  steps: number;
  wanted: Wanted;
}

export class Player implements Transport {
  readonly run: Run;
  readonly motor: Motor;
  readonly explorer: Explorer;
  readonly moment = signal<Moment | undefined>(undefined);
  /** The same as `moment`, except at speed. */
  readonly glance = signal<Moment | undefined>(undefined);
  readonly step = computed(() => this.moment.value?.tally.step ?? 0);
  readonly atEnd = computed(() => this.moment.value?.tally.done ?? false);
  /** The step that a jump is on its way to. */
  readonly destination = signal<number | undefined>(undefined);
  readonly #pace: Pace;
  #glancedAt = 0;
  #waitingNudge: Nudge | undefined;

  constructor(run: Run, pace: Pace) {
    this.run = run;
    this.#pace = pace;
    this.motor = new Motor(pace.speed);
    this.explorer = new Explorer(run);
    this.motor.fast.subscribe((fast) => {
      if (!fast) this.glance.value = this.moment.peek();
    });
  }

  close(): void {
    this.motor.stop();
    this.run.close();
  }

  play(): void {
    this.motor.perform('play', async (wanted) => {
      if (this.atEnd.peek()) await this.#show(0);
      const advance = async (steps: number): Promise<boolean> => {
        if (steps === Infinity) await this.#dash(wanted);
        else await this.#move(steps, wanted, true);
        return !this.atEnd.peek();
      };
      await this.motor.pace(wanted, advance, () => beatsFor(this.moment.peek()));
    });
  }

  reverse(): void {
    this.motor.perform('reverse', (wanted) =>
      this.motor.pace(wanted, async (steps) => {
        // A search cannot run backwards, so flat out means as fast as it was seen to run forwards.
        const { step = 0, milliseconds = 0 } = this.explorer.latest ?? {};
        const flatOut = Math.ceil((16 * step) / Math.max(milliseconds, 1));
        await this.#move(-Math.min(steps, Math.max(flatOut, 1)), wanted, true);
        return this.step.peek() > 0;
      }),
    );
  }

  pause(): void {
    this.motor.stop();
  }

  next(): void {
    this.#nudge(1);
  }

  back(): void {
    this.#nudge(-1);
  }

  restart(): void {
    this.goTo(0);
  }

  finish(): void {
    this.goTo(Infinity);
  }

  /** Goes to a step, or to the end if there are fewer, and then calls `arrived`. */
  goTo(step: number, arrived?: (tally: Tally) => void): void {
    this.destination.value = step;
    this.motor.perform('none', async (wanted) => {
      // While the scrubber is dragged, only its newest position is worth going to.
      if (this.destination.peek() !== step) return;
      await this.#reach(wanted, step, async () => (step <= this.#known ? step : undefined));
      if (this.destination.peek() === step) this.destination.value = undefined;
      const tally = this.moment.peek()?.tally;
      if (tally && wanted()) arrived?.(tally);
    });
  }

  /** Goes to the next or the previous dead end or solution. */
  jump(counter: Counter, direction: 1 | -1): void {
    this.motor.perform('none', (wanted) => this.#count(counter, direction, wanted));
  }

  /** Goes to the step that undoes the newest guess, or to the end if none does. */
  skipSubtree(): void {
    this.motor.perform('none', (wanted) => {
      const from = this.step.peek();
      return this.#reach(wanted, Infinity, async () => {
        const { path } = await this.run.hindsight(from);
        return (path.findLast((node) => !node.forced) ?? path[0])?.end;
      });
    });
  }

  get #known(): number {
    return this.explorer.latest?.step ?? 0;
  }

  /** A key that is held down may repeat faster than steps can be drawn, so waiting presses go as one. */
  #nudge(by: 1 | -1): void {
    const waiting = this.#waitingNudge;
    if (waiting?.wanted() && Math.sign(waiting.steps) === by) {
      waiting.steps += by;
      return;
    }
    const nudge: Nudge = {
      steps: by,
      wanted: this.motor.perform('none', (wanted) => {
        if (this.#waitingNudge === nudge) this.#waitingNudge = undefined;
        return this.#move(nudge.steps, wanted);
      }),
    };
    this.#waitingNudge = nudge;
  }

  /** Moves by some steps, not counting rejects if they are being skipped. */
  #move(steps: number, wanted: Wanted, playing = false): Promise<void> {
    if (!this.#pace.showRejects.peek()) return this.#count('moves', steps, wanted, playing);
    const step = Math.max(0, this.step.peek() + steps);
    return this.#reach(wanted, step, async () => (step <= this.#known ? step : undefined), playing);
  }

  #count(counter: Counter, by: number, wanted: Wanted, playing = false): Promise<void> {
    const moment = this.moment.peek();
    // From between two counted steps, going back by one means the one just passed.
    const isBetween = by < 0 && !isCounted(counter, moment?.last);
    const count = Math.max(0, countOf(counter, moment?.tally) + by + (isBetween ? 1 : 0));
    return this.#reach(wanted, Infinity, () => this.run.find(counter, count), playing);
  }

  /** Explores, no further than `limit`, until `locate` knows the step to show or the search ends. */
  async #reach(
    wanted: Wanted,
    limit: number,
    locate: () => Promise<number | undefined>,
    playing = false,
  ): Promise<void> {
    let drawnAt = performance.now();
    let step = await locate();
    while (step === undefined) {
      const frontier = await this.explorer.push(limit);
      step = (await locate()) ?? (frontier.done ? frontier.step : undefined);
      if (step !== undefined) break;
      // Play goes no faster than the search can, and does not try to catch up.
      if (playing) step = frontier.step;
      else if (performance.now() - drawnAt > TRAVEL_FRAME) {
        // Only a jump that is long enough to be seen can be called off.
        if (!wanted()) return;
        this.motor.motion.value = 'travel';
        await this.#show(frontier.step, wanted);
        drawnAt = performance.now();
      }
    }
    await this.#show(step, playing || this.motor.moving.peek() ? wanted : undefined);
  }

  async #dash(wanted: Wanted): Promise<void> {
    const [moment, frontier] = await this.run.dash(this.step.peek());
    this.explorer.note(frontier);
    if (wanted()) this.#set(moment);
  }

  /** With `wanted`, a step that arrives after Pause is dropped, so the board stops where it was seen to. */
  async #show(step: number, wanted?: Wanted): Promise<void> {
    const moment = await this.run.moment(step);
    if (wanted?.() ?? true) this.#set(moment);
  }

  #set(moment: Moment): void {
    batch(() => {
      this.moment.value = moment;
      if (moment.tally.step > this.explorer.known.peek()) this.explorer.show();
      if (this.motor.fast.peek() && performance.now() - this.#glancedAt < GLANCE_EVERY) return;
      this.glance.value = moment;
      this.#glancedAt = performance.now();
    });
  }
}

function isCounted(counter: Counter, step: AnyStep | undefined): boolean {
  if (counter === 'moves') return step?.type !== 'reject';
  return counter === 'deadEnds' ? isDeadEnd(step) : step?.type === 'solved';
}

function countOf(counter: Counter, tally: Tally | undefined): number {
  if (!tally) return 0;
  return counter === 'moves' ? movesIn(tally) : tally[counter];
}

/** A dead end holds for a beat, and a solution for longer. A forced move's dead end is no surprise. */
function beatsFor(moment: Moment | undefined): number {
  if (moment?.last?.type === 'solved') return 4;
  return isDeadEnd(moment?.last) && !moment?.calls.at(-1)?.forced ? 2.5 : 1;
}
