// The header: what to watch, and how.

import type { JSX } from 'preact';
import {
  exampleOf,
  kindOf,
  PROBLEM_NAMES,
  PROBLEMS,
  problemOf,
  strategiesOf,
  strategyName,
} from '../boards/registry.js';
import { Button, into, Menu, Select, Switch } from '../parts/controls.js';
import { isNarrow } from '../parts/measure.js';
import { capitalised } from '../parts/words.js';
import { MODES, type Mode, modesFor } from '../state/link.js';
import type { Model } from '../state/model.js';
import { PANES, type Theme } from '../state/settings.js';
import { isSudoku } from '../state/setup.js';
import { KeyList } from './present.js';
import { Share } from './share.js';

const THEMES: Theme[] = ['system', 'light', 'dark'];

export function Header({ model }: { model: Model }): JSX.Element {
  const { mode, puzzle, strategy } = model.opened.value;
  const canEdit = mode === 'watch' || mode === 'code';
  // The lesson chooses for itself.
  const isFree = mode !== 'lesson';
  const isEditing = model.editor.isOpen.value && canEdit;

  function edit(): void {
    if (!canEdit) model.chooseMode('watch');
    // Only the givens are edited, so the guesses come off first.
    model.command('restart');
    model.startEditing();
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
      off={isEditing && model.judge.conflict.value !== undefined}
      onPress={isEditing ? () => model.stopEditing() : edit}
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
            onPress={() => choice === mode || model.chooseMode(choice)}
          >
            {MODES[choice]}
          </Button>
        ))}
      </nav>
      {isFree && mode !== 'code' && (
        <Select
          class="problems"
          label="Problem"
          value={problemOf(puzzle)}
          choices={mode === 'predict' ? (['sudoku', 'queens'] as const) : PROBLEM_NAMES}
          nameOf={(name) => PROBLEMS[name].name}
          onChoose={(name) => void model.chooseProblem(name)}
        />
      )}
    </>
  );
  const how = (
    <>
      {' '}
      {(mode === 'watch' || mode === 'predict') && strategiesOf(puzzle).length > 1 && (
        <Select
          label="Strategy"
          value={strategy}
          choices={strategiesOf(puzzle)}
          nameOf={(key) => strategyName(puzzle, key)}
          onChoose={(key) => model.chooseStrategy(key)}
        />
      )}
      {isFree && mode !== 'code' && isSudoku(puzzle) && (
        <Button onPress={() => model.newPuzzle()}>New puzzle</Button>
      )}
      <ViewMenu model={model} />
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
          {isFree && <ExamplePicker model={model} />}
          {editButton}
          <Menu class="overflow" name="☰" label="Menu" closesOnPress>
            {where}
            {how}
            <Share model={model} />
          </Menu>
        </>
      ) : (
        <>
          {where}
          {isFree && <ExamplePicker model={model} />}
          {how}
          {editButton}
          <Share model={model} />
        </>
      )}
    </header>
  );
}

function solutionsName(count: number): string {
  return count === 1 ? 'First solution' : `${count === Infinity ? 'All' : count} solutions`;
}

function ExamplePicker({ model }: { model: Model }): JSX.Element {
  const puzzle = model.puzzle.value;
  const chosen = exampleOf(puzzle);
  const examples = kindOf(puzzle).examples.filter(({ puzzle }) =>
    modesFor(puzzle).includes(model.mode.value),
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
    if (example) model.chooseExample(example);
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

function ViewMenu({ model }: { model: Model }): JSX.Element {
  const { settings } = model;
  const { solutions } = model.opened.value;
  const drawn = model.view.value.hindsight;
  const hindsight = [
    ...(drawn.includes('candidates') ? [[settings.showCandidates, 'Candidates'] as const] : []),
    ...(drawn.includes('heat') ? [[settings.showHeat, 'Heat map of rewrites'] as const] : []),
    [settings.showWrong, 'The first wrong guess'] as const,
  ];

  return (
    <Menu class="view-menu" name="View">
      {model.mode.value === 'watch' && (
        <>
          <Select
            label="Solutions to find"
            value={solutions}
            choices={[...new Set([1, 2, solutions, Infinity])]}
            nameOf={solutionsName}
            onChoose={(count) => model.searchFor(count)}
          />
          <fieldset>
            <legend>Panes</legend>
            {model.panes.value.map((pane) => (
              <Switch
                key={pane}
                on={!settings.hiddenPanes.value.includes(pane)}
                onFlip={(on) => settings.showPane(pane, on)}
              >
                {PANES[pane]}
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
      <KeyList />
    </Menu>
  );
}
