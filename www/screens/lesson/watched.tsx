// A task in which the learner plays the search, with the buttons of the Watch screen.

import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Caption } from '../../panes/caption.js';
import { Scrubber } from '../../panes/scrubber.js';
import { MainBoard } from '../../panes/stage.js';
import { TransportButtons } from '../../panes/transport.js';
import type { Session } from '../../session/session.js';
import { isNarrow } from '../../ui/measure.js';
import { Page, type Route } from './page.js';
import { ChapterPane, useSearch } from './search.js';
import type { WatchedTask } from './task.js';

interface WatchedProps {
  session: Session;
  route: Route;
  task: WatchedTask;
}

export function Watched({ session, route, task }: WatchedProps): JSX.Element {
  const watch = useSearch(session, task, Number(route.progress) || 0);
  const tally = watch?.player.moment.value?.tally;
  const resting = session.moving.value ? undefined : tally?.step;
  useLayoutEffect(() => void (resting === undefined || route.keep(String(resting))), [resting]);
  const isDone = tally && task.isDone(session);
  // A moral stays while the learner looks back over the search, unless the steps are the task.
  const [moral, setMoral] = useState<string>();
  useLayoutEffect(() => {
    if (isDone) setMoral(moral ?? task.moral(tally));
    else if (task.isStepwise) setMoral(undefined);
  }, [isDone]);

  const hasBegun = moral !== undefined || (tally?.step ?? 0) > 0;
  const retreat = task.isStepwise
    ? () => (task.retreat ? task.retreat(session) : session.command('back'))
    : route.again;
  const finishButton = isNarrow.value
    ? t`Finish (under More)`
    : t({ context: 'the button, named in a sentence', message: 'Finish' });
  const { pane } = route.chapter;
  return (
    <>
      <Page
        session={session}
        route={route}
        idea={task.idea}
        todo={typeof task.todo === 'string' ? task.todo : task.todo(finishButton)}
        moral={moral}
        advance={() => watch && task.advance(session)}
        retreat={hasBegun ? retreat : undefined}
        stage={
          <div class="stage" tabIndex={-1}>
            <MainBoard session={session} />
          </div>
        }
        pane={pane && <ChapterPane name={pane} watch={watch} settings={session.settings} />}
        caption={<Caption session={session} />}
      />
      <footer>
        <TransportButtons session={session} />
        {watch && <Scrubber session={session} watch={watch} />}
      </footer>
    </>
  );
}
