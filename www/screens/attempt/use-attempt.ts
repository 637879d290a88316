// Holding an attempt in a component, from fetching its problem's words to freeing its judge.

import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { loadWhole } from '../../engine/modules.js';
import type { Puzzle } from '../../problem/kind.js';
import type { Trial, TrialOf } from '../../problem/trial.js';
import type { Session } from '../../session/session.js';
import { Attempt, type Task } from './attempt.js';

const loaded = signal<Record<string, TrialOf | undefined>>({});

async function load({ catalogue, notice }: Session, problem: string): Promise<void> {
  try {
    const [module] = await Promise.all([catalogue.entry(problem).trial?.(), loadWhole()]);
    loaded.value = { ...loaded.peek(), [problem]: module?.default };
  } catch {
    notice.value = 'You try could not be fetched. Check the network, then reload the page.';
  }
}

/** Undefined until it has been fetched. */
export function useTrial(session: Session, puzzle: Puzzle): Trial | undefined {
  const trialOf = loaded.value[puzzle.problem];
  useLayoutEffect(() => void (trialOf || load(session, puzzle.problem)), [puzzle.problem]);
  return useMemo(() => trialOf?.(session.catalogue.viewOf(puzzle)), [trialOf, puzzle]);
}

/** Another `task` object starts another attempt, so keep it between renders. Its givens must not clash. */
export function useAttempt(session: Session, task: Task): Attempt | undefined {
  const trial = useTrial(session, task.puzzle);
  const attempt = useMemo(() => trial && new Attempt(session, trial, task), [trial, task]);
  useLayoutEffect(() => () => attempt?.close(), [attempt]);
  return attempt;
}
