// The Lesson screen: which task is open, and the ways from it to the others.

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Session } from '../../session/session.js';
import { into } from '../../ui/controls.js';
import { Asked } from './asked.js';
import { ByHand } from './by-hand.js';
import { COURSES } from './chapters/index.js';
import type { Route } from './page.js';
import { keepPlace, lastPlace, type Place, progressAt } from './place.js';
import type { Chapter, Task } from './task.js';
import { Watched } from './watched.js';
import './lesson.css';

/** These must have loaded before the screen is drawn. */
export const PROBLEMS = Object.values(COURSES)
  .flatMap(({ chapters }) => chapters.flatMap(({ tasks }) => tasks))
  .map((task) => ('byHand' in task ? task.byHand : task.setup).puzzle.problem);

export default function LessonMode({ session }: { session: Session }): JSX.Element {
  const { lesson, chapter: number } = session.opened.value;
  const { chapters } = COURSES[lesson];
  const places = chapters.flatMap(({ tasks }, index) =>
    tasks.map((_, task) => ({ lesson, chapter: index + 1, task })),
  );
  const chapter = chapters[number - 1] as Chapter;
  const [place, setPlace] = useState(lastPlace);
  const [attempt, setAttempt] = useState(0);
  const index =
    place.lesson === lesson && place.chapter === number && chapter.tasks[place.task] ? place.task : 0;
  const open = { lesson, chapter: number, task: index };
  useLayoutEffect(() => {
    setPlace(open);
    keepPlace(open, progressAt(open));
  }, [lesson, number, index]);

  // The check is half of the lesson, so its refusals are shown, whatever the viewer has chosen elsewhere.
  useLayoutEffect(() => {
    const { showRejects } = session.settings;
    const chosen = showRejects.peek();
    showRejects.value = true;
    return () => into(showRejects)(chosen);
  }, []);

  function wayTo(other: Place | undefined): (() => void) | undefined {
    if (!other) return undefined;
    return () => {
      setPlace(other);
      if (other.chapter !== number) session.change({ chapter: other.chapter });
    };
  }
  const here = places.findIndex(({ chapter, task }) => chapter === number && task === index);
  const route: Route = {
    chapter,
    index,
    next: wayTo(places[here + 1]),
    previous: wayTo(places[here - 1]),
    again() {
      keepPlace(open, undefined);
      setAttempt(attempt + 1);
    },
    progress: progressAt(open),
    keep: (progress) => keepPlace(open, progress),
  };

  const task = chapter.tasks[index] as Task;
  const key = `${lesson} ${here} ${attempt}`;
  if ('byHand' in task) return <ByHand key={key} session={session} route={route} task={task} />;
  if ('ask' in task) return <Asked key={key} session={session} route={route} task={task} />;
  return <Watched key={key} session={session} route={route} task={task} />;
}
