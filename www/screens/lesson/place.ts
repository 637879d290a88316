// Which task of a chapter is open, and how far it has got. The address has only the chapter, so that a link starts at its beginning.

import { store, stored } from '../../ui/storage.js';

const STORAGE_KEY = 'turnback.lesson';

export interface Place {
  lesson: string;
  /** From 1, as in a link. */
  chapter: number;
  /** From 0. */
  task: number;
}

const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
let last = navigation?.type === 'reload' ? stored(STORAGE_KEY, 'sessionStorage') : {};

/** Where the learner was before a reload, or before a visit to another screen. */
export function lastPlace(): Place {
  return { lesson: String(last.lesson), chapter: Number(last.chapter), task: Number(last.task) };
}

/** The moves that were made there, the answer that was given, or the step that was reached. */
export function progressAt({ lesson, chapter, task }: Place): string | undefined {
  const isThere = last.lesson === lesson && last.chapter === chapter && last.task === task;
  return isThere && typeof last.progress === 'string' ? last.progress : undefined;
}

export function keepPlace(place: Place, progress: string | undefined): void {
  last = { version: 1, ...place, progress };
  store(STORAGE_KEY, last, 'sessionStorage');
}
