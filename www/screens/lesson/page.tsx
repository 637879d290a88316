// What every task has on its page: the board, the chapter's card, and the way on for a pointer and a clicker.

import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { Onward } from '../../panes/questions/asking.js';
import type { Lesson } from '../../session/link.js';
import type { Session } from '../../session/session.js';
import { Button, Select } from '../../ui/controls.js';
import { Prose } from '../../ui/prose.js';
import { classes } from '../../ui/words.js';
import { COURSES } from './chapters/index.js';
import { useClicker } from './clicker.js';
import type { Chapter } from './task.js';

/** Where a task is in the lesson, and the ways to its neighbours, if it has them. */
export interface Route {
  chapter: Chapter;
  index: number;
  next: (() => void) | undefined;
  previous: (() => void) | undefined;
  /** Starts this task afresh. */
  again(): void;
  /** How far the task had got before a reload, and a way to keep how far it gets. */
  progress: string | undefined;
  keep(progress: string | undefined): void;
}

interface PageProps {
  session: Session;
  route: Route;
  idea: string | undefined;
  todo?: string | undefined;
  /** There is one once the task is done. */
  moral: string | undefined;
  /** Does the next part of the task for the learner. */
  advance(): void;
  /** Takes back some of the task. There is none while nothing has been done. */
  retreat: (() => void) | undefined;
  stage: ComponentChildren;
  pane?: ComponentChildren;
  caption?: ComponentChildren;
  /** What else the card holds, such as a question. */
  children?: ComponentChildren;
}

export function Page(props: PageProps): JSX.Element {
  const { session, route, todo, moral, advance, retreat, pane, caption } = props;
  const { chapter, index, next, previous } = route;
  // A clicker stays on the last page, where one press too many would otherwise leave the lesson.
  const clicker = { forward: () => (moral ? next?.() : advance()), back: () => (retreat ?? previous)?.() };
  useClicker(session, clicker, !moral || session.transport.value !== undefined);

  const refusal = session.editor.refusal.value;
  return (
    <main class={classes('lesson', !pane && 'plain-card')}>
      <section class="pane card" aria-label={t`Lesson`}>
        <Contents session={session} route={route} />
        <p class="idea">
          <Prose text={props.idea ?? chapter.idea} />
        </p>
        {props.children}
        {refusal && (
          <p role="alert" class="report failed">
            <Prose text={refusal} />
          </p>
        )}
        <div class="task" aria-live="polite">
          {moral ? (
            <p class="moral">
              <Prose text={moral} />
            </p>
          ) : (
            todo && (
              <h3>
                <Prose text={todo} />
              </h3>
            )
          )}
          {!moral ? (
            <Button class="show" title={t({ context: 'key', message: 'PageDown' })} onPress={advance}>
              {t`Show me`}
            </Button>
          ) : next ? (
            <Onward onPress={next}>{index + 1 < chapter.tasks.length ? t`Go on` : t`Next chapter`}</Onward>
          ) : (
            <Onward onPress={() => session.switchTo('watch')}>{t`End the lesson`}</Onward>
          )}
        </div>
      </section>
      {props.stage}
      {caption}
      {pane}
    </main>
  );
}

/** Every chapter of every lesson. Those of the first lesson go by their bare numbers. */
const CONTENTS = new Map(
  Object.entries(COURSES).flatMap(([lesson, { title: group, chapters }], nth) =>
    chapters.map(({ title }, index) => [
      nth === 0 ? `${index + 1}` : `${lesson} ${index + 1}`,
      { lesson: lesson as Lesson, chapter: index + 1, title, group },
    ]),
  ),
);

function Contents({ session, route }: { session: Session; route: Route }): JSX.Element {
  const { lesson, chapter } = session.opened.value;
  const [here = ''] = [...CONTENTS].find(([, it]) => it.lesson === lesson && it.chapter === chapter) ?? [];
  const { length } = route.chapter.tasks;
  const open = (chapter: number): void => session.change({ chapter });
  return (
    <div class="contents">
      <h2 class="unseen">{t`Chapter ${chapter}`}</h2>
      <Select
        class="quiet"
        label={t`Chapter`}
        value={here}
        choices={[...CONTENTS.keys()]}
        nameOf={(key) => `${CONTENTS.get(key)?.chapter}. ${CONTENTS.get(key)?.title}`}
        groupOf={(key) => CONTENTS.get(key)?.group}
        onChoose={(key) => {
          const { lesson = 'backtracking', chapter = 1 } = CONTENTS.get(key) ?? {};
          session.change({ lesson, chapter });
        }}
      />
      {length > 1 && (
        <span class="hint">{t`Part ${{ index: route.index + 1 }} of ${{ count: length }}`}</span>
      )}
      <Button label={t`Previous chapter`} off={chapter === 1} onPress={() => open(chapter - 1)}>
        ‹
      </Button>
      <Button
        label={t`Following chapter`}
        off={chapter === COURSES[lesson].chapters.length}
        onPress={() => open(chapter + 1)}
      >
        ›
      </Button>
    </div>
  );
}
