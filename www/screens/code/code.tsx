// The Your code screen: the board, the learner's program, and what came of running it.
// Everything that only this screen needs, CodeMirror included, loads with this file.

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Counters, clashSentence } from '../../panes/caption.js';
import { EditorPane } from '../../panes/editor.js';
import { Jumps } from '../../panes/jumps.js';
import { Scrubber } from '../../panes/scrubber.js';
import { Said } from '../../panes/sentence.js';
import { Stage, sceneOf } from '../../panes/stage.js';
import { TransportButtons } from '../../panes/transport.js';
import { TreePane } from '../../panes/tree/pane.js';
import { LANGUAGES } from '../../problem/listing.js';
import type { Scene } from '../../problem/scene.js';
import type { Sentence } from '../../problem/view.js';
import type { Session } from '../../session/session.js';
import { Button, into, Select, Tabs } from '../../ui/controls.js';
import { save } from '../../ui/files.js';
import { classes, counted } from '../../ui/words.js';
import { Coach } from './coach.js';
import { languageOfFile } from './drafts.js';
import { CodeEditor } from './editor.js';
import { mistakeIn } from './examiner.js';
import { FORM_KEYS, FORMS } from './forms.js';
import { sayWrite } from './narrate.js';
import { ResultPane } from './result.js';
import { TRIALS } from './trials.js';
import './code.css';

/** There is one, so that Python stays downloaded and a draft stays open while other screens are visited. */
let onlyCoach: Coach | undefined;

export default function CodeMode({ session }: { session: Session }): JSX.Element {
  onlyCoach ??= new Coach(session);
  const coach = onlyCoach;
  useLayoutEffect(() => {
    session.receiver = (arrival) => coach.receive(arrival);
    return () => {
      session.receiver = undefined;
    };
  }, []);
  const watch = session.runs.watch.value;
  const isEditing = session.editor.isOpen.value || session.checker.conflict.value !== undefined;
  const pane = (name: string): string => classes('pane', name, coach.tab.value === name && 'front');

  return (
    <>
      <main class={classes('watch coach', isEditing && 'editing')}>
        <Stage session={session}>
          <LiveBoard session={session} coach={coach} />
        </Stage>
        <RunCaption session={session} coach={coach} />
        {isEditing ? (
          <EditorPane session={session} />
        ) : (
          <div class="panes">
            <Tabs names={['code', 'result', 'tree']} front={coach.tab.value} onChoose={into(coach.tab)} />
            <section class={pane('code')} aria-label="Editor">
              <ProgramPane session={session} coach={coach} />
            </section>
            <section class={pane('result')} aria-label="Result">
              <div class="pane-head">
                <h2>Result</h2>
              </div>
              <ResultPane session={session} coach={coach} />
            </section>
            <section class={pane('tree')} aria-label="Search tree" data-empty={!watch || undefined}>
              {watch ? (
                <TreePane settings={session.settings} watch={watch} />
              ) : (
                <p class="hint">The tree of your code’s guesses appears once it has run.</p>
              )}
            </section>
          </div>
        )}
      </main>
      <footer class={classes(isEditing && 'editing')}>
        <TransportButtons session={session} rare={<Jumps session={session} />} />
        {watch && <Scrubber session={session} watch={watch} />}
      </footer>
    </>
  );
}

interface PartProps {
  session: Session;
  coach: Coach;
}

function LiveBoard({ session, coach }: PartProps): JSX.Element {
  const { Board, spots, shape } = session.view.value;
  const result = coach.result.value;
  const scene = sceneOf(session);
  const board = (scene: Scene): JSX.Element => (
    <Board isMain shape={shape} givens={spots} scene={scene} editing={session.editor} />
  );
  if (!result || !scene) return board({ spots, clashes: session.checker.conflict.value?.spots });

  const { judgement, report, writes } = result;
  const { finding } = judgement;
  const solution =
    finding.type === 'correct' && 'solution' in finding.proof ? finding.proof.solution : undefined;
  const { evidence = [], subject } = mistakeIn(judgement) ?? {};
  const { step, solutions = 0 } = session.runs.watch.value?.player.moment.value?.tally ?? {};
  // With nothing to animate, the board shows what was handed back.
  const answer =
    writes.length === 0
      ? (solution ?? report.answers.find(({ length }) => length === spots.length))
      : undefined;
  const marks = new Map(evidence.map((cell) => [cell, 'core']));
  if (subject) marks.set(subject[0], 'suspect');
  const extras: Partial<Scene> = {
    spots: answer?.map((value) => value || -1) ?? scene.spots,
    candidates: undefined,
    marks: step === judgement.step ? marks : undefined,
    outcome: solutions > 0 || (answer && solution) ? 'solved' : undefined,
  };
  return board({ ...scene, ...extras });
}

function sentenceOf({ session, coach }: PartProps): Sentence {
  const player = session.runs.watch.value?.player;
  const moment = player?.moment.value;
  const said = (lead: string, rest: string): Sentence => ({ tone: 'plain', lead, rest });
  if (coach.examiner.sandbox.loading.value !== undefined)
    return said('Loading Python…', 'It runs on this device.');
  if (coach.doing.value === 'running') return said('Recording…', 'Your code is running.');
  if (!player || !moment)
    return clashSentence(session) ?? said('Run your code', 'to watch what it really does.');
  if (player.motor.fast.value)
    return said('Playing…', 'Solid guesses have settled; pale ones are still changing.');
  const writes = player.explorer.known.value;
  return (
    sayWrite(moment, session.view.value) ??
    (writes > 0
      ? said('Press Play', `to watch your code’s ${counted(writes, 'write')}.`)
      : said('Nothing to play:', 'your code did not write on this board.'))
  );
}

function RunCaption(props: PartProps): JSX.Element {
  const { result, trials } = props.coach;
  const [trial] = TRIALS[(result.value && trials.value?.indexOf(result.value)) ?? -1] ?? [];
  const whose = result.value?.ownsPuzzle && 'This is the grid that your script brought.';
  return (
    <div class="caption">
      <div class="words">
        <Said sentence={sentenceOf(props)} session={props.session} />
        <p class="note">{trial ? `This is the test board “${trial}”.` : whose}</p>
      </div>
      <div class="facts">
        <Counters session={props.session} />
      </div>
    </div>
  );
}

function ProgramPane({ session, coach }: PartProps): JSX.Element {
  const { drafts } = coach;
  const entry = coach.entry.value;
  const result = coach.isStale.value ? undefined : coach.result.value;
  const player = result && session.runs.watch.value?.player;
  const moment = player?.motor.fast.value ? undefined : player?.moment.value;
  const isAtFinding = moment?.tally.step === result?.judgement.step;
  const hasEnded = result?.report.ending === 'finished';
  const blamed =
    isAtFinding && result && result.judgement.finding.type !== 'correct'
      ? hasEnded
        ? mistakeIn(result.judgement)?.line
        : result.report.line
      : undefined;
  const isBusy = coach.doing.value !== undefined;

  function download(): void {
    const [name, { source, language }] = [drafts.name.peek(), drafts.program.peek()];
    const ending = language === 'Python' ? 'py' : 'js';
    save(
      new Blob([source], { type: 'text/plain' }),
      languageOfFile(name) === language ? name : `solver.${ending}`,
    );
  }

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
          <Button class="quiet" title="Bring back the mistake as it was" onPress={() => drafts.discard()}>
            Reset
          </Button>
        )}
        {drafts.canRemove.value && (
          <Button
            class="quiet"
            title="Take it off the list"
            onPress={() => confirm(`Remove “${drafts.name.value}” for good?`) && drafts.discard()}
          >
            Remove
          </Button>
        )}
        <Button
          class="quiet download"
          title="Keep a copy. A browser may clear what it has saved"
          onPress={download}
        >
          Download
        </Button>
        <Select
          class="quiet"
          label="Language"
          value={drafts.program.value.language}
          choices={LANGUAGES}
          nameOf={String}
          onChoose={(language) => drafts.chooseLanguage(language)}
        />
      </div>
      {!drafts.shelf.isSaved.value && (
        <p role="alert" class="report failed unsaved">
          This browser’s storage is full or switched off, so your changes are not saved. Press Download to
          keep them.
        </p>
      )}
      <CodeEditor
        coach={coach}
        lit={moment?.source?.line}
        tone={(moment && sayWrite(moment, session.view.value)?.tone) ?? ''}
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
            onChoose={(call) => drafts.choose({ call })}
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
                onChoose={(form) => drafts.choose({ form })}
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
