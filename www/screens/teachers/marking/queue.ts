// A table's rows, and the work of marking them. It goes on while For teachers is closed, and outlasts a reload.
//
// Invariant: a row has a mark only if it was marked to the end.

import { computed, type Signal, signal } from '@preact/signals';
import { breath } from '../../../ui/breath.js';
import { store, stored } from '../../../ui/storage.js';

export interface Row<Item, Mark> {
  item: Item;
  mark?: Mark | undefined;
}

/** Marks some of the items, one at a time. Lanes work side by side. */
export interface Lane<Item, Mark> {
  takes(item: Item): boolean;
  /** Gives nothing if it is stopped. */
  mark(item: Item, stop: AbortSignal): Promise<Mark | undefined>;
  close(): void;
}

export class Queue<Item, Mark> {
  readonly rows: Signal<Row<Item, Mark>[]>;
  readonly marked = computed(() => this.rows.value.filter(({ mark }) => mark).length);
  readonly isRunning = signal(false);
  /** Why the marking could not go on, or ''. */
  readonly failure = signal('');
  readonly isSaved = signal(true);
  readonly #key: string;
  readonly #lanes: () => Promise<Lane<Item, Mark>[]>;
  #stop = new AbortController();

  constructor(storageKey: string, lanes: () => Promise<Lane<Item, Mark>[]>) {
    [this.#key, this.#lanes] = [storageKey, lanes];
    const { rows } = stored(storageKey, 'sessionStorage');
    this.rows = signal(Array.isArray(rows) ? rows.filter((row) => Object(row).item) : []);
  }

  /** Adds those that are not in the table yet, and marks them. Returns how many were new. */
  add(items: Item[], identityOf: (item: Item) => string): number {
    const known = new Set(this.rows.peek().map(({ item }) => identityOf(item)));
    const fresh = items.filter((item) => known.size < known.add(identityOf(item)).size);
    if (fresh.length > 0) this.replace([...this.rows.peek(), ...fresh.map((item) => ({ item }))]);
    return fresh.length;
  }

  replace(rows: Row<Item, Mark>[]): void {
    this.stop();
    this.isSaved.value = true;
    this.#keep(rows);
    void this.run();
  }

  async run(): Promise<void> {
    if (this.isRunning.peek() || this.marked.peek() === this.rows.peek().length) return;
    const stop = new AbortController();
    this.#stop = stop;
    this.isRunning.value = true;
    this.failure.value = '';
    try {
      await Promise.all((await this.#lanes()).map((lane) => this.#drive(lane, stop.signal)));
    } catch (error) {
      if (!stop.signal.aborted)
        this.failure.value = `The marking could not go on (${(error as Error).message}).`;
    }
    if (this.#stop === stop) this.stop();
  }

  stop(): void {
    this.#stop.abort();
    this.isRunning.value = false;
  }

  async #drive(lane: Lane<Item, Mark>, stop: AbortSignal): Promise<void> {
    try {
      for (const row of this.rows.peek().filter(({ item, mark }) => !mark && lane.takes(item))) {
        if (stop.aborted) return;
        const others = (): Row<Item, Mark>[] => this.rows.peek().filter((other) => other !== row);
        // If this one takes the whole tab down, it is last in line after the reload.
        this.#save([...others(), row]);
        const mark = await lane.mark(row.item, stop);
        if (stop.aborted) return;
        this.#keep(this.rows.peek().map((other) => (other === row ? { ...row, mark } : other)));
        await breath();
      }
    } finally {
      lane.close();
    }
  }

  #keep(rows: Row<Item, Mark>[]): void {
    this.rows.value = rows;
    this.#save(rows);
  }

  #save(rows: Row<Item, Mark>[]): void {
    if (!this.isSaved.peek() || store(this.#key, { version: 1, rows }, 'sessionStorage')) return;
    // Half a table would mislead.
    store(this.#key, { rows: [] }, 'sessionStorage');
    this.isSaved.value = false;
  }
}
