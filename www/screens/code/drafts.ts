// Which program is open, and the changes to it. There is one for the learner's own code, one for each
// example, and one for each that arrives, so opening any of them loses no other.

import { batch, computed, effect, signal } from '@preact/signals';
import { store, stored } from '../../ui/storage.js';
import { EXAMPLES, existsIn, sourceOf } from './gallery/index.js';
import { LANGUAGES, type Language, languageOf } from './program/language.js';
import type { Draft } from './program/plan.js';
import { CODE_STORAGE_KEY, freeName, Shelf } from './shelf.js';

/** Which program this tab has open. A new tab starts with the one that was last opened in any. */
const TAB_STORAGE_KEY = 'turnback.program';
const OWN = 'Your own';
const CHOICES = ['call', 'problem', 'input', 'start', 'form', 'isRiddle'] as const;
const BUILT_IN = [OWN, ...Object.keys(EXAMPLES)];

/** A program that another screen has brought: homework, or a student's. It is never put on the shelf. */
export interface Visitor {
  name: string;
  draft: Draft;
  /** What to do with it, which is said until it has been run. */
  task?: [lead: string, rest: string];
  /** The way back, if it has one. */
  back?: { name: string; go(): void };
}

export class Drafts {
  /** While there is one, it is the program that is open. */
  readonly visitor = signal<Visitor | undefined>(undefined);
  readonly shelf = new Shelf();
  readonly #wanted = signal(
    String(stored(TAB_STORAGE_KEY, 'sessionStorage').name ?? stored(CODE_STORAGE_KEY).name),
  );
  /** The language of the programs that have not been touched. */
  readonly #language = signal<Language>(
    import.meta.env.MODE === 'single'
      ? 'JavaScript'
      : (LANGUAGES.find((language) => language === stored(CODE_STORAGE_KEY).language) ?? 'Python'),
  );
  readonly #arrivals = computed(() =>
    Object.keys(this.shelf.programs.value).filter((name) => !BUILT_IN.includes(name)),
  );
  readonly names = computed(() => [
    OWN,
    ...this.#arrivals.value,
    ...Object.keys(EXAMPLES).filter(
      (name) => existsIn(name, this.#language.value) || name in this.shelf.programs.value,
    ),
  ]);
  readonly #ownName = computed(() =>
    this.names.value.includes(this.#wanted.value) ? this.#wanted.value : OWN,
  );
  readonly name = computed(() => this.visitor.value?.name ?? this.#ownName.value);
  readonly #saved = computed(() => this.visitor.value?.draft ?? this.shelf.programs.value[this.name.value]);
  readonly program = computed<Draft>(
    () =>
      this.#saved.value ?? {
        language: this.#language.value,
        source: sourceOf(this.name.value, this.#language.value),
      },
  );
  readonly canReset = computed(() => this.name.value in EXAMPLES && this.#saved.value !== undefined);
  readonly canRemove = computed(() => this.#arrivals.value.includes(this.name.value));

  constructor() {
    effect(() => void store(TAB_STORAGE_KEY, { version: 1, name: this.#ownName.value }, 'sessionStorage'));
  }

  open(name: string): void {
    this.#wanted.value = name;
    this.visitor.value = undefined;
    store(CODE_STORAGE_KEY, { name });
  }

  /** Text that replaces the whole program may be in the other language, and needs guesses of its own. */
  write(source: string, isWhole: boolean): void {
    const old = this.program.peek();
    const called = old.call?.match(/[\w$]+(?=\()/g);
    const call = called?.some((name) => source.includes(name)) ? old.call : undefined;
    this.#save(
      isWhole && !this.visitor.peek()
        ? { language: this.#languageOf(source), source, call }
        : { ...old, source },
    );
  }

  choose(choices: Pick<Draft, (typeof CHOICES)[number]>): void {
    this.#save({ ...this.program.peek(), ...choices });
  }

  /** What the learner has typed stays as it is. Only an untouched program is translated. */
  chooseLanguage(language: Language): void {
    const draft = this.program.peek();
    this.#save(
      this.#isUntouched(draft)
        ? { language, source: sourceOf(this.name.peek(), language) }
        : { ...draft, language },
    );
  }

  /** Opens a program that has come from elsewhere, under a name like `name` unless it is here already. */
  receive(name: string, draft: Draft): void {
    const isSame = (other: Draft | undefined): boolean =>
      (['source', 'language', ...CHOICES] as const).every((field) => other?.[field] === draft[field]);
    const known = this.#arrivals.peek().find((name) => isSame(this.shelf.programs.peek()[name]));
    const free = known ?? freeName(name, this.names.peek());
    batch(() => {
      this.shelf.put(free, draft);
      this.open(free);
    });
  }

  /** A paste takes the place of the starter, but of nothing that the learner has written. */
  paste(source: string): void {
    const draft = { language: this.#languageOf(source), source };
    if (this.name.peek() === OWN && this.#isUntouched(this.program.peek())) this.#save(draft);
    else this.receive('Pasted', draft);
  }

  /** An example goes back to how it was, and a program that arrived is taken off the list. */
  discard(): void {
    this.shelf.put(this.name.peek(), undefined);
  }

  /** Whether the open program is one of ours, as it came. */
  get isUntouched(): boolean {
    return this.#isUntouched(this.program.peek());
  }

  /** JavaScript is TypeScript too, so a choice of that stands. */
  #languageOf(source: string): Language {
    const [found, { language }] = [languageOf(source), this.program.peek()];
    return !found || (found === 'JavaScript' && language === 'TypeScript') ? language : found;
  }

  #isUntouched({ source, language }: Draft): boolean {
    return (
      !this.visitor.peek() &&
      BUILT_IN.includes(this.name.peek()) &&
      source === sourceOf(this.name.peek(), language)
    );
  }

  #save(draft: Draft): void {
    const visitor = this.visitor.peek();
    if (visitor) {
      this.visitor.value = { ...visitor, draft };
      return;
    }
    const isPlain = this.#isUntouched(draft) && CHOICES.every((choice) => draft[choice] === undefined);
    batch(() => {
      this.shelf.put(this.name.peek(), isPlain ? undefined : draft);
      this.#language.value = draft.language;
    });
    store(CODE_STORAGE_KEY, { language: draft.language });
  }
}
