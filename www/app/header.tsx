// The header: what to watch, and how.

import type { JSX } from 'preact';
import { panesOf } from '../panes/panes.js';
import { exampleOf, strategiesOf, strategyName } from '../problem/kind.js';
import type { Choices } from '../session/choices.js';
import { MODES, type Mode, modesFor } from '../session/link.js';
import type { Session } from '../session/session.js';
import type { Theme } from '../session/settings.js';
import { Button, into, Menu, Select, Switch } from '../ui/controls.js';
import { isNarrow } from '../ui/measure.js';
import { capitalised } from '../ui/words.js';
import { Offline } from './offline/offline.js';
import { KeyList } from './present.js';
import { Share } from './share.js';

const THEMES: Theme[] = ['system', 'light', 'dark'];

interface HeaderProps {
  session: Session;
  choices: Choices;
}

export function Header({ session, choices }: HeaderProps): JSX.Element {
  const { mode, puzzle, strategy } = session.opened.value;
  const { catalogue } = session;
  const kind = session.kind.value;
  const canEdit = mode === 'watch' || mode === 'code';
  // The lesson chooses for itself.
  const isFree = mode !== 'lesson';
  const isEditing = session.editor.isOpen.value && canEdit;

  function edit(): void {
    if (!canEdit) session.switchTo('watch');
    // Only the givens are edited, so the guesses come off first.
    session.command('restart');
    session.editor.begin();
    // The board may not be on the page until the next frame.
    requestAnimationFrame(() =>
      document
        .querySelector<HTMLElement>(':is(.cell, .vertex)[tabindex="0"], .editor :is(select, textarea)')
        ?.focus(),
    );
  }

  const editButton = isFree && (
    <Button
      class="edit"
      off={isEditing && session.checker.conflict.value !== undefined}
      onPress={isEditing ? () => session.stopEditing() : edit}
    >
      {isEditing ? 'Done' : 'Edit'}
    </Button>
  );
  const where = (
    <>
      {' '}
      <nav aria-label="Modes">
        {(Object.keys(MODES) as Mode[]).map((choice) => (
          <Button
            key={choice}
            pressed={choice === mode}
            onPress={() => choice === mode || session.switchTo(choice)}
          >
            {MODES[choice]}
          </Button>
        ))}
      </nav>
      {isFree && mode !== 'code' && (
        <Select
          class="problems"
          label="Problem"
          value={puzzle.problem}
          choices={catalogue.problems.filter((name) => mode !== 'predict' || catalogue.entry(name).predicts)}
          nameOf={(name) => catalogue.entry(name).name}
          onChoose={(name) => void choices.problem(name)}
        />
      )}
    </>
  );
  const how = (
    <>
      {' '}
      {(mode === 'watch' || mode === 'predict') && strategiesOf(kind).length > 1 && (
        <Select
          label="Strategy"
          value={strategy}
          choices={strategiesOf(kind)}
          nameOf={(key) => strategyName(kind, key)}
          onChoose={(key) => choices.strategy(key)}
        />
      )}
      {isFree && mode !== 'code' && kind.generator && (
        <Button onPress={() => choices.newPuzzle()}>New puzzle</Button>
      )}
      <ViewMenu session={session} choices={choices} />
    </>
  );

  return (
    <header>
      <h1>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M9 4 3 10l6 6M4 10h11a5.5 5.5 0 0 1 0 11h-3" />
        </svg>
        Turnback
      </h1>
      {isNarrow.value ? (
        <>
          {isFree && <ExamplePicker session={session} choices={choices} />}
          {editButton}
          <Menu class="overflow" name="☰" label="Menu" closesOnPress>
            {where}
            {how}
            <Share session={session} />
          </Menu>
        </>
      ) : (
        <>
          {where}
          {isFree && <ExamplePicker session={session} choices={choices} />}
          {how}
          {editButton}
          <Share session={session} />
        </>
      )}
    </header>
  );
}

function solutionsName(count: number): string {
  return count === 1 ? 'First solution' : `${count === Infinity ? 'All' : count} solutions`;
}

function ExamplePicker({ session, choices }: HeaderProps): JSX.Element {
  const chosen = exampleOf(session.kind.value, session.opened.value.puzzle);
  const examples = session.kind.value.examples.filter(({ puzzle }) =>
    modesFor(session.catalogue, puzzle).includes(session.mode.value),
  );
  const groups = [...new Set(examples.map(({ group }) => group))];

  const optionsIn = (group: string | undefined): JSX.Element[] =>
    examples
      .filter((example) => example.group === group)
      .map(({ name, lesson }) => (
        <option key={name} value={name} title={lesson}>
          {name}
        </option>
      ));

  function choose(name: string): void {
    const example = examples.find((other) => other.name === name);
    if (example) choices.example(example);
  }

  return (
    <select
      class="examples"
      aria-label="Example"
      title="Example"
      value={chosen?.name ?? ''}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
    >
      {!chosen && <option value="">Your puzzle</option>}
      {groups.map((group) =>
        group ? (
          <optgroup key={group} label={group}>
            {optionsIn(group)}
          </optgroup>
        ) : (
          optionsIn(group)
        ),
      )}
    </select>
  );
}

function ViewMenu({ session, choices }: HeaderProps): JSX.Element {
  const { settings } = session;
  const { strategy, solutions } = session.opened.value;
  const drawn = session.view.value.hindsight;
  const hindsight = [
    ...(drawn.includes('candidates') ? [[settings.showCandidates, 'Candidates'] as const] : []),
    ...(drawn.includes('heat') ? [[settings.showHeat, 'Heat map of rewrites'] as const] : []),
    [settings.showWrong, 'The first wrong guess'] as const,
  ];

  return (
    <Menu class="view-menu" name="View">
      {session.mode.value === 'watch' && (
        <>
          <Select
            label="Solutions to find"
            value={solutions}
            choices={[...new Set([1, 2, solutions, Infinity])]}
            nameOf={solutionsName}
            onChoose={(count) => choices.solutions(count)}
          />
          <fieldset>
            <legend>Panes</legend>
            {panesOf(session.view.value, strategy).map(({ name, title }) => (
              <Switch
                key={name}
                on={!settings.hiddenPanes.value.includes(name)}
                onFlip={(on) => settings.showPane(name, on)}
              >
                {title}
              </Switch>
            ))}
          </fieldset>
          <fieldset>
            <legend>Hindsight</legend>
            {hindsight.map(([setting, name]) => (
              <Switch key={name} on={setting.value} onFlip={into(setting)}>
                {name}
              </Switch>
            ))}
          </fieldset>
        </>
      )}
      <Select
        label="Theme"
        value={settings.theme.value}
        choices={THEMES}
        nameOf={(theme) => `${capitalised(theme)} theme`}
        onChoose={into(settings.theme)}
      />
      <Button title="F" onPress={() => into(settings.presenting)(true)}>
        Present
      </Button>
      <Offline />
      <KeyList />
    </Menu>
  );
}
