// Homework, as a student sees it: their name, their own variant, and a code to hand in. It leads to no other screen.

import { t } from '@lingui/core/macro';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { PuzzleError } from '../../api/error.js';
import {
  type Assignment,
  assignmentIn,
  type CodeAssignment,
  linkTo,
  type SearchAssignment,
  seedFor,
  titleOf,
} from '../../classwork/homework/assignment.js';
import { keepName, nameFor, Work } from '../../classwork/homework/work.js';
import { useGuide } from '../../panes/attempt/use-attempt.js';
import { writeLink } from '../../session/link.js';
import type { Session } from '../../session/session.js';
import { Button, Title } from '../../ui/controls.js';
import { Prose, Verbatim } from '../../ui/prose.js';
import { sentences } from '../../ui/words.js';
import { BRIEFS } from './briefs.js';
import { HandingIn } from './handing-in.js';
import { Searching } from './searching.js';
import './homework.css';

interface HomeworkProps {
  session: Session;
  /** The screen on which a program is mended. */
  Mending: ComponentType<{ session: Session; assignment: CodeAssignment; seed: number; work: Work }>;
  languages: JSX.Element;
}

export default function HomeworkMode(props: HomeworkProps): JSX.Element {
  return <Homework key={writeLink(props.session.catalogue, props.session.opened.value)} {...props} />;
}

function Homework({ session, Mending, languages }: HomeworkProps): JSX.Element {
  const { catalogue } = session;
  const assignment = useMemo(() => {
    try {
      return assignmentIn(catalogue, session.opened.peek());
    } catch (error) {
      if (error instanceof PuzzleError) return error;
      throw error;
    }
  }, []);
  const link = assignment instanceof Error ? '' : linkTo(catalogue, assignment);
  const [name, setName] = useState(() => nameFor(link, 'name'));
  const [typed, setTyped] = useState(() => name || nameFor(link, 'typed'));
  useLayoutEffect(() => keepName(link, name, typed), [name, typed]);
  if (name && !(assignment instanceof Error))
    return (
      <Working key={name} {...{ session, Mending, assignment, link, name }} onLeave={() => setName('')} />
    );

  return (
    <>
      <header class="homework-header">
        <Title />
        {languages}
      </header>
      <main class="homework-card">
        {assignment instanceof Error ? (
          <div class="pane">
            <h2>{t`This homework cannot be opened`}</h2>
            <p role="alert">
              <Prose
                text={t`${{ fault: assignment.message }}. Check that you have the whole link, or ask your teacher for it again.`}
              />
            </p>
          </div>
        ) : (
          <form
            class="pane"
            onSubmit={(event) => {
              event.preventDefault();
              setName(typed.trim());
            }}
          >
            <p class="hint">{t`Homework`}</p>
            <h2>{titleOf(catalogue, assignment)}</h2>
            <p>{briefOf(assignment)}</p>
            {assignment.task === 'try' && <Order session={session} assignment={assignment} />}
            <label>
              {t`Your name`}
              <input
                ref={(field) => void (document.activeElement === document.body && field?.focus())}
                required
                pattern=".*\S.*"
                maxLength={80}
                autocomplete="name"
                value={typed}
                onInput={({ currentTarget }) => setTyped(currentTarget.value)}
              />
            </label>
            <p class="hint">
              {t`Write it as your teacher knows it. It chooses your own variant, and the same name carries on where you left off.`}
            </p>
            <button type="submit" class="primary">
              {t({ context: 'begin the homework', message: 'Start' })}
            </button>
          </form>
        )}
      </main>
    </>
  );
}

function Order({ session, assignment }: { session: Session; assignment: SearchAssignment }): JSX.Element {
  return (
    <p>
      <b>{t`Keep to the search’s order.`}</b>{' '}
      {useGuide(session, assignment.puzzle)?.order(assignment.strategy)}
    </p>
  );
}

function briefOf(assignment: Assignment): string {
  switch (assignment.task) {
    case 'predict':
      return t`The search stops a few times, and asks what it will do next. Once you go on, an answer cannot be changed.`;
    case 'try':
      return t`You take over from the search, and make its next placements and undos. Each placement that you get right at once, with no hint, earns a mark.`;
    case 'code':
      return sentences(BRIEFS[assignment.programName], t`Run it as often as you like, and mend it.`);
  }
}

interface WorkingProps extends Omit<HomeworkProps, 'languages'> {
  assignment: Assignment;
  link: string;
  name: string;
  onLeave(): void;
}

function Working({ session, Mending, assignment, link, name, onLeave }: WorkingProps): JSX.Element {
  const work = useMemo(() => new Work(link, name), [link, name]);
  useLayoutEffect(() => work.follow(), [work]);
  const [isHandingIn, setHandingIn] = useState(false);
  const task = { session, work, seed: seedFor(assignment, name), onDone: () => setHandingIn(true) };
  return (
    <>
      <header class="homework-header">
        <Title />
        <p class="homework-title">{titleOf(session.catalogue, assignment)}</p>
        <Button class="quiet student" title={t`Change the name`} onPress={onLeave}>
          <Verbatim>{name}</Verbatim>
        </Button>
        <Button onPress={task.onDone}>{t`Hand in`}</Button>
      </header>
      {!work.isSaved.value && (
        <p role="alert" class="notice">
          {t`This browser cannot save your work, so hand it in before you close the tab.`}
        </p>
      )}
      {assignment.task === 'code' ? (
        <Mending {...task} assignment={assignment} />
      ) : (
        <Searching {...task} assignment={assignment} />
      )}
      {isHandingIn && (
        <HandingIn
          handIn={{ link, name, work: work.pending.value ?? work.text.value ?? '' }}
          onClose={() => setHandingIn(false)}
        />
      )}
    </>
  );
}
