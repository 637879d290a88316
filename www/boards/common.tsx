// What the views of the problems beyond Sudoku share: checking an instance, the skeleton of its
// listing, the marks on a spot, and the fields of its editor.

import type { ComponentChildren, JSX } from 'preact';
import { asError, PuzzleError } from '../api/error.js';
import { validate } from '../api/wasm/turnback.js';
import type { Recipe } from '../listings/listing.js';
import { Button, Select } from '../parts/controls.js';
import { OpenButton } from '../parts/open.js';
import { classes, number } from '../parts/words.js';
import type { Model } from '../state/model.js';
import type { Instance } from '../state/setup.js';
import { upTo } from './frame.js';
import { currentClass } from './marks.js';
import type { Scene } from './view.js';

/** The shape of a problem that Rust accepts. Otherwise it throws Rust's PuzzleError. */
export function checked<Shape>(spec: object, shapeOf: (spec: object) => Shape): Shape {
  try {
    validate(spec);
    return shapeOf(spec);
  } catch (thrown) {
    throw asError(thrown);
  }
}

/** The page draws less than the solver can take. */
export function refuseOver(count: number, most: number, what: string): void {
  if (count > most)
    throw new PuzzleError(`The page can show up to ${number(most)} ${what}, not ${number(count)}`);
}

/** A listing in which the one skeleton follows a problem's own functions. Its data goes in as JSON. */
export function skeleton(
  files: string[],
  [slot, value]: [string, string],
  data: Record<string, unknown>,
): Recipe {
  const literals = Object.entries(data).map(([name, datum]) => [name, JSON.stringify(datum)]);
  return {
    files: [...files, 'skeleton'],
    values: { SLOT: slot, VALUE: value, ...Object.fromEntries(literals) },
  };
}

/** The classes that say what has become of a spot. */
export function marksOf(scene: Scene, spot: number): string {
  const step = scene.moment?.last;
  return classes(
    (scene.spots[spot] ?? -1) >= 0 && 'guess',
    step?.spot === spot && currentClass(step),
    scene.unsettled?.[spot] && 'unsettled',
    scene.wrong === spot && 'wrong',
    scene.differences?.includes(spot) && 'differs',
  );
}

/** The instance as it is being edited, which may not be a valid one yet, and a way to change it. */
export function editing({ editor, puzzle }: Model): [Instance, (changes: Partial<Instance>) => void] {
  const instance = editor.draft.value?.instance ?? (puzzle.value as Instance);
  return [instance, (changes) => editor.propose({ ...instance, ...changes })];
}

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
  model: { editor },
  children,
}: {
  model: Model;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="tool-row">
      {children}
      <Button off={!editor.canUndo.value} onPress={() => editor.undo()} title="Ctrl+Z">
        Undo edit
      </Button>
    </div>
  );
}

/** The instance's text. The board follows it whenever it is valid. */
export function TextBox({
  model,
  label,
  placeholder,
}: {
  model: Model;
  label: string;
  placeholder?: string;
}): JSX.Element {
  const { editor } = model;
  const [instance] = editing(model);
  return (
    <div class="paste">
      <textarea
        aria-label={label}
        aria-invalid={editor.draft.value !== undefined || undefined}
        placeholder={placeholder}
        spellcheck={false}
        autocapitalize="off"
        wrap={instance.problem.startsWith('word') ? 'soft' : 'off'}
        value={instance.text ?? ''}
        onInput={({ currentTarget }) => editor.proposeText(currentTarget.value)}
      />
      <OpenButton editor={editor} />
    </div>
  );
}
