// The controls for entering a Sudoku: the digit pad, and the paste box.

import type { JSX } from 'preact';
import { symbolOf } from '../../api/symbols.js';
import { Button, Select } from '../../parts/controls.js';
import type { Model } from '../../state/model.js';
import { SUDOKU_SIDES, sideOf } from '../../state/setup.js';
import { upTo } from '../frame.js';

export function SudokuTools({ model }: { model: Model }): JSX.Element {
  const { editor } = model;
  const puzzle = model.puzzle.value;
  const side = sideOf(puzzle);
  const report = editor.report.value;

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
          aria-invalid={report?.failed}
          placeholder="Or paste a puzzle: one line, a line for each row, or JSON rows"
          spellcheck={false}
          autocapitalize="off"
          value={editor.text.value}
          onInput={onInput}
        />
        <Button off={editor.text.value.trim() === ''} onPress={() => void editor.load(editor.text.value)}>
          Load
        </Button>
      </div>
    </>
  );
}
