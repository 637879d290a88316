// The learner's program: which one is open, its editor, and how it is to be run.

import type { JSX } from 'preact';
import { Button, Menu, Select } from '../../ui/controls.js';
import { save } from '../../ui/files.js';
import type { Coach } from './coach.js';
import type { Visitor } from './drafts.js';
import { CodeEditor, type Marks } from './editor.js';
import { EXAMPLES } from './gallery/index.js';
import { FORM_KEYS, FORMS } from './program/forms.js';
import { PROBLEMS, type Problem, problemName } from './program/known.js';
import { ENDINGS, isCompiled, LANGUAGES, languageOfFile } from './program/language.js';
import { definedTwice } from './program/outline.js';
import type { SudokuPlan } from './program/plan.js';

export function ProgramPane({ coach, marks }: { coach: Coach; marks: Marks }): JSX.Element {
  const { drafts } = coach;
  const plan = coach.plan.value;
  const visitor = drafts.visitor.value;
  const twice = definedTwice(plan.outline);
  if (drafts.program.value.isRiddle) return <Riddle coach={coach} />;
  return (
    <>
      {visitor ? <VisitorHead {...visitor} /> : <Head coach={coach} />}
      {!drafts.shelf.isSaved.value && (
        <p role="alert" class="report failed unsaved">
          This browser’s storage is full or switched off, so your changes are not saved. Press{' '}
          {keeperOf(coach)} to keep them.
        </p>
      )}
      <CodeEditor coach={coach} {...marks} />
      <p id="editor-keys" hidden>
        Ctrl+Enter runs it. Tab indents; Escape and then Tab leaves the editor.
      </p>
      <p class="twice" aria-live="polite">
        {twice &&
          `${twice.name} is defined on lines ${new Intl.ListFormat('en').format(twice.lines.map(String))}. Only the last one counts.`}
      </p>
      {plan.type === 'sudoku' && !plan.draft.call?.trim() && <Guesses coach={coach} plan={plan} />}
      <form
        class="launch"
        onSubmit={(event) => {
          event.preventDefault();
          void coach.run();
        }}
      >
        <CallField coach={coach} />
        <Options coach={coach} />
        <RunButton coach={coach} name="Run my code" />
      </form>
    </>
  );
}

/** With Java and C++, Download is the recording copy's button. */
const keeperOf = ({ drafts }: Coach): string =>
  isCompiled(drafts.program.value.language) ? 'Save' : 'Download';

function VisitorHead({ name, back }: Visitor): JSX.Element {
  return (
    <div class="pane-head visitor">
      <h2>{name}</h2>
      {back && (
        <Button class="link" onPress={back.go}>
          {back.name}
        </Button>
      )}
    </div>
  );
}

function Head({ coach }: { coach: Coach }): JSX.Element {
  const { drafts } = coach;
  function download(): void {
    const [name, { source, language }] = [drafts.name.peek(), drafts.program.peek()];
    save(
      new Blob([source], { type: 'text/plain' }),
      languageOfFile(name) === language ? name : `solver.${ENDINGS[language]}`,
    );
  }
  return (
    <div class="pane-head">
      <Select
        class="quiet"
        label="Program"
        value={drafts.name.value}
        choices={drafts.names.value}
        nameOf={String}
        groupOf={(name) =>
          EXAMPLES[name] && (EXAMPLES[name].group === 'Sudoku' ? 'Sudoku mistakes' : 'Other problems')
        }
        onChoose={(name) => coach.open(name)}
      />
      {drafts.canReset.value && (
        <Button class="quiet" title="Bring back the example as it was" onPress={() => drafts.discard()}>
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
        {keeperOf(coach)}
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
  );
}

function Guesses({
  coach: { drafts },
  plan: { entry, entries, form, forms = FORM_KEYS },
}: {
  coach: Coach;
  plan: SudokuPlan;
}): JSX.Element {
  return (
    <div class="guesses">
      <span aria-hidden="true">Start at</span>
      <Select
        class="quiet"
        label="Start at"
        value={entry.call ?? ''}
        choices={[...new Set(entries.map(({ call }) => call ?? ''))]}
        nameOf={(call) => call || (isCompiled(drafts.program.value.language) ? 'main' : 'the whole script')}
        onChoose={(start) => drafts.choose({ start })}
      />
      {entry.takesBoard && forms.length > 0 && (
        <>
          <span aria-hidden="true">Board as</span>
          <Select
            class="quiet"
            label="Board as"
            value={form}
            choices={forms}
            nameOf={(form) => FORMS[form].name}
            onChoose={(form) => drafts.choose({ form })}
          />
        </>
      )}
    </div>
  );
}

function CallField({ coach }: { coach: Coach }): JSX.Element {
  const plan = coach.plan.value;
  const guess = plan.type === 'trace' && !plan.draft.call?.trim() ? plan.call : undefined;
  const whole = isCompiled(plan.draft.language) ? 'main' : 'the script';
  const hint = plan.type === 'sudoku' ? 'none: solve the Sudoku' : `none: run ${whole}`;
  return (
    <label class="call-field">
      Call
      <input
        value={coach.drafts.program.value.call ?? guess ?? ''}
        placeholder={guess ?? hint}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        enterKeyHint="go"
        onInput={({ currentTarget }) => coach.drafts.choose({ call: currentTarget.value })}
      />
    </label>
  );
}

function Options({ coach }: { coach: Coach }): JSX.Element {
  const { drafts } = coach;
  const { problem, input = '' } = drafts.program.value;
  const plan = coach.plan.value;
  const guess = plan.type === 'sudoku' ? 'sudoku' : (plan.known ?? 'none');
  return (
    <Menu name="⋯" label="Options" class="upward run-options">
      <span aria-hidden="true">Judge it as</span>
      <Select<Problem | 'guess'>
        label="Judge it as"
        value={problem ?? 'guess'}
        choices={['guess', ...PROBLEMS]}
        nameOf={(choice) =>
          choice === 'guess'
            ? `Turnback’s guess${problem ? '' : ` (${problemName(guess).split(':')[0]})`}`
            : problemName(choice)
        }
        onChoose={(choice) => drafts.choose({ problem: choice === 'guess' ? undefined : choice })}
      />
      <label hidden={isCompiled(plan.draft.language)}>
        Input
        <textarea
          rows={3}
          value={input}
          placeholder={
            plan.type === 'sudoku'
              ? 'The Sudoku on screen, unless you type other input here'
              : 'What you would type as it runs'
          }
          spellcheck={false}
          onInput={({ currentTarget }) => drafts.choose({ input: currentTarget.value || undefined })}
        />
      </label>
    </Menu>
  );
}

function RunButton({ coach, name }: { coach: Coach; name: string }): JSX.Element {
  const isBusy = coach.doing.value !== undefined;
  return (
    <Button
      class={isBusy ? 'run' : 'run primary'}
      title="Ctrl+Enter"
      onPress={() => (isBusy ? coach.stop() : void coach.run())}
    >
      {isBusy ? 'Stop' : name}
    </Button>
  );
}

function Riddle({ coach }: { coach: Coach }): JSX.Element {
  return (
    <div class="riddle">
      <h2>What does this program do?</h2>
      <p>Its code is hidden. Draw its tree of calls, play it, and see whether you can tell.</p>
      <div class="launch">
        <RunButton coach={coach} name="Draw its tree" />
        <Button onPress={() => coach.drafts.choose({ isRiddle: undefined })}>Show the code</Button>
      </div>
    </div>
  );
}
