// The Lesson screen: the Watch screen, with a chapter in place of most of its panes.

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Caption } from '../../panes/caption.js';
import { Panes, panesOf } from '../../panes/panes.js';
import { Scrubber } from '../../panes/scrubber.js';
import { MainBoard } from '../../panes/stage.js';
import { TransportButtons } from '../../panes/transport.js';
import type { Session } from '../../session/session.js';
import { Button, into, Select } from '../../ui/controls.js';
import { isNarrow } from '../../ui/measure.js';
import { classes } from '../../ui/words.js';
import { Onward, QuestionBoard, QuestionCard, useApproach } from '../questions/asking.js';
import { allQuestions } from '../questions/questions.js';
import { CHAPTERS, type Chapter, type Task } from './chapters.js';

export default function LessonMode({ session }: { session: Session }): JSX.Element {
  const number = session.opened.value.chapter;
  const chapter = CHAPTERS[number - 1] as Chapter;
  const [progress, setProgress] = useState({ chapter, index: 0 });
  const index = progress.chapter === chapter ? progress.index : 0;

  function onward(): [string, () => void] {
    if (index + 1 < chapter.tasks.length) return ['Go on', () => setProgress({ chapter, index: index + 1 })];
    if (number < CHAPTERS.length) return ['Next chapter', () => session.change({ chapter: number + 1 })];
    return ['End the lesson', () => session.switchTo('watch')];
  }
  return (
    <TaskScreen
      key={`${number} ${index}`}
      session={session}
      chapter={chapter}
      task={chapter.tasks[index] as Task}
      onward={onward()}
    />
  );
}

interface TaskProps {
  session: Session;
  chapter: Chapter;
  task: Task;
  onward: [name: string, go: () => void];
}

function TaskScreen({ session, chapter, task, onward: [onwardName, goOn] }: TaskProps): JSX.Element {
  const { puzzle, strategy, step = 0 } = task.setup;
  const question = useMemo(
    () =>
      'ask' in task
        ? allQuestions(session.catalogue.viewOf(puzzle), strategy).find(
            ({ topic, at }) => topic === task.ask && at >= step,
          )
        : undefined,
    [],
  );
  const [answer, setAnswer] = useState<number>();
  const [moral, setMoral] = useState<string>();
  const [hasBegun, setHasBegun] = useState(false);

  // Whatever takes the task's puzzle away, such as a paste, it comes back.
  const isSetUp = hasBegun && session.guest.value?.puzzle === puzzle;
  useLayoutEffect(() => {
    if (isSetUp) return;
    session.settings.treeView.value = 'path';
    session.host({ puzzle, strategy, solutions: 1 });
    setHasBegun(true);
  }, [isSetUp]);
  useLayoutEffect(() => {
    session.isHeld.value = question !== undefined;
    return () => into(session.isHeld)(false);
  }, []);
  useApproach(session, isSetUp ? question : undefined, answer !== undefined);

  const watch = isSetUp ? session.runs.watch.value : undefined;
  const tally = watch?.player.moment.value?.tally;
  const isDone = tally && ('ask' in task ? answer !== undefined : task.isDone(session));
  useLayoutEffect(() => setMoral(moral ?? (isDone ? task.moral(tally) : undefined)), [isDone]);

  const asking = question && isSetUp ? { session, question, answer, onAnswer: setAnswer } : undefined;
  const todo =
    'todo' in task && (isNarrow.value ? task.todo.replace('Finish', 'Finish (under More)') : task.todo);
  return (
    <>
      <main class={classes('watch lesson', question && 'asks')}>
        <div class="stage" tabIndex={-1}>
          {asking ? <QuestionBoard {...asking} /> : <MainBoard session={session} />}
        </div>
        <div class="lesson-side">
          <section class="pane card" aria-label="Lesson">
            <Contents session={session} />
            <p>{chapter.idea}</p>
            {asking && <QuestionCard {...asking} />}
            {session.editor.refusal.value && (
              <p role="alert" class="report failed">
                {session.editor.refusal.value}
              </p>
            )}
            <div class="task" aria-live="polite">
              {moral ? <p class="moral">{moral}</p> : todo && <h3>{todo}</h3>}
              {moral && <Onward onPress={goOn}>{onwardName}</Onward>}
            </div>
          </section>
          {/* The panes would give the answer away. */}
          {watch && chapter.pane && (!question || moral) && (
            <Panes
              settings={session.settings}
              watch={watch}
              panes={panesOf(watch.view, strategy).filter(({ name }) => name === chapter.pane)}
            />
          )}
        </div>
        {!question && <Caption session={session} />}
      </main>
      {!question && (
        <footer>
          <TransportButtons session={session} />
          {watch && <Scrubber session={session} watch={watch} />}
        </footer>
      )}
    </>
  );
}

function Contents({ session }: { session: Session }): JSX.Element {
  const { chapter } = session.opened.value;
  const open = (chapter: number): void => session.change({ chapter });
  return (
    <div class="contents">
      <h2 class="unseen">Chapter {chapter}</h2>
      <Select
        class="quiet"
        label="Chapter"
        value={chapter}
        choices={CHAPTERS.map((_, index) => index + 1)}
        nameOf={(number) => `${number}. ${CHAPTERS[number - 1]?.title}`}
        onChoose={open}
      />
      <Button label="Previous chapter" off={chapter === 1} onPress={() => open(chapter - 1)}>
        ‹
      </Button>
      <Button label="Following chapter" off={chapter === CHAPTERS.length} onPress={() => open(chapter + 1)}>
        ›
      </Button>
    </div>
  );
}
