// The pane that says how a run went: the finding, the further tests, the counts and the output.

import type { JSX } from 'preact';
import { CODE_BUDGET } from '../../engine/budgets.js';
import { type Kind, strategyName } from '../../problem/kind.js';
import type { View } from '../../problem/view.js';
import type { Race } from '../../session/race.js';
import type { Session } from '../../session/session.js';
import { Button } from '../../ui/controls.js';
import { capitalised, number, roughly } from '../../ui/words.js';
import { adviceFor } from './advice.js';
import { type Coach, RIVALS } from './coach.js';
import { NO_PYTHON } from './downloads.js';
import { findingName, isRight, type Result } from './examiner.js';
import { MISTAKES } from './gallery/index.js';
import { BUDGET } from './protocol.js';
import { TRIALS } from './trials.js';

export function ResultPane({ session, coach }: { session: Session; coach: Coach }): JSX.Element {
  const result = coach.result.value;
  const rivals = coach.rivals.value;
  const finding = result && findingName(result.judgement);
  return (
    <div class="scrolls" tabIndex={0} role="group" aria-label="How the run went">
      <div class="finding" data-finding={finding ?? ''} aria-live="polite">
        {result && <FindingCard session={session} result={result} view={session.view.value} />}
      </div>
      {!result && <Waiting coach={coach} />}
      {coach.failure.value && (
        <p role="alert" class="report failed">
          {coach.failure.value}
        </p>
      )}
      {result && coach.isStale.value && <p class="hint">The code has changed since this run.</p>}
      {result?.report.output && (
        <section>
          <h3>It printed</h3>
          <pre tabIndex={0}>{result.report.output}</pre>
        </section>
      )}
      {result && <Trials coach={coach} />}
      {result && rivals && <Counts kind={session.kind.value} result={result} rivals={rivals} />}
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
  return (
    <>
      {import.meta.env.MODE === 'single' && <p>{capitalised(NO_PYTHON)}.</p>}
      <p>Paste your own solver as it is. Or run, diagnose and fix a classic mistake:</p>
      <div class="gallery">
        {Object.keys(MISTAKES).map((name) => (
          <Button key={name} class="link" onPress={() => coach.open(name)}>
            {name}
          </Button>
        ))}
      </div>
      <p class="hint">
        Turnback records each write to the board, plays them back, and names the first wrong step. The code
        runs on this device, with no network, for up to {CODE_BUDGET.seconds} seconds and{' '}
        {roughly(CODE_BUDGET.writes)} writes. {number(BUDGET.output)} characters of its output are kept.
      </p>
    </>
  );
}

function FindingCard({
  session,
  result,
  view,
}: {
  session: Session;
  result: Result;
  view: View;
}): JSX.Element {
  const { title, happened, usually } = adviceFor(result, view);
  const { finding, step } = result.judgement;
  const { call, isDoubtful } = result.plan.entry;
  const player = session.runs.watch.value?.player;
  const isAway =
    player && !isRight(result.judgement) && (player.destination.value ?? player.step.value) !== step;
  return (
    <>
      <h3>{title}</h3>
      <p class={finding.type === 'error' ? 'thrown' : undefined}>{happened}</p>
      {usually && <p class="usually">{usually}</p>}
      {result.scriptError && (
        <p class="hint">
          Only <code>{call}</code> was run, because the whole script cannot run here ({result.scriptError}).
        </p>
      )}
      {isDoubtful && !isRight(result.judgement) && (
        <p class="hint">
          Turnback called <code>{call}</code>. If those are not the arguments it starts with, add a function
          that takes only the board.
        </p>
      )}
      {result.ownsPuzzle &&
        (finding.type === 'puzzle-unsolvable' ||
          (finding.type === 'correct' && finding.proof.by === 'no-solution')) && (
          <a class="link" href={`#puzzle=${result.puzzle}&show=why`}>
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

function Trials({ coach }: { coach: Coach }): JSX.Element | null {
  const trials = coach.trials.value;
  const isTesting = coach.doing.value === 'testing';
  if (!coach.canTest.value) return null;
  const passed = trials?.filter(({ judgement }) => isRight(judgement)).length;
  return (
    <section>
      <div class="tool-row">
        <Button off={isTesting} onPress={() => coach.testFurther()}>
          Test it further
        </Button>
        <span class="hint" aria-live="polite">
          {!trials
            ? `on ${TRIALS.length} boards`
            : isTesting
              ? 'Testing…'
              : `${passed} of ${TRIALS.length} passed`}
        </span>
      </div>
      <ul class="trials">
        {trials?.map((trial, index) => (
          <li key={index}>
            <Button class="quiet" pressed={trial === coach.result.value} onPress={() => coach.show(trial)}>
              {TRIALS[index]?.[0]}
              <b data-trial={findingName(trial.judgement)}>
                {isRight(trial.judgement)
                  ? 'passed'
                  : trial.judgement.finding.type === 'out-of-budget'
                    ? 'stopped'
                    : 'failed'}
              </b>
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Counts({ kind, result, rivals }: { kind: Kind; result: Result; rivals: Race }): JSX.Element {
  const standings = rivals.standings.value?.racers ?? [];
  const rows = [
    { name: 'Your code', ...result.judgement, more: '' },
    ...standings.map(({ tally }, lane) => ({
      name: strategyName(kind, RIVALS[lane] ?? 'reading-order'),
      ...tally,
      more: tally.done ? '' : '+',
    })),
  ];
  return (
    <table class="counts">
      <thead>
        <tr>
          {['On this puzzle', 'Placements', 'Undos'].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, placements, undos, more }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{number(placements) + more}</td>
            <td>{number(undos) + more}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
