// What a run and a race have in common: commands that take their turn, and playing at a speed.

import { computed, type ReadonlySignal, signal } from '@preact/signals';

/** In steps a second. */
export const SPEEDS = [0.5, 1, 2, 5, 20, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, Infinity];
/** Up to this speed, each step is drawn and said. */
export const FASTEST_SPOKEN = 5;

/** `travel` is a jump that takes long enough to be seen, and so can be paused. */
export type Motion = 'none' | 'play' | 'reverse' | 'travel';

/** Whether the command that was handed this is still the newest. */
export type Wanted = () => boolean;

/** The buttons that both have. */
export interface Transport {
  readonly motor: Motor;
  readonly step: ReadonlySignal<number>;
  readonly atEnd: ReadonlySignal<boolean>;
  play(): void;
  pause(): void;
  next(): void;
  back?(): void;
  restart(): void;
  finish(): void;
}

export class Motor {
  readonly motion = signal<Motion>('none');
  readonly moving = computed(() => this.motion.value !== 'none');
  /** Too fast to follow step by step, so the page keeps still and shows only the trend. */
  readonly fast = computed(
    () => this.motion.value === 'travel' || (this.moving.value && this.speed.value > FASTEST_SPOKEN),
  );
  readonly speed: ReadonlySignal<number>;
  #queue = Promise.resolve();
  #commands = 0;

  constructor(speed: ReadonlySignal<number>) {
    this.speed = speed;
  }

  /** Tells the running command to stop, and runs `command` after it. So five quick Nexts make five steps. */
  perform(motion: Motion, command: (wanted: Wanted) => Promise<void>): Wanted {
    const number = ++this.#commands;
    const wanted: Wanted = () => number === this.#commands;
    this.motion.value = motion;
    this.#queue = this.#queue.then(async () => {
      await command(wanted);
      if (wanted()) this.motion.value = 'none';
    });
    return wanted;
  }

  stop(): void {
    this.perform('none', async () => {});
  }

  /**
   * Calls `advance` with the steps that have fallen due, once a frame at most, until it returns
   * false. `beats` says how many steps' time the current step should be held for.
   */
  async pace(wanted: Wanted, advance: (steps: number) => Promise<boolean>, beats = () => 1): Promise<void> {
    let due = 0;
    let then = performance.now();
    let goesOn = wanted() && (await advance(1));
    while (goesOn && wanted()) {
      await new Promise(requestAnimationFrame);
      const now = performance.now();
      const speed = this.speed.peek();
      // A hidden tab gets no frames. It carries on from where it was, with no debt.
      const seconds = Math.min(now - then, 250) / 1000;
      then = now;
      due += (speed * seconds) / (speed > FASTEST_SPOKEN ? 1 : beats());
      const steps = speed === Infinity ? Infinity : Math.floor(due);
      due = speed === Infinity ? 0 : due - steps;
      if (steps > 0 && wanted()) goesOn = await advance(steps);
    }
  }
}
