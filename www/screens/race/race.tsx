// The Race screen: a board for each strategy, and the figures that compare them.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Strategy } from '../../api/index.js';
import { RACE_BUDGET } from '../../engine/budgets.js';
import type { Standing } from '../../engine/heat.js';
import { clashSentence, VerdictLine } from '../../panes/caption.js';
import { Said } from '../../panes/sentence.js';
import { TransportButtons } from '../../panes/transport.js';
import { strategiesOf, strategyName } from '../../problem/kind.js';
import type { Scene } from '../../problem/scene.js';
import { CollectionPicker } from '../../problem/tools.js';
import type { Sentence } from '../../problem/view.js';
import { RACERS } from '../../session/link.js';
import type { Session } from '../../session/session.js';
import { Settling } from '../../session/settling.js';
import { Switch } from '../../ui/controls.js';
import { number, roughly } from '../../ui/words.js';
import { RaceChart, RaceTable } from './figures.js';

export default function RaceMode({ session }: { session: Session }): JSX.Element {
  const { racers } = session.opened.value;
  const names = racers.map((strategy) => strategyName(session.kind.value, strategy));
  const race = session.runs.race.value;
  const standings = race?.standings.value?.racers ?? [];
  const refusal = session.editor.refusal.value;
  return (
    <>
      <main class="race">
        <div class="lanes" style={{ '--racers': racers.length }}>
          {racers.map((strategy, lane) => (
            <Lane key={strategy} session={session} strategy={strategy} standing={standings[lane]} />
          ))}
        </div>
        <div class="caption">
          <div class="words">
            <Said sentence={clashSentence(session) ?? sentenceOf(names, standings)} session={session} />
            {refusal && (
              <p role="alert" class="note">
                {refusal}
              </p>
            )}
          </div>
          <CollectionPicker editor={session.editor} />
          <div class="facts">
            <p class="counters">Step {number(race?.step.value ?? 0)}</p>
            <VerdictLine session={session} />
          </div>
        </div>
        <RaceTable racers={racers} names={names} standings={standings} />
        <RaceChart racers={racers} standings={standings} />
      </main>
      <footer>
        <TransportButtons session={session}>
          <LineUp session={session} />
        </TransportButtons>
      </footer>
    </>
  );
}

function Lane({
  session,
  strategy,
  standing,
}: {
  session: Session;
  strategy: Strategy;
  standing: Standing | undefined;
}): JSX.Element {
  const { Board, spots, shape } = session.view.value;
  const name = strategyName(session.kind.value, strategy);
  const settling = useMemo(() => new Settling(), []);
  const { state = 'running', tally } = standing ?? {};
  const scene: Scene = {
    spots: tally?.spots ?? spots,
    unsettled:
      state === 'running' && session.runs.race.value?.motor.fast.value
        ? settling.unsettled(tally?.spots ?? spots)
        : undefined,
    outcome: state === 'solved' || state === 'unsolvable' ? state : undefined,
  };
  const states = { running: '', solved: 'Solved', unsolvable: 'No solution', stopped: 'Stopped' };
  return (
    <section class={`lane ${strategy}`} data-state={state}>
      <h2>
        <span class="swatch" />
        {name} <span class="state">{states[state]}</span>
      </h2>
      <div class="stage">
        <Board shape={shape} givens={spots} scene={scene} label={`The board of ${name}`} />
      </div>
    </section>
  );
}

function sentenceOf(names: string[], standings: Standing[]): Sentence {
  const named = standings.map((standing, lane) => ({
    ...standing,
    name: names[lane] ?? '',
  }));
  const finished = named
    .filter(({ tally }) => tally.done)
    .sort((one, other) => one.tally.step - other.tally.step);
  const stopped = named.filter(({ state }) => state === 'stopped');
  const limit = `${roughly(RACE_BUDGET.steps)} steps or ${RACE_BUDGET.seconds} s`;
  const list = (some: { name: string }[]): string =>
    new Intl.ListFormat('en').format(some.map(({ name }) => name));
  const running = named.filter(({ state }) => state === 'running');

  const fewest = finished[0]?.tally.step;
  if (fewest === undefined) {
    if (stopped.length === names.length)
      return { tone: 'plain', lead: 'Stopped:', rest: `no strategy finished within ${limit}.` };
    return named[0]?.tally.step
      ? { tone: 'plain', lead: 'Racing:', rest: 'every strategy has taken the same number of steps.' }
      : {
          tone: 'plain',
          lead: 'Press Play',
          rest: 'to race these strategies, step for step, on the same puzzle.',
        };
  }
  let others = running.length > 0 ? ` ${running.length} still searching.` : '';
  if (stopped.length > 0) others = ` ${list(stopped)} hit the limit of ${limit}.`;
  const winners = finished.filter(({ tally }) => tally.step === fewest);
  return {
    tone: 'solved',
    lead: `${list(winners)} took the fewest steps:`,
    rest: `${number(fewest)}.${others}`,
  };
}

function LineUp({ session }: { session: Session }): JSX.Element | null {
  const { racers } = session.opened.value;
  const strategies = strategiesOf(session.kind.value);
  if (strategies.length <= RACERS.fewest) return null;
  const flip = (strategy: Strategy, on: boolean): void =>
    session.change({ racers: strategies.filter((key) => (key === strategy ? on : racers.includes(key))) });
  return (
    <fieldset class="line-up">
      <legend>
        Race {RACERS.fewest} to {RACERS.most} of these
      </legend>
      {strategies.map((strategy) => {
        const on = racers.includes(strategy);
        return (
          <Switch
            key={strategy}
            on={on}
            off={racers.length === (on ? RACERS.fewest : RACERS.most)}
            onFlip={(on) => flip(strategy, on)}
          >
            {strategyName(session.kind.value, strategy)}
          </Switch>
        );
      })}
    </fieldset>
  );
}
