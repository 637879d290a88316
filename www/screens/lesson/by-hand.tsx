// A task in which the learner places and undoes by hand, as in You try.

import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Attempt } from '../../panes/attempt/attempt.js';
import { AttemptBoard } from '../../panes/attempt/board.js';
import { AttemptSentence, Pad, UndoAndHint, useAttemptKeys } from '../../panes/attempt/controls.js';
import { useAttempt } from '../../panes/attempt/use-attempt.js';
import type { Session } from '../../session/session.js';
import { Page, type Route } from './page.js';
import { useHold } from './search.js';
import type { HandTask } from './task.js';

interface ByHandProps {
  session: Session;
  route: Route;
  task: HandTask;
}

export function ByHand(props: ByHandProps): JSX.Element {
  useHold(props.session);
  // An undo is a move too, so a move is taken back by playing those before it again.
  const { byHand } = props.task;
  const [opening, setOpening] = useState({
    ...byHand,
    moves: props.route.progress ?? byHand.moves ?? '',
    turn: 0,
  });
  const goBackTo = (moves: string): void => setOpening({ ...opening, moves, turn: opening.turn + 1 });
  return <Replayed key={opening.turn} {...props} opening={opening} goBackTo={goBackTo} />;
}

type ReplayProps = ByHandProps & { opening: HandTask['byHand']; goBackTo(moves: string): void };

function Replayed(props: ReplayProps): JSX.Element {
  const attempt = useAttempt(props.session, props.opening);
  return attempt ? (
    <Attempting {...props} attempt={attempt} />
  ) : (
    <main class="pending">{t`Loading the task…`}</main>
  );
}

function Attempting({
  session,
  route,
  task,
  attempt,
  goBackTo,
}: ReplayProps & { attempt: Attempt }): JSX.Element {
  useAttemptKeys(attempt);
  const { tally } = attempt.situation.value.moment;
  // The first empty cell is chosen already, so that the learner's first move is one press.
  useLayoutEffect(() => void (attempt.guide.turns || attempt.pick(tally.spots.indexOf(-1))), []);

  useLayoutEffect(() => attempt.moves.subscribe(route.keep), []);

  const todo = task.todo(tally, attempt.mustUndo.value);
  // The learner may carry on after the task is done, and it stays done.
  const [isDone, setDone] = useState(false);
  useLayoutEffect(() => setDone(isDone || todo === undefined), [todo]);

  return (
    <Page
      session={session}
      route={route}
      idea={task.idea}
      todo={todo}
      moral={isDone ? task.moral : undefined}
      advance={() => attempt.takeHintedMove()}
      retreat={
        attempt.moves.value === (task.byHand.moves ?? '')
          ? undefined
          : () => goBackTo(attempt.moves.value.replace(/,?[^,]*$/, ''))
      }
      stage={<AttemptBoard attempt={attempt} />}
    >
      <AttemptSentence attempt={attempt} />
      <div class="hands">
        <Pad attempt={attempt} />
        <UndoAndHint attempt={attempt} />
      </div>
    </Page>
  );
}
