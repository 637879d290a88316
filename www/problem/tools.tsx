// The fields that the editors of several problems share.

import type { ComponentChildren, JSX } from 'preact';
import { Button, Select } from '../ui/controls.js';
import { OpenButton } from '../ui/files.js';
import { number, upTo } from '../ui/words.js';
import type { Editor } from './desk.js';

interface CountProps {
  label: string;
  value: number | undefined;
  from: number;
  to: number;
  nameOf?: (count: number) => string;
  onChoose: (count: number) => void;
}

export function CountSelect({
  label,
  value = 0,
  from,
  to,
  nameOf = (size) => `${size}×${size}`,
  onChoose,
}: CountProps): JSX.Element {
  const choices = upTo(to - from + 1).map((index) => index + from);
  return <Select label={label} value={value} choices={choices} nameOf={nameOf} onChoose={onChoose} />;
}

/** A problem's own controls, and then those that every editor has. */
export function ToolRow({
  editor,
  children,
}: {
  editor: Editor<unknown>;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="tool-row">
      {children}
      <Button off={!editor.canUndo.value} onPress={() => editor.undo()} title="Ctrl+Z">
        Undo edit
      </Button>
      <Button off={!editor.canRedo.value} onPress={() => editor.redo()} title="Ctrl+Y">
        Redo edit
      </Button>
    </div>
  );
}

interface TextBoxProps {
  editor: Editor<{ text?: string | undefined }>;
  label: string;
  placeholder?: string;
  /** Whether its lines mean nothing, and so may be wrapped. */
  wraps?: boolean;
}

/** The puzzle's text. The board follows it whenever it is valid. */
export function TextBox({ editor, label, placeholder, wraps }: TextBoxProps): JSX.Element {
  return (
    <div class="paste">
      <textarea
        aria-label={label}
        aria-invalid={editor.flaw.value !== '' || undefined}
        placeholder={placeholder}
        spellcheck={false}
        autocapitalize="off"
        wrap={wraps ? 'soft' : 'off'}
        value={editor.edited.value.text ?? ''}
        onInput={({ currentTarget }) => editor.proposeText(currentTarget.value)}
      />
      <OpenButton onOpen={(file) => void editor.loadFile(file)} />
    </div>
  );
}

/** Chooses among the puzzles of a text that held several. */
export function CollectionPicker({ editor }: { editor: Editor<unknown> }): JSX.Element | null {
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
