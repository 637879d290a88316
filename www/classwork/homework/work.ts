// A student's work so far. It outlasts the tab, since homework may take more than one sitting. The name does not,
// so the next student at the same computer is asked for theirs.

import { computed, type Signal, signal } from '@preact/signals';
import { store, stored } from '../../ui/storage.js';
import { plainName } from './assignment.js';

const WORK_KEY = 'turnback.homework';
const NAME_KEY = 'turnback.student';
const CHOSEN = ' chosen';

/** The name that they have started under, or that is `typed` in the field. */
export function nameFor(link: string, which: 'name' | 'typed'): string {
  const { link: last, [which]: name } = stored(NAME_KEY, 'sessionStorage');
  return last === link && typeof name === 'string' ? name : '';
}

export function keepName(link: string, name: string, typed: string): void {
  store(NAME_KEY, { version: 1, link, name, typed }, 'sessionStorage');
}

export class Work {
  /** Undefined until they have begun. */
  readonly text: Signal<string | undefined>;
  /** The same, with an answer that is on screen and could still be changed. */
  readonly pending = computed(() => {
    const chosen = this.#chosen.value;
    return chosen && listIn(chosen).slice(0, -1).join() === (this.text.value ?? '') ? chosen : undefined;
  });
  readonly isSaved = signal(true);
  readonly #field: string;
  readonly #chosen: Signal<string | undefined>;

  constructor(link: string, name: string) {
    this.#field = `${plainName(name)} ${link}`;
    this.text = signal(this.#read());
    this.#chosen = signal(this.#read(CHOSEN));
  }

  keep(text: string): void {
    this.text.value = text;
    this.isSaved.value = store(WORK_KEY, { version: 1, [this.#field]: text });
  }

  choose(answer: number): void {
    this.#chosen.value = [...listIn(this.text.peek()), answer].join();
    store(WORK_KEY, { version: 1, [this.#field + CHOSEN]: this.#chosen.peek() });
  }

  /** Follows what the same student does in another tab. Returns a function that stops. */
  follow(): () => void {
    const catchUp = (): void => {
      if (this.isSaved.peek()) this.text.value = this.#read() ?? this.text.peek();
    };
    addEventListener('storage', catchUp);
    return () => removeEventListener('storage', catchUp);
  }

  #read(suffix = ''): string | undefined {
    const saved = stored(WORK_KEY)[this.#field + suffix];
    return typeof saved === 'string' ? saved : undefined;
  }
}

export const listIn = (work: string | undefined): string[] => (work ? work.split(',') : []);
