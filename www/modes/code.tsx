// The Your code screen: the board, the learner's program, and what came of running it.
// Everything that only this screen needs, CodeMirror included, loads with this file.

import type { JSX } from 'preact';
import type { Scene, Sentence } from '../boards/view.js';
import { Coach } from '../coach/coach.js';
import { CodeEditor } from '../coach/editor.js';
import { FORM_KEYS, FORMS } from '../coach/forms.js';
import { sayWrite } from '../coach/narrate.js';
import { ResultPane } from '../coach/result.js';
import { TRIALS } from '../coach/trials.js';
import { LANGUAGES } from '../listings/listing.js';
import { EditorPane } from '../panes/editor.js';
import { Scrubber } from '../panes/scrubber.js';
import { TreePane } from '../panes/tree/pane.js';
import { Button, into, Select, Tabs } from '../parts/controls.js';
import { classes, counted } from '../parts/words.js';
import type { Model } from '../state/model.js';
import { Counters, clashSentence } from './caption.js';
import { Said } from './sentence.js';
import { sceneOf } from './stage.js';
import { Jumps, TransportButtons } from './transport.js';
import '../styles/coach.css';

/** There is one, so that Python stays downloaded and a draft stays open while other screens are visited. */
let onlyCoach: Coach | undefined;

export default function CodeMode({ model }: { model: Model }): JSX.Element {
  onlyCoach ??= new Coach(model);
  const coach = onlyCoach;
  const watch = model.watch.value;
  const isEditing = model.editor.isOpen.value || model.judge.conflict.value !== undefined;
  const pane = (name: string): string => classes('pane', name, coach.tab.value === name && 'front');

  return (
    <>
      <main class={classes('watch coach', isEditing && 'editing')}>
        <div class="stage" tabIndex={-1}>
          <LiveBoard model={model} coach={coach} />
        </div>
        <Caption model={model} coach={coach} />
        {isEditing ? (
          <EditorPane model={model} />
        ) : (
          <div class="panes">
            <Tabs names={['code', 'result', 'tree']} front={coach.tab.value} onChoose={into(coach.tab)} />
            <section class={pane('code')} aria-label="Editor">
              <Program model={model} coach={coach} />
            </section>
            <section class={pane('result')} aria-label="Result">
              <div class="pane-head">
                <h2>Result</h2>
              </div>
              <ResultPane model={model} coach={coach} />
            </section>
            <section class={pane('tree')} aria-label="Search tree" data-empty={!watch || undefined}>
              {watch ? (
                <TreePane model={model} watch={watch} />
              ) : (
                <p class="hint">The tree of your code’s guesses appears once it has run.</p>
              )}
            </section>
          </div>
        )}
      </main>
      <footer class={classes(isEditing && 'editing')}>
        <TransportButtons model={model}>
          <Jumps model={model} />
        </TransportButtons>
        {watch && <Scrubber model={model} watch={watch} />}
      </footer>
    </>
  );
}

interface PartProps {
  model: Model;
  coach: Coach;
}

function LiveBoard({ model, coach }: PartProps): JSX.Element {
  const { Board, spots } = model.view.value;
  const result = coach.result.value;
  const scene = model.editor.isOpen.value ? undefined : sceneOf(model);
  if (!result || !scene)
    return <Board isMain shape={undefined} givens={spots} scene={{ spots }} model={model} />;

  const { judgement, report, writes } = result;
  const { step, solutions = 0 } = model.watch.value?.player.moment.value?.tally ?? {};
  // With nothing to animate, the board shows what was handed back.
  const answer =
    writes.length === 0
      ? (judgement.solution ?? report.answers.find(({ length }) => length === spots.length))
      : undefined;
  const marks = new Map(judgement.evidence.map((cell) => [cell, 'core']));
  if (judgement.cell !== undefined) marks.set(judgement.cell, 'suspect');
  const extras: Partial<Scene> = {
    spots: answer?.map((value) => value || -1) ?? scene.spots,
    candidates: undefined,
    marks: step === judgement.step ? marks : undefined,
    outcome: solutions > 0 || (answer && judgement.solution) ? 'solved' : undefined,
  };
  return <Board isMain shape={undefined} givens={spots} scene={{ ...scene, ...extras }} model={model} />;
}

function sentenceOf({ model, coach }: PartProps): Sentence {
  const player = model.watch.value?.player;
  const moment = player?.moment.value;
  const said = (lead: string, rest: string): Sentence => ({ tone: 'plain', lead, rest });
  if (coach.examiner.sandbox.loading.value !== undefined)
    return said('Loading Python…', 'It runs on this device.');
  if (coach.doing.value === 'running') return said('Recording…', 'Your code is running.');
  if (!player || !moment)
    return clashSentence(model) ?? said('Run your code', 'to watch what it really does.');
  if (player.motor.fast.value)
    return said('Playing…', 'Solid guesses have settled; pale ones are still changing.');
  const writes = player.explorer.known.value;
  return (
    sayWrite(moment, model.view.value) ??
    (writes > 0
      ? said('Press Play', `to watch your code’s ${counted(writes, 'write')}.`)
      : said('Nothing to play:', 'your code did not write on this board.'))
  );
}

function Caption(props: PartProps): JSX.Element {
  const { result, trials } = props.coach;
  const [trial] = TRIALS[(result.value && trials.value?.indexOf(result.value)) ?? -1] ?? [];
  const whose = result.value?.ownsPuzzle && 'This is the grid that your script brought.';
  return (
    <div class="caption">
      <div class="words">
        <Said sentence={sentenceOf(props)} model={props.model} />
        <p class="note">{trial ? `This is the test board “${trial}”.` : whose}</p>
      </div>
      <div class="facts">
        <Counters model={props.model} />
      </div>
    </div>
  );
}

function Program({ model, coach }: PartProps): JSX.Element {
  const { drafts } = coach;
  const entry = coach.entry.value;
  const result = coach.isStale.value ? undefined : coach.result.value;
  const player = result && model.watch.value?.player;
  const moment = player?.motor.fast.value ? undefined : player?.moment.value;
  const isAtFinding = moment?.tally.step === result?.judgement.step;
  const hasEnded = result?.report.ending === 'finished';
  const blamed =
    isAtFinding && result?.judgement.finding !== 'correct'
      ? hasEnded
        ? result?.judgement.line
        : result?.report.line
      : undefined;
  const isBusy = coach.doing.value !== undefined;

  return (
    <>
      <div class="pane-head">
        <Select
          class="quiet"
          label="Program"
          value={drafts.name.value}
          choices={drafts.names.value}
          nameOf={String}
          onChoose={(name) => coach.open(name)}
        />
        {drafts.canReset.value && (
          <Button class="quiet" title="Bring back the mistake as it was" onPress={() => drafts.reset()}>
            Reset
          </Button>
        )}
        <Select
          class="quiet"
          label="Language"
          value={drafts.program.value.language}
          choices={LANGUAGES}
          nameOf={String}
          onChoose={(language) => drafts.chooseLanguage(language)}
        />
      </div>
      <CodeEditor
        coach={coach}
        lit={moment?.source?.line}
        tone={(moment && sayWrite(moment, model.view.value)?.tone) ?? ''}
        blamed={blamed}
        followed={blamed ?? moment?.source?.line}
      />
      <p id="editor-keys" hidden>
        Ctrl+Enter runs it. Tab indents; Escape and then Tab leaves the editor.
      </p>
      <div class="launch">
        <div class="guesses">
          <span aria-hidden="true">Start at</span>
          <Select
            class="quiet"
            label="Start at"
            value={entry?.call ?? ''}
            choices={coach.entries.value.map(({ call }) => call ?? '')}
            nameOf={(call) => call || 'the whole script'}
            onChoose={into(coach.chosenCall)}
          />
          {entry?.takesBoard && (
            <>
              <span aria-hidden="true">Board as</span>
              <Select
                class="quiet"
                label="Board as"
                value={coach.form.value}
                choices={FORM_KEYS}
                nameOf={(form) => FORMS[form].name}
                onChoose={into(coach.chosenForm)}
              />
            </>
          )}
        </div>
        <Button
          class={isBusy ? 'run' : 'run primary'}
          title="Ctrl+Enter"
          onPress={() => (isBusy ? coach.stop() : coach.run())}
        >
          {isBusy ? 'Stop' : 'Run my code'}
        </Button>
      </div>
    </>
  );
}
