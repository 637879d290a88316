// The two tasks that are about a search. Neither shows a mark, and Predict does not say what was right.

import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { SearchAssignment } from '../../classwork/homework/assignment.js';
import { stretchOf } from '../../classwork/homework/stretch.js';
import { questionsOf, type Variant, variantOf } from '../../classwork/homework/variant.js';
import { listIn, type Work } from '../../classwork/homework/work.js';
import { AttemptBoard } from '../../panes/attempt/board.js';
import { AttemptSentence, Pad, UndoAndHint, useAttemptKeys } from '../../panes/attempt/controls.js';
import { useAttempt } from '../../panes/attempt/use-attempt.js';
import { answerName } from '../../panes/questions/answers.js';
import {
  Onward,
  QuestionBoard,
  QuestionCard,
  SQUARE_NAMES,
  useApproach,
} from '../../panes/questions/asking.js';
import { Said } from '../../panes/sentence.js';
import { MainBoard } from '../../panes/stage.js';
import { TreePane } from '../../panes/tree/pane.js';
import type { Session } from '../../session/session.js';
import { Prose, rich } from '../../ui/prose.js';
import '../../panes/questions/layout.css';
import '../../panes/attempt/layout.css';

interface TaskProps {
  session: Session;
  work: Work;
  onDone(): void;
}

export function Searching({
  assignment,
  seed,
  ...task
}: TaskProps & { assignment: SearchAssignment; seed: number }): JSX.Element {
  const [variant, setVariant] = useState<Variant>();
  useLayoutEffect(() => void variantOf(task.session.catalogue, assignment, seed).then(setVariant), []);
  if (!variant) return <main class="pending">{t`Making your variant…`}</main>;
  return assignment.task === 'predict' ? (
    <Predicting {...task} variant={variant} />
  ) : (
    <Trying {...task} variant={variant} />
  );
}

function Predicting({ session, variant, work, onDone }: TaskProps & { variant: Variant }): JSX.Element {
  const questions = useMemo(() => questionsOf(variant), []);
  const answers = listIn(work.text.value);
  const isHosted = session.guest.value === variant;
  const question = isHosted ? questions[answers.length] : undefined;
  const chosen = work.pending.value ? Number(listIn(work.pending.value).at(-1)) : undefined;
  useLayoutEffect(() => void (isHosted || session.host(variant)), [isHosted]);
  useApproach(session, question, false);

  const asking = question && {
    session,
    question,
    answer: undefined,
    onAnswer: (answer: number) => work.choose(answer),
  };
  return (
    <main class="predict">
      <div class="stage" tabIndex={-1}>
        {asking ? <QuestionBoard {...asking} /> : isHosted && <MainBoard session={session} />}
      </div>
      <section class="pane card" aria-label={t`Prediction`}>
        <div class="pane-head">
          <h2>
            {question
              ? t`Question ${{ index: answers.length + 1 }} of ${{ count: questions.length }}`
              : t`Predict`}
          </h2>
        </div>
        {asking && <QuestionCard {...asking} />}
        {question && chosen !== undefined && (
          <div key={chosen} class="your-answer">
            <p aria-live="polite">
              {rich(t`Your answer: <b>${{ answer: answerName(question, chosen, variant.view) }}</b>`, {
                b: (text) => (
                  <b>
                    <Prose text={text} />
                  </b>
                ),
              })}
            </p>
            <Onward onPress={() => work.keep([...answers, chosen].join())}>
              {answers.length + 1 < questions.length ? t`Next question` : t`Finish`}
            </Onward>
          </div>
        )}
        {answers.length >= questions.length && <Done count={questions.length} onDone={onDone} />}
        {question && variant.view.namesSquares && <p class="card-foot hint">{SQUARE_NAMES}</p>}
      </section>
    </main>
  );
}

function Done({ count, onDone }: { count: number; onDone(): void }): JSX.Element {
  return (
    <>
      <Said
        sentence={{
          tone: 'solved',
          lead: t`That is all.`,
          rest: t`You have answered ${plural(count, { one: '# question', other: '# questions' })}.`,
        }}
      />
      <Onward onPress={onDone}>{t`Get the code to hand in`}</Onward>
    </>
  );
}

function Trying({ session, variant, work, onDone }: TaskProps & { variant: Variant }): JSX.Element {
  const { opening, length } = useMemo(() => stretchOf(variant), []);
  const taskOf = (moves: string | undefined) => ({
    ...variant,
    moves: [...opening, ...listIn(moves)].join(),
  });
  const [task, setTask] = useState(() => taskOf(work.text.peek()));
  const attempt = useAttempt(session, task);
  const ownMoves = (): string => listIn(attempt?.moves.peek()).slice(opening.length).join();
  useLayoutEffect(() => attempt?.moves.subscribe(() => ownMoves() && work.keep(ownMoves())), [attempt]);
  // Another tab may have gone on.
  useLayoutEffect(() => {
    if (attempt && ownMoves() !== (work.text.peek() ?? '')) setTask(taskOf(work.text.peek()));
  }, [work.text.value]);

  const made =
    (attempt?.situation.value.moment.tally.placements ?? 0) - opening.filter((move) => move !== 'u').length;
  const isDone = made >= length;
  useAttemptKeys(isDone ? undefined : attempt);
  if (!attempt) return <main class="pending">{t`Loading You try…`}</main>;
  return (
    <>
      <main class="try" data-plight={attempt.plight.value}>
        <AttemptBoard attempt={attempt} isFrozen={isDone} />
        <div class="telling">
          {isDone ? (
            <Said
              sentence={{
                tone: 'solved',
                lead: t`That is all.`,
                rest: t`You have made ${plural({ count: length }, { one: '# placement', other: '# placements' })}.`,
              }}
            />
          ) : ownMoves() === '' && opening.length > 0 && attempt.news.value.type !== 'chosen' ? (
            <AttemptSentence
              attempt={attempt}
              sentence={{
                tone: 'plain',
                lead: t`Take over from here.`,
                rest: t`The tree shows what the search has tried so far. Make its next placement.`,
              }}
            />
          ) : (
            <AttemptSentence attempt={attempt} />
          )}
        </div>
        <div class="beside ordered">
          <p class="hint">{attempt.guide.order(variant.strategy)}</p>
          <section class="pane tree" aria-label={t`Search tree`}>
            <TreePane plain watch={attempt.watch} settings={session.settings} />
          </section>
        </div>
      </main>
      <footer class="try-controls">
        {isDone ? (
          <div class="next-steps">
            <Onward onPress={onDone}>{t`Get the code to hand in`}</Onward>
          </div>
        ) : (
          <>
            <Pad attempt={attempt} />
            <div class="actions">
              <UndoAndHint attempt={attempt} />
              <p class="progress">{t`Placement ${{ index: made + 1 }} of ${{ count: length }}`}</p>
            </div>
          </>
        )}
      </footer>
    </>
  );
}
