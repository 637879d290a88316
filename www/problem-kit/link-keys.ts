// The keys of a link, read one by one. A damaged key is noted, and counts as missing.

import { t } from '@lingui/core/macro';
import { PuzzleError } from '../api/error.js';
import { language } from '../ui/language.js';
import { number } from '../ui/words.js';

/** A link is read several times as it is opened, and may be megabytes long. */
let last: { hash: string; keys: Map<string, () => string> } | undefined;

/** As URLSearchParams has them, but a value is decoded only when it is wanted. */
function keysIn(hash: string): Map<string, () => string> {
  const keys = new Map<string, () => string>();
  for (const part of hash.replace(/^#?\??/, '').split('&')) {
    const end = part.includes('=') ? part.indexOf('=') : part.length;
    const key = decoded(part.slice(0, end));
    let value: string | undefined;
    if (part && !keys.has(key)) keys.set(key, () => (value ??= decoded(part.slice(end + 1))));
  }
  return keys;
}

function decoded(text: string): string {
  try {
    // `replaceAll` would make a piece of garbage for each plus.
    return decodeURIComponent(text.split('+').join(' '));
  } catch {
    // This is far slower, but lets a stray % pass.
    return new URLSearchParams(`key=${text}`).get('key') ?? '';
  }
}

export class LinkKeys {
  /** A sentence for each damaged key. */
  readonly faults: string[] = [];
  /** What the first of them held, so that it can be mended. */
  damaged: string | undefined;
  readonly #keys: Map<string, () => string>;

  constructor(hash: string) {
    if (last?.hash !== hash) last = { hash, keys: keysIn(hash) };
    this.#keys = last.keys;
  }

  text(key: string): string | undefined {
    return this.#keys.get(key)?.();
  }

  /** Whether it names a problem, and says nothing of a puzzle or a search. */
  get isBare(): boolean {
    return (
      this.#keys.has('problem') &&
      [...this.#keys.keys()].every((key) => /^(problem|mode|view|embed)$/.test(key))
    );
  }

  count(key: string): number | undefined {
    return this.read(key, wholeNumber(0));
  }

  /** `reader` throws a PuzzleError if the text will not do. */
  read<T>(key: string, reader: (text: string) => T): T | undefined {
    const text = this.text(key);
    try {
      return text === undefined ? undefined : reader(unlessLong(text));
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      this.faults.push(
        t`The link’s “${key}” is damaged, so the default is shown. ${{ fault: error.message }}.`,
      );
      this.damaged ??= text;
      return undefined;
    }
  }
}

/** Far more than any Sudoku, number or name needs. */
const LONGEST = 100_000;

/** Refuses a text that would take long only to be refused. */
function unlessLong(text: string): string {
  if (text.length > LONGEST)
    throw new PuzzleError(t`It is over the limit of ${{ limit: number(LONGEST) }} characters`);
  return text;
}

const opening = (text: string): string => (text.length > 30 ? `${text.slice(0, 30)}…` : text);

export function oneOf<const T extends string>(choices: readonly T[]): (text: string) => T {
  return (text) => {
    const choice = choices.find((one) => one === text);
    if (choice !== undefined) return choice;
    const list = new Intl.ListFormat(language, { type: 'disjunction' }).format(choices);
    throw new PuzzleError(t`It is “${{ text: opening(text) }}”, and can only be ${list}`);
  };
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (/^\d+$/.test(text) && number >= least && number <= most) return number;
    throw new PuzzleError(
      number > most
        ? t`It is “${{ text: opening(text) }}”, and must be a whole number from ${least} to ${most}`
        : t`It is “${{ text: opening(text) }}”, and must be a whole number from ${least}`,
    );
  };
}
