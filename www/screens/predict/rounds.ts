// The answers given so far, for each round that has been begun. They outlast a reload but not their
// tab, so the next student at the same computer starts afresh.

import { soundEntries, store, stored } from '../../ui/storage.js';

const STORAGE_KEY = 'turnback.round';

/** Each round's answers, under its link. Version 1 held a single round. */
function rounds(): Record<string, unknown[]> {
  const { version, rounds, link, answers } = stored(STORAGE_KEY, 'sessionStorage');
  return soundEntries(version === undefined ? { [String(link)]: answers } : rounds, Array.isArray);
}

export function answersSoFar(link: string): number[] {
  return rounds()[link]?.map(Number) ?? [];
}

export function keepAnswers(link: string, answers: number[]): void {
  const all = { ...rounds(), [link]: answers.length > 0 ? answers : undefined };
  store(STORAGE_KEY, { version: 2, rounds: all, link: undefined, answers: undefined }, 'sessionStorage');
}
