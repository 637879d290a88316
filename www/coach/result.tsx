// The pane that says how a run went: the finding, the further tests, the counts and the output.

import type { JSX } from 'preact';
import { strategyName } from '../boards/registry.js';
import type { PuzzleView } from '../boards/view.js';
import { Button } from '../parts/controls.js';
import { capitalised, number, roughly } from '../parts/words.js';
import type { Model } from '../state/model.js';
import type { Race } from '../state/race.js';
import { adviceFor } from './advice.js';
import { type Coach, RIVALS } from './coach.js';
import { NO_PYTHON } from './downloads.js';
import { isRight, type Result } from './examiner.js';
import { MISTAKES } from './gallery/index.js';
import { BUDGET } from './protocol.js';
import { TRIALS } from './trials.js';

export function ResultPane({ model, coach }: { model: Model; coach: Coach }): JSX.Element {
  const result = coach.result.value;
  const rivals = coach.rivals.value;
  const finding = result?.judgement.finding;
  return (
    <div class="scrolls" tabIndex={0} role="group" aria-label="How the run went">
      <div class="finding" data-finding={finding ?? ''} aria-live="polite">
        {result && <Finding model={model} result={result} view={model.view.value} />}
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
      {result && rivals && <Counts result={result} rivals={rivals} />}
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
        runs on this device, with no network, for up to {BUDGET.seconds} seconds and {roughly(BUDGET.writes)}{' '}
        writes. {number(BUDGET.output)} characters of its output are kept.
      </p>
    </>
  );
}

function Finding({ model, result, view }: { model: Model; result: Result; view: PuzzleView }): JSX.Element {
  const { title, happened, usually } = adviceFor(result, view);
  const { finding, step, detail } = result.judgement;
  const { call, isDoubtful } = result.plan.entry;
  const player = model.watch.value?.player;
  const isAway =
    player && !isRight(result.judgement) && (player.destination.value ?? player.step.value) !== step;
  return (
    <>
      <h3>{title}</h3>
      <p class={finding === 'error' ? 'thrown' : undefined}>{happened}</p>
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
      {result.ownsPuzzle && (finding === 'puzzle-unsolvable' || detail === 'no-solution') && (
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
              <b data-trial={trial.judgement.finding}>
                {isRight(trial.judgement)
                  ? 'passed'
                  : trial.judgement.finding === 'out-of-budget'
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

function Counts({ result, rivals }: { result: Result; rivals: Race }): JSX.Element {
  const standings = rivals.standings.value?.racers ?? [];
  const rows = [
    { name: 'Your code', ...result.judgement, more: '' },
    ...standings.map(({ tally }, lane) => ({
      name: strategyName(result.puzzle, RIVALS[lane] ?? 'reading-order'),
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
