// The iterator that `steps` returns. It is written out, because a generator is several times slower.

import { type Decoder, RECORD_LENGTH } from './decode.js';
import type { Stepper } from './wasm/turnback.js';

/** Batches start small, so that looking at the first few steps costs only those. */
const FIRST_BATCH = 16 * RECORD_LENGTH;
const LARGEST_BATCH = 1024 * RECORD_LENGTH;

export class StepIterator<T> implements IterableIterator<T> {
  #stepper: Stepper | undefined;
  readonly #detail: boolean;
  readonly #decode: Decoder<T>;
  #batch = new Int32Array(0);
  #at = 0;
  #end = 0;

  constructor(stepper: Stepper, detail: boolean, decode: Decoder<T>) {
    this.#stepper = stepper;
    this.#detail = detail;
    this.#decode = decode;
  }

  next(): IteratorResult<T> {
    const done = this.#at === this.#end && !this.#refill();
    let value: T | undefined;
    if (!done) {
      value = this.#decode(this.#batch, this.#at);
      this.#at += RECORD_LENGTH;
    }
    // With a single result object, the JIT can see that a `for...of` has no need of it.
    return { done, value } as IteratorResult<T>;
  }

  /** `for...of` calls this when the loop is left early. */
  return(): IteratorResult<T> {
    this.#stepper?.free();
    this.#stepper = undefined;
    this.#at = this.#end;
    return { done: true, value: undefined };
  }

  [Symbol.iterator](): this {
    return this;
  }

  #refill(): boolean {
    if (!this.#stepper) return false;
    if (this.#batch.length < LARGEST_BATCH) {
      this.#batch = new Int32Array(Math.max(FIRST_BATCH, this.#batch.length * 2));
    }
    this.#at = 0;
    this.#end = this.#stepper.fill(this.#batch, this.#detail) * RECORD_LENGTH;
    if (this.#end === 0) this.return();
    return this.#end > 0;
  }
}

// Like the built-in iterators, it has `take`, `filter` and the rest wherever they exist.
Object.setPrototypeOf(StepIterator.prototype, Object.getPrototypeOf(Object.getPrototypeOf([].values())));
