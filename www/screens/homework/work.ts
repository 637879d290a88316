// A student's work so far. It outlasts the tab, since homework may take more than one sitting. The name does not,
// so the next student at the same computer is asked for theirs.

import { type Signal, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { store, stored } from '../../ui/storage.js';
import { plainName } from './assignment.js';

const WORK_KEY = 'turnback.homework';
const NAME_KEY = 'turnback.student';

export function nameFor(link: string): string {
  const { link: last, name } = stored(NAME_KEY, 'sessionStorage');
  return last === link && typeof name === 'string' ? name : '';
}

export function keepName(link: string, name: string): void {
  store(NAME_KEY, { version: 1, link, name }, 'sessionStorage');
}

export interface Work {
  /** Undefined until they have begun. */
  text: Signal<string | undefined>;
  isSaved: Signal<boolean>;
  keep(text: string): void;
}

/** It follows what the same student does in another tab. */
export function useWork(link: string, name: string): Work {
  const field = `${plainName(name)} ${link}`;
  function read(): string | undefined {
    const saved = stored(WORK_KEY)[field];
    return typeof saved === 'string' ? saved : undefined;
  }
  const work = useMemo<Work>(
    () => ({
      text: signal(read()),
      isSaved: signal(true),
      keep(text) {
        work.text.value = text;
        work.isSaved.value = store(WORK_KEY, { version: 1, [field]: text });
      },
    }),
    [field],
  );
  useLayoutEffect(() => {
    const follow = (): void => {
      if (work.isSaved.peek()) work.text.value = read() ?? work.text.peek();
    };
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [work]);
  return work;
}

export const listIn = (work: string | undefined): string[] => (work ? work.split(',') : []);
