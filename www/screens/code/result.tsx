// The pane that says how a run went: the finding, the further tests, the counts and the output.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CODE_BUDGET } from '../../engine/budgets.js';
import type { Session } from '../../session/session.js';
import { Button } from '../../ui/controls.js';
import { capitalised, counted, number } from '../../ui/words.js';
import type { Coach } from './coach.js';
import { NO_PYTHON } from './downloads.js';
import type { Result } from './examiner.js';
import { adviceFor, findingName, hasPassed, isBlameless, stepOf } from './finding.js';
import { EXAMPLES } from './gallery/index.js';
import { HandoverSteps } from './handover-steps.js';
import { isCompiled } from './program/language.js';
import { Counts } from './sudoku/counts.js';

export function ResultPane({ session, coach }: { session: Session; coach: Coach }): JSX.Element {
  const result = coach.result.value;
  const rivals = coach.rivals.value;
  const finding = result && findingName(result);
  const scroller = useRef<HTMLDivElement>(null);
  // The output is pasted at the foot of the pane, and its finding is at the top.
  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [coach.handover.isOpen.value && result]);
  return (
    <div ref={scroller} class="scrolls" tabIndex={0} role="group" aria-label="How the run went">
      <div class="finding" data-finding={finding ?? ''} data-calls={result?.report.calls} aria-live="polite">
        {result && <FindingCard session={session} result={result} />}
      </div>
      {!result && coach.handover.handout.value?.type !== 'handout' && <Waiting coach={coach} />}
      {coach.failure.value && (
        <p role="alert" class="report failed">
          {coach.failure.value}
        </p>
      )}
      {result && coach.isStale.value && <p class="hint">The code has changed since this run.</p>}
      {result && coach.hasOtherChoices.value && (
        <p class="hint">The Call or an option has changed since this run.</p>
      )}
      {result?.type === 'trace' && result.report.isCut && (
        <p class="hint">Only the start of this run was recorded, and that is what plays.</p>
      )}
      {result?.report.ending === 'lost' && finding !== 'out-of-budget' && (
        <p class="hint">The output is cut short, and plays as far as it goes.</p>
      )}
      {result?.report.output && (
        <section>
          <h3>It printed</h3>
          <pre tabIndex={0}>{result.report.output}</pre>
        </section>
      )}
      {result && <Trials coach={coach} />}
      {result?.type === 'sudoku' && rivals && (
        <Counts kind={session.kind.value} result={result} rivals={rivals} />
      )}
      <HandoverSteps coach={coach} />
    </div>
  );
}

function Waiting({ coach }: { coach: Coach }): JSX.Element {
  const share = coach.examiner.sandbox.loading.value;
  if (share !== undefined) {
    return (
      <label class="loading">
        {share < 1 ? `Loading Python: ${Math.floor(100 * share)}%` : 'Starting Python…'}
        <progress value={share} />
      </label>
    );
  }
  if (coach.doing.value) return <p>Running…</p>;
  if (coach.drafts.visitor.value) return <p>Press Run my code, to see where it goes wrong.</p>;
  return (
    <>
      {import.meta.env.MODE === 'single' && <p>{capitalised(NO_PYTHON)}.</p>}
      <p>
        Paste any recursive program as it is. Turnback plays it step by step, and for the problems that it
        knows, names the first wrong step.
      </p>
      <h3>Or open an example, and find its mistake</h3>
      <div class="gallery">
        {Object.entries(EXAMPLES).map(
          ([name, { edits, group }]) =>
            edits &&
            coach.drafts.names.value.includes(name) && (
              <Button key={name} class="link" onPress={() => coach.open(name)}>
                {group === 'Sudoku' ? `Sudoku: ${name.toLowerCase()}` : name}
              </Button>
            ),
        )}
      </div>
      <p class="hint">
        {isCompiled(coach.drafts.program.value.language)
          ? 'Java and C++ run on your own compiler. Run my code shows how. Turnback sends your code nowhere.'
          : `The code runs on this device, with no network, for up to ${CODE_BUDGET.seconds} seconds.`}
      </p>
    </>
  );
}

function FindingCard({ session, result }: { session: Session; result: Result }): JSX.Element {
  const { title, happened, usually } = adviceFor(result, session.view.value);
  const step = stepOf(result);
  const player = session.runs.watch.value?.player;
  const isAway =
    player &&
    !isBlameless(result) &&
    step < Infinity &&
    (player.destination.value ?? player.step.value) !== step;
  const sudoku = result.type === 'sudoku' ? result : undefined;
  const finding = sudoku?.judgement.finding;
  const hasNoSolution =
    finding?.type === 'puzzle-unsolvable' ||
    (finding?.type === 'correct' && finding.proof.by === 'no-solution');
  return (
    <>
      <h3>{title}</h3>
      <p class={findingName(result) === 'error' ? 'thrown' : undefined}>{happened}</p>
      {usually && <p class="usually">{usually}</p>}
      {sudoku?.scriptError && (
        <p class="hint">
          Only <code>{sudoku.plan.entry.call}</code> was run, because the whole script cannot run here (
          {sudoku.scriptError}).
        </p>
      )}
      {sudoku?.ownsPuzzle && hasNoSolution && !session.opened.value.homework && (
        <a class="link" href={`#puzzle=${sudoku.puzzle}&show=why`}>
          See why this grid has no solution
        </a>
      )}
      <p aria-live="off">
        {isAway && (
          <Button class="link" onPress={() => player.goTo(step)}>
            Go to step {number(step)}
          </Button>
        )}
      </p>
    </>
  );
}

const OUTCOMES: Record<string, string> = {
  traced: 'not judged',
  'out-of-budget': 'stopped',
};
const outcomeOf = (trial: Result): string =>
  hasPassed(trial) ? 'passed' : (OUTCOMES[findingName(trial)] ?? 'failed');

function Trials({ coach }: { coach: Coach }): JSX.Element | null {
  const trials = coach.trials.value;
  const isTesting = coach.doing.value === 'testing';
  const tests = coach.tests.value;
  if (tests.length === 0) return null;
  const passed = trials?.filter(hasPassed).length;
  return (
    <section>
      <div class="tool-row">
        <Button off={isTesting} onPress={() => coach.testFurther()}>
          Test it further
        </Button>
        <span class="hint" aria-live="polite">
          {!trials
            ? `on ${counted(tests.length, coach.isTracing.value ? 'input' : 'board')}`
            : isTesting
              ? 'Testing…'
              : `${passed} of ${tests.length} passed`}
        </span>
      </div>
      <ul class="trials">
        {trials?.map((trial, index) => (
          <li key={index}>
            <Button class="quiet" pressed={trial === coach.result.value} onPress={() => coach.show(trial)}>
              {tests[index]?.name}
              <b data-trial={findingName(trial)}>{outcomeOf(trial)}</b>
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
