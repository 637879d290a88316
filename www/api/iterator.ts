// The iterator that `steps` returns. It is written out, because a generator is several times slower.

import type { Search } from './wasm/turnback.js';

/** Batches start small, so that looking at the first few steps costs only those. */
const FIRST_BATCH = 16;
const LARGEST_BATCH = 1024;

/** Fills a batch with numbers, and returns how many. */
type Filler = (batch: Uint32Array) => number;
/** Makes a step of the numbers from `at` onwards. */
type Decoder<T> = (batch: Uint32Array, at: number) => T;

export class StepIterator<T> implements IterableIterator<T> {
  #search: Search | undefined;
  readonly #fill: Filler;
  /** How many numbers a step takes. */
  readonly #stride: number;
  readonly #decode: Decoder<T>;
  #batch = new Uint32Array(0);
  #at = 0;
  #end = 0;

  constructor(search: Search, fill: Filler, stride: number, decode: Decoder<T>) {
    this.#search = search;
    this.#fill = fill;
    this.#stride = stride;
    this.#decode = decode;
  }

  next(): IteratorResult<T> {
    const done = this.#at === this.#end && !this.#refill();
    let value: T | undefined;
    if (!done) {
      value = this.#decode(this.#batch, this.#at);
      this.#at += this.#stride;
    }
    // With a single result object, the JIT can see that a `for...of` has no need of it.
    return { done, value } as IteratorResult<T>;
  }

  /** `for...of` calls this when the loop is left early. */
  return(): IteratorResult<T> {
    this.#search?.free();
    this.#search = undefined;
    this.#at = this.#end;
    return { done: true, value: undefined };
  }

  [Symbol.iterator](): this {
    return this;
  }

  #refill(): boolean {
    if (!this.#search) return false;
    if (this.#batch.length < LARGEST_BATCH * this.#stride) {
      this.#batch = new Uint32Array(Math.max(FIRST_BATCH * this.#stride, this.#batch.length * 2));
    }
    this.#at = 0;
    this.#end = this.#fill(this.#batch);
    if (this.#end === 0) this.return();
    return this.#end > 0;
  }
}

// Like the built-in iterators, it has `take`, `filter` and the rest wherever they exist.
Object.setPrototypeOf(StepIterator.prototype, Object.getPrototypeOf(Object.getPrototypeOf([].values())));
