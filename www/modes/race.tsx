// The Race screen: a board for each strategy, and the figures that compare them.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Strategy } from '../api/index.js';
import { strategiesOf, strategyName } from '../boards/registry.js';
import { Picker } from '../boards/sudoku/tools.js';
import type { Scene, Sentence } from '../boards/view.js';
import { RACE_LIMIT, type Standing } from '../engine/heat.js';
import { RaceChart, RaceTable } from '../panes/race-figures.js';
import { Switch } from '../parts/controls.js';
import { number, roughly } from '../parts/words.js';
import type { Model } from '../state/model.js';
import { Settling } from '../state/settling.js';
import { RACERS } from '../state/setup.js';
import { clashSentence, Verdict } from './caption.js';
import { Said } from './sentence.js';
import { TransportButtons } from './transport.js';

export default function RaceMode({ model }: { model: Model }): JSX.Element {
  const { racers, puzzle } = model.opened.value;
  const names = racers.map((strategy) => strategyName(puzzle, strategy));
  const race = model.race.value;
  const standings = race?.standings.value?.racers ?? [];
  const refusal = model.editor.refusal.value;
  return (
    <>
      <main class="race">
        <div class="lanes" style={{ '--racers': racers.length }}>
          {racers.map((strategy, lane) => (
            <Lane key={strategy} model={model} strategy={strategy} standing={standings[lane]} />
          ))}
        </div>
        <div class="caption">
          <div class="words">
            <Said sentence={clashSentence(model) ?? sentenceOf(names, standings)} model={model} />
            {refusal && (
              <p role="alert" class="note">
                {refusal}
              </p>
            )}
          </div>
          <Picker editor={model.editor} />
          <div class="facts">
            <p class="counters">Step {number(race?.step.value ?? 0)}</p>
            <Verdict model={model} />
          </div>
        </div>
        <RaceTable racers={racers} names={names} standings={standings} />
        <RaceChart racers={racers} standings={standings} />
      </main>
      <footer>
        <TransportButtons model={model}>
          <LineUp model={model} />
        </TransportButtons>
      </footer>
    </>
  );
}

function Lane({
  model,
  strategy,
  standing,
}: {
  model: Model;
  strategy: Strategy;
  standing: Standing | undefined;
}): JSX.Element {
  const { Board, spots, shape } = model.view.value;
  const name = strategyName(model.puzzle.value, strategy);
  const settling = useMemo(() => new Settling(), []);
  const { state = 'running', tally } = standing ?? {};
  const scene: Scene = {
    spots: tally?.spots ?? spots,
    unsettled:
      state === 'running' && model.race.value?.motor.fast.value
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
  const limit = `${roughly(RACE_LIMIT.steps)} steps or ${RACE_LIMIT.seconds} s`;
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

function LineUp({ model }: { model: Model }): JSX.Element | null {
  const { racers, puzzle } = model.opened.value;
  const strategies = strategiesOf(puzzle);
  if (strategies.length <= RACERS.fewest) return null;
  const flip = (strategy: Strategy, on: boolean): void =>
    model.change({ racers: strategies.filter((key) => (key === strategy ? on : racers.includes(key))) });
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
            {strategyName(puzzle, strategy)}
          </Switch>
        );
      })}
    </fieldset>
  );
}
