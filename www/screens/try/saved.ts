// The attempts that this tab has begun. They outlast a reload or a change of puzzle but not their tab,
// so two tabs never mix their moves, and the next student at the same computer starts afresh.

import { soundEntries, store, stored } from '../../ui/storage.js';

const STORAGE_KEY = 'turnback.attempts';
/** Beyond this, those that were left longest ago are dropped. */
const MOST_KEPT = 40;

interface Saved {
  moves: string;
  /** What Start again or a link has put aside. It can be brought back until the next move. */
  earlier?: string | undefined;
}

function isSaved(value: unknown): boolean {
  const { moves, earlier = '' } = Object(value);
  return typeof moves === 'string' && typeof earlier === 'string';
}

/** Each under its link, oldest first. It is read once, so it still works where storage is blocked. */
const attempts = new Map(
  Object.entries(soundEntries<Saved>(stored(STORAGE_KEY, 'sessionStorage').attempts, isSaved)),
);

function keep(name: string, saved: Saved): void {
  attempts.delete(name);
  if (saved.moves || saved.earlier) attempts.set(name, saved);
  const newest = Object.fromEntries([...attempts].slice(-MOST_KEPT));
  store(STORAGE_KEY, { version: 1, attempts: newest }, 'sessionStorage');
}

export function savedUnder(name: string): Saved {
  return attempts.get(name) ?? { moves: '' };
}

/** Notes the moves that an attempt opens with. Those that they take the place of are put aside. */
export function keepOpening(name: string, moves: string): void {
  const saved = savedUnder(name);
  const losesNothing = saved.moves === '' || `${moves},`.startsWith(`${saved.moves},`);
  // While something is put aside no move has been made, so that is the learner's own work.
  const earlier = saved.earlier ?? (losesNothing ? undefined : saved.moves);
  keep(name, { moves, earlier: earlier === moves ? undefined : earlier });
}

export function keepProgress(name: string, moves: string): void {
  keep(name, { moves });
}
