// A task that is a question: the search runs up to a telling step, and waits for the answer.

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { firstQuestion, SHOWN } from '../../classwork/questions/questions.js';
import { QuestionBoard, QuestionCard, useApproach } from '../../panes/questions/asking.js';
import { MainBoard } from '../../panes/stage.js';
import type { Session } from '../../session/session.js';
import { Page, type Route } from './page.js';
import { ChapterPane, useHold, useSearch } from './search.js';
import type { AskedTask } from './task.js';

interface AskedProps {
  session: Session;
  route: Route;
  task: AskedTask;
}

export function Asked({ session, route, task }: AskedProps): JSX.Element {
  const { puzzle, strategy, solutions = 1, step = 0 } = task.setup;
  const question = useMemo(
    () => firstQuestion(session.catalogue.viewOf(puzzle), strategy, solutions, task.ask, step),
    [],
  );
  const [answer, setAnswer] = useState(route.progress ? Number(route.progress) : undefined);
  useLayoutEffect(() => route.keep(answer?.toString()), [answer]);
  const isAnswered = answer !== undefined;
  const watch = useSearch(session, task);
  useHold(session);
  useApproach(session, watch && question, isAnswered);

  const tally = watch?.player.moment.value?.tally;
  const asking = watch && question && { session, question, answer, onAnswer: setAnswer };
  const { pane } = route.chapter;
  return (
    <Page
      session={session}
      route={route}
      idea={task.idea}
      moral={isAnswered && tally ? task.moral(tally) : undefined}
      advance={() => setAnswer(SHOWN)}
      retreat={isAnswered ? () => setAnswer(undefined) : undefined}
      stage={
        <div class="stage" tabIndex={-1}>
          {asking ? <QuestionBoard {...asking} /> : <MainBoard session={session} />}
        </div>
      }
      pane={
        pane && <ChapterPane name={pane} watch={watch} settings={session.settings} isAsking={!isAnswered} />
      }
    >
      {asking && <QuestionCard {...asking} />}
    </Page>
  );
}
