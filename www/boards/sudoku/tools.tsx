// The controls for entering a Sudoku: the digit pad, and the paste box.

import type { JSX } from 'preact';
import { symbolOf } from '../../api/symbols.js';
import { Button, Select } from '../../parts/controls.js';
import { OpenButton } from '../../parts/open.js';
import { number } from '../../parts/words.js';
import type { Editor } from '../../state/editor.js';
import type { Model } from '../../state/model.js';
import { SUDOKU_SIDES, sideOf } from '../../state/setup.js';
import { upTo } from '../frame.js';

export function SudokuTools({ model }: { model: Model }): JSX.Element {
  const { editor } = model;
  const puzzle = model.puzzle.value;
  const side = sideOf(puzzle);

  function onInput({
    currentTarget: { value },
    inputType,
  }: InputEvent & { currentTarget: HTMLTextAreaElement }): void {
    // Text that is typed is unfinished. Text that arrives all at once is ready to be read.
    const arrivedWhole =
      inputType === 'insertFromPaste' ||
      inputType === 'insertFromDrop' ||
      value.length - editor.text.value.length > 8;
    editor.text.value = value;
    if (arrivedWhole) void editor.load(value);
  }

  return (
    <>
      <Picker editor={editor} />
      <p class="hint">
        Pick a cell and type{side > 9 && ` (A to ${symbolOf(side)} are 10 to ${side})`}.
        <span class="with-keyboard"> Space, 0 or a dot leaves a blank. Arrows move, and Enter plays.</span>
      </p>
      <fieldset class="pad" aria-label="Digit pad" onMouseDown={(event) => event.preventDefault()}>
        {upTo(side).map((index) => (
          <Button key={index} onPress={() => editor.type(index + 1)}>
            {symbolOf(index + 1)}
          </Button>
        ))}
        <Button class="word" onPress={() => editor.type(0)}>
          Blank
        </Button>
      </fieldset>
      <div class="tool-row">
        <Button off={!editor.canUndo.value} onPress={() => editor.undo()} title="Ctrl+Z">
          Undo edit
        </Button>
        <Button off={!editor.canRedo.value} onPress={() => editor.redo()} title="Ctrl+Y">
          Redo edit
        </Button>
        <Button off={!/[^.]/.test(String(puzzle))} onPress={() => editor.clear()}>
          Clear
        </Button>
        <Select
          label="Size"
          value={side}
          choices={SUDOKU_SIDES}
          nameOf={(n) => `${n}×${n}`}
          onChoose={(n) => editor.clear(n)}
        />
      </div>
      <div class="paste">
        <textarea
          aria-label="Paste a puzzle"
          aria-invalid={editor.refusal.value !== '' || undefined}
          placeholder="Or paste a puzzle: one line, a grid, spreadsheet cells, source code or a link"
          spellcheck={false}
          autocapitalize="off"
          value={editor.text.value}
          onInput={onInput}
        />
        <div class="paste-buttons">
          <Button off={editor.text.value.trim() === ''} onPress={() => void editor.load(editor.text.value)}>
            Load
          </Button>
          <OpenButton editor={editor} />
        </div>
      </div>
    </>
  );
}

/** Chooses among the puzzles of a text that held several. */
export function Picker({ editor }: { editor: Editor }): JSX.Element | null {
  if (!editor.collection.value) return null;
  const { puzzles, index } = editor.collection.value;
  return (
    <div class="picker">
      <Button label="Previous puzzle" off={index === 0} onPress={() => editor.pick(index - 1)}>
        ‹
      </Button>
      <label>
        Puzzle{' '}
        <input
          type="number"
          min={1}
          max={puzzles.length}
          value={index + 1}
          onInput={({ currentTarget }) =>
            currentTarget.value &&
            currentTarget.reportValidity() &&
            editor.pick(currentTarget.valueAsNumber - 1)
          }
        />{' '}
        of {number(puzzles.length)}
      </label>
      <Button
        label="Following puzzle"
        off={index === puzzles.length - 1}
        onPress={() => editor.pick(index + 1)}
      >
        ›
      </Button>
    </div>
  );
}
