// What the tasks of every lesson look for, and what they press for a presenter.

import type { Moment } from '../../../engine/run.js';
import type { Session } from '../../../session/session.js';
import type { WatchedTask } from '../task.js';

export const momentOf = (session: Session): Moment | undefined =>
  session.runs.watch.value?.player.moment.value;
export const isFinished = (session: Session): boolean => momentOf(session)?.tally.done ?? false;
export const finish = (session: Session): void => session.command('finish');
/** The first press lets the class watch, and the second saves them waiting. */
export const playThenFinish = (session: Session): void =>
  session.command(session.moving.value ? 'finish' : 'play');

type Doing = Pick<WatchedTask, 'isDone' | 'advance' | 'isStepwise'>;

export const TO_THE_END: Doing = { isDone: isFinished, advance: finish };

/** A step at a time, until a counter leaves 0. */
export function untilFirst(counter: 'undos' | 'deadEnds'): Doing {
  return {
    isDone: (session) => (momentOf(session)?.tally[counter] ?? 0) > 0,
    advance: (session) => session.command('next'),
    isStepwise: true,
  };
}
