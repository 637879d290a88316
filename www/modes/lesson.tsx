// The Lesson screen: the Watch screen, with a chapter in place of most of its panes.

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Onward, QuestionBoard, QuestionCard, useApproach } from '../learn/asking.js';
import { CHAPTERS, type Chapter, type Task } from '../learn/chapters.js';
import { allQuestions } from '../learn/questions.js';
import { Panes } from '../panes/panes.js';
import { Scrubber } from '../panes/scrubber.js';
import { Button, Select } from '../parts/controls.js';
import { isNarrow } from '../parts/measure.js';
import { classes } from '../parts/words.js';
import type { Model } from '../state/model.js';
import { samePuzzle } from '../state/setup.js';
import { Caption } from './caption.js';
import { MainBoard } from './stage.js';
import { TransportButtons } from './transport.js';

export default function LessonMode({ model }: { model: Model }): JSX.Element {
  const number = model.opened.value.chapter;
  const chapter = CHAPTERS[number - 1] as Chapter;
  const [progress, setProgress] = useState({ chapter, index: 0 });
  const index = progress.chapter === chapter ? progress.index : 0;

  function onward(): [string, () => void] {
    if (index + 1 < chapter.tasks.length) return ['Go on', () => setProgress({ chapter, index: index + 1 })];
    if (number < CHAPTERS.length) return ['Next chapter', () => model.change({ chapter: number + 1 })];
    return ['End the lesson', () => model.chooseMode('watch')];
  }
  return (
    <TaskScreen
      key={`${number} ${index}`}
      model={model}
      chapter={chapter}
      task={chapter.tasks[index] as Task}
      onward={onward()}
    />
  );
}

interface TaskProps {
  model: Model;
  chapter: Chapter;
  task: Task;
  onward: [name: string, go: () => void];
}

function TaskScreen({ model, chapter, task, onward: [onwardName, goOn] }: TaskProps): JSX.Element {
  const { puzzle, strategy, step = 0 } = task.setup;
  const opened = model.opened.value;
  const question = useMemo(
    () =>
      'ask' in task
        ? allQuestions(puzzle, strategy).find(({ topic, at }) => topic === task.ask && at >= step)
        : undefined,
    [],
  );
  const [answer, setAnswer] = useState<number>();
  const [moral, setMoral] = useState<string>();
  const [hasBegun, setHasBegun] = useState(false);

  // Whatever takes the task's puzzle away, such as a paste, it comes back.
  const isSetUp = hasBegun && samePuzzle(opened.puzzle, puzzle) && opened.strategy === strategy;
  useLayoutEffect(() => {
    if (isSetUp) return;
    model.settings.treeView.value = 'path';
    const notice = model.notice.peek();
    model.change({ puzzle, strategy, solutions: 1 });
    model.notice.value = notice;
    setHasBegun(true);
  }, [isSetUp]);
  useLayoutEffect(() => model.hold(question !== undefined), []);
  useApproach(model, isSetUp ? question : undefined, answer !== undefined);

  const watch = isSetUp ? model.watch.value : undefined;
  const tally = watch?.player.moment.value?.tally;
  const isDone = tally && ('ask' in task ? answer !== undefined : task.isDone(model));
  useLayoutEffect(() => setMoral(moral ?? (isDone ? task.moral(tally) : undefined)), [isDone]);

  const asking = question && isSetUp ? { model, question, answer, onAnswer: setAnswer } : undefined;
  const todo =
    'todo' in task && (isNarrow.value ? task.todo.replace('Finish', 'Finish (under More)') : task.todo);
  return (
    <>
      <main class={classes('watch lesson', question && 'asks')}>
        <div class="stage" tabIndex={-1}>
          {asking ? <QuestionBoard {...asking} /> : <MainBoard model={model} />}
        </div>
        <div class="lesson-side">
          <section class="pane card" aria-label="Lesson">
            <Contents model={model} />
            <p>{chapter.idea}</p>
            {asking && <QuestionCard {...asking} />}
            <div class="task" aria-live="polite">
              {moral ? <p class="moral">{moral}</p> : todo && <h3>{todo}</h3>}
              {moral && <Onward onPress={goOn}>{onwardName}</Onward>}
            </div>
          </section>
          {/* The panes would give the answer away. */}
          {watch && chapter.pane && (!question || moral) && (
            <Panes model={model} watch={watch} panes={[chapter.pane]} />
          )}
        </div>
        {!question && <Caption model={model} />}
      </main>
      {!question && (
        <footer>
          <TransportButtons model={model} />
          {watch && <Scrubber model={model} watch={watch} />}
        </footer>
      )}
    </>
  );
}

function Contents({ model }: { model: Model }): JSX.Element {
  const { chapter } = model.opened.value;
  const open = (chapter: number): void => model.change({ chapter });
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
