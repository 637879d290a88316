// Playing a race. The racers advance by counts of steps, so the animation's timing changes nothing.

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Strategy } from '../api/index.js';
import { RACE_BUDGET } from '../engine/budgets.js';
import type { Channel, Engine } from '../engine/client.js';
import type { Standings } from '../engine/heat.js';
import { Motor, type Transport, type Wanted } from './motor.js';

export class Race implements Transport {
  readonly motor: Motor;
  readonly standings = signal<Standings | undefined>(undefined);
  readonly step = computed(() => this.standings.value?.step ?? 0);
  readonly atEnd = computed(
    () => this.standings.value?.racers.every((racer) => racer.state !== 'running') ?? false,
  );
  readonly destination = signal<number | undefined>(undefined);
  readonly #lineUp: () => Channel;
  #channel: Channel;

  constructor(
    engine: Engine,
    spec: unknown,
    strategies: Strategy[],
    wantsAll: boolean,
    speed: ReadonlySignal<number>,
  ) {
    this.motor = new Motor(speed);
    this.#lineUp = () => {
      const channel = engine.channel();
      void channel.ask('openHeat', spec, strategies, wantsAll, RACE_BUDGET);
      return channel;
    };
    this.#channel = this.#lineUp();
  }

  close(): void {
    this.motor.stop();
    this.#channel.close();
  }

  play(): void {
    this.motor.perform('play', async (wanted) => {
      if (this.atEnd.peek()) await this.#backToTheStart();
      await this.motor.pace(wanted, async (steps) => {
        await this.#advance(this.step.peek() + steps);
        return !this.atEnd.peek();
      });
    });
  }

  pause(): void {
    this.motor.perform('none', () => this.#time());
  }

  next(): void {
    this.motor.perform('none', async (wanted) => {
      await this.#advance(this.step.peek() + 1);
      if (wanted()) await this.#time();
    });
  }

  restart(): void {
    this.motor.perform('none', () => this.#backToTheStart());
  }

  finish(): void {
    this.goTo(Infinity);
  }

  /** Only forwards. */
  goTo(step: number): void {
    this.destination.value = step;
    this.motor.perform('none', async (wanted: Wanted) => {
      await this.#advance(step);
      while (wanted() && this.step.peek() < step && !this.atEnd.peek()) {
        this.motor.motion.value = 'travel';
        await this.#advance(step);
      }
      this.destination.value = undefined;
      if (wanted()) await this.#time();
    });
  }

  async #advance(target: number): Promise<void> {
    this.standings.value = await this.#channel.ask('race', target);
  }

  async #time(): Promise<void> {
    this.standings.value = await this.#channel.ask('time');
  }

  #backToTheStart(): Promise<void> {
    this.#channel.close();
    this.#channel = this.#lineUp();
    return this.#advance(0);
  }
}
