// The Watch screen: the board, the panes or the editor beside it, the sentence, and the controls.

import type { JSX } from 'preact';
import type { Scene } from '../boards/view.js';
import { Kind, type Moment } from '../engine/run.js';
import { ExplainPane } from '../panes/explain.js';
import { GeneratePane } from '../panes/generate.js';
import { Panes } from '../panes/panes.js';
import { Scrubber } from '../panes/scrubber.js';
import { Button, into, Switch } from '../parts/controls.js';
import { classes } from '../parts/words.js';
import type { Model } from '../state/model.js';
import type { Player } from '../state/player.js';
import { Caption } from './caption.js';
import { TransportButtons } from './transport.js';

export function WatchMode({ model }: { model: Model }): JSX.Element {
  const isEditing = model.editor.isOpen.value;
  const watch = model.watch.value;
  const panes = model.panes.value.filter((pane) => !model.settings.hiddenPanes.value.includes(pane));
  // While the givens clash there is no run to show, only a puzzle to mend.
  const aside = model.aside.value;
  const showsEditor = isEditing || !watch || aside !== undefined;
  const Tool = aside ? { explain: ExplainPane, generate: GeneratePane }[aside] : EditorPane;
  return (
    <>
      <main class={classes('watch', showsEditor && 'editing', !showsEditor && panes.length === 0 && 'alone')}>
        <div class="stage" tabIndex={-1}>
          <MainBoard model={model} editable />
        </div>
        <Caption model={model} />
        {showsEditor ? (
          <Tool model={model} />
        ) : (
          panes.length > 0 && <Panes model={model} watch={watch} panes={panes} />
        )}
      </main>
      <footer class={classes(showsEditor && 'editing')}>
        <TransportButtons model={model}>
          <Jumps model={model} />
        </TransportButtons>
        {watch && <Scrubber model={model} watch={watch} />}
      </footer>
    </>
  );
}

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

export function EditorPane({ model }: { model: Model }): JSX.Element {
  const { Tools, shape } = model.view.value;
  const draft = model.editor.draft.value;
  const refusal =
    model.editor.refusal.value || (draft && `${draft.cause}. The board shows the last valid version.`);
  return (
    <section class="pane editor" aria-label="Edit the puzzle">
      <div class="pane-head">
        <h2>Edit the puzzle</h2>
      </div>
      <Tools model={model} shape={shape} />
      {refusal && (
        <p
          role="alert"
          class="report failed"
          ref={(element) => (draft ? undefined : element?.scrollIntoView({ block: 'nearest' }))}
        >
          {refusal}
        </p>
      )}
    </section>
  );
}

export function Jumps({ model }: { model: Model }): JSX.Element {
  const player = model.watch.value?.player;
  const moment = player?.glance.value;
  const atStart = !moment?.last;
  const atEnd = moment?.tally.done ?? true;
  const jump = (name: string, off: boolean, title: string, move: (player: Player) => void): JSX.Element => (
    <Button
      off={off}
      title={title}
      onPress={() => {
        model.stopEditing();
        if (player) move(player);
      }}
    >
      {name}
    </Button>
  );
  const { showRejects } = model.settings;
  // A recording has only writes: it does not say what was refused, or where.
  const isSearch = model.mode.value === 'watch';
  return (
    <div class="jumps">
      {jump('Reverse', atStart, 'Play backwards', (player) => player.reverse())}
      {isSearch &&
        jump(
          'Previous dead end',
          !moment?.tally.deadEnds,
          'Go to the last dead end before this step',
          (player) => player.jump('deadEnds', -1),
        )}
      {isSearch &&
        jump('Next dead end', atEnd, 'Go to the first dead end after this step', (player) =>
          player.jump('deadEnds', 1),
        )}
      {jump(
        'Skip subtree',
        atEnd || !moment?.tally.depth,
        'Go to the step that undoes the newest guess',
        (player) => player.skipSubtree(),
      )}
      {isSearch && (
        <Switch on={showRejects.value} onFlip={into(showRejects)}>
          Show rejects
        </Switch>
      )}
    </div>
  );
}
