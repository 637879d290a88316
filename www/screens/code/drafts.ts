// The learner's programs, saved in the browser as they are typed. There is one for their own code, one
// for each mistake of the gallery and one for the last link, so opening any of them loses no other.

import { batch, computed, effect, signal } from '@preact/signals';
import type { Language, Program } from '../../problem/listing.js';
import { store, stored } from '../../ui/storage.js';
import { MISTAKES, sourceOf } from './gallery/index.js';

const STORAGE_KEY = 'turnback.code';
export const OWN = 'Your own';
export const LINKED = 'From a link';

export class Drafts {
  readonly name = signal(OWN);
  readonly #saved = signal<Record<string, Program>>({});
  /** The language of the programs that have not been touched. */
  readonly #language = signal<Language>('Python');
  readonly program = computed<Program>(() => {
    const [name, language] = [this.name.value, this.#language.value];
    return this.#saved.value[name] ?? { language, source: sourceOf(name, language) };
  });
  readonly names = computed(() => [
    OWN,
    ...(this.#saved.value[LINKED] ? [LINKED] : []),
    ...Object.keys(MISTAKES),
  ]);
  readonly canReset = computed(() => this.name.value in MISTAKES && this.name.value in this.#saved.value);

  constructor() {
    const { name, language, programs } = stored(STORAGE_KEY);
    const isProgram = ([, program]: [string, unknown]): boolean => typeof Object(program).source === 'string';
    this.#saved.value = Object.fromEntries(Object.entries(Object(programs)).filter(isProgram)) as Record<
      string,
      Program
    >;
    this.#language.value =
      language === 'JavaScript' || import.meta.env.MODE === 'single' ? 'JavaScript' : 'Python';
    this.name.value = this.names.value.find((other) => other === name) ?? OWN;
    effect(() =>
      store(STORAGE_KEY, {
        name: this.name.value,
        language: this.#language.value,
        programs: this.#saved.value,
      }),
    );
  }

  /** Text that replaces the whole program may well be in the other language. */
  write(source: string, isWhole: boolean): void {
    const language = (isWhole && languageOf(source)) || this.program.peek().language;
    this.#save({ language, source });
  }

  /** What the learner has typed stays as it is. Only an untouched program is translated. */
  chooseLanguage(language: Language): void {
    const saved = this.#saved.peek()[this.name.peek()];
    if (saved) this.#save({ ...saved, language });
    this.#language.value = language;
  }

  receive(program: Program): void {
    batch(() => {
      this.name.value = LINKED;
      this.#save(program);
    });
  }

  reset(): void {
    const { language } = this.program.peek();
    this.#save({ language, source: sourceOf(this.name.peek(), language) });
  }

  #save(program: Program): void {
    const name = this.name.peek();
    const { [name]: _, ...others } = this.#saved.peek();
    const isUntouched = name !== LINKED && program.source === sourceOf(name, program.language);
    batch(() => {
      this.#saved.value = isUntouched ? others : { ...others, [name]: program };
      this.#language.value = program.language;
    });
  }
}

/** Undefined if the text could be either, or is neither. */
export function languageOf(text: string): Language | undefined {
  const isPython = /^[ \t]*def \w+ ?\(/m.test(text);
  const isJavaScript = /^[ \t]*(function\b[ *\w$]*\(|(const|let|var) [\w$]+ ?=)/m.test(text);
  return isPython === isJavaScript ? undefined : isPython ? 'Python' : 'JavaScript';
}
