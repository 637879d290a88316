// The main board of a screen, and the scene that it draws of the run.

import type { JSX } from 'preact';
import type { Scene } from '../boards/view.js';
import { Kind, type Moment } from '../engine/run.js';
import type { Model } from '../state/model.js';

export function MainBoard({ model, editable }: { model: Model; editable?: boolean }): JSX.Element {
  const { Board, spots, shape } = model.view.value;
  return (
    <Board
      isMain
      shape={shape}
      givens={spots}
      scene={{ spots, ...sceneOf(model), marks: model.diagnosis.marks.value }}
      model={editable ? model : undefined}
    />
  );
}

export function sceneOf({ watch: { value: watch }, settings }: Model): Scene | undefined {
  const moment = watch?.player.moment.value;
  if (!watch || !moment) return undefined;
  const isFast = watch.player.motor.fast.value;
  return {
    spots: moment.tally.spots,
    moment: isFast ? undefined : moment,
    unsettled: isFast
      ? watch.insight.settling.unsettled(moment.tally.spots.map((_, spot) => moment.writes[spot] ?? 0))
      : undefined,
    placed: placedSpots(moment),
    candidates: settings.showCandidates.value && !isFast ? moment.after.candidates : undefined,
    writes: settings.showHeat.value ? moment.writes : undefined,
    wrong: watch.insight.wrong.value?.spot,
    differences: watch.insight.differences.value,
    outcome: outcomeOf(moment, isFast),
  };
}

function placedSpots({ calls }: Moment): Scene['placed'] {
  const standing = calls.flatMap(({ values }) => values.find(({ fate }) => fate === 'current')?.node ?? []);
  return new Map(standing.map((node) => [node.spot, node]));
}

function outcomeOf({ last, tally }: Moment, isFast: boolean): Scene['outcome'] {
  if (last?.kind === Kind.Solved && (tally.done || !isFast)) return 'solved';
  return last?.kind === Kind.Exhausted && tally.solutions === 0 ? 'unsolvable' : undefined;
}
