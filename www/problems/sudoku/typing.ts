// Typing into the board. Keys that mean nothing here go on to the page.

import { t } from '@lingui/core/macro';
import { symbolOf, valueOfSymbol } from '../../api/symbols.js';
import type { Editing } from '../../problem-kit/desk.js';
import { squareAfter } from '../../problem-kit/picking.js';
import { isTextField, refocus } from '../../ui/controls.js';
import { type Sudoku, sideOf, withValue } from './puzzle.js';

export function onGridKey(event: KeyboardEvent, editing: Editing<Sudoku>): void {
  if (event.ctrlKey || event.metaKey || event.altKey || editing.isLocked.peek()) return;
  const action = actionFor(event, editing);
  if (!action) return;
  event.preventDefault();
  action();
}

/** Gives the keyboard to the cell at the cursor, once the board has been drawn. */
export function focusBoard(): void {
  refocus('.stage .cell[tabindex="0"]');
}

/** While the editor is open, a digit is meant for the board, whichever button or picker was used last. */
export function onStrayKey(event: KeyboardEvent, editing: Editing<Sudoku>): void {
  const target = event.target as Element;
  if (!editing.isOpen.peek() || isTextField(target) || target.closest('[role=grid], dialog')) return;
  const isControl = target.matches('button, select, input, a, [role=slider]');
  const isLetter = /^[a-p]$/i.test(event.key) && valueOfSymbol(event.key) <= sideOf(editing.puzzle.peek());
  if (!isLetter && !/^([\d.]|Backspace|Delete)$/.test(event.key) && (event.key !== ' ' || isControl)) return;
  onGridKey(event, editing);
  if (event.defaultPrevented) focusBoard();
}

function actionFor({ key, code }: KeyboardEvent, editing: Editing<Sudoku>): (() => void) | undefined {
  const side = sideOf(editing.puzzle.peek());
  const target = squareAfter(key, editing.cursor.peek().spot, side);
  if (target !== undefined) return () => editing.begin(target);

  if (key === 'Backspace') return () => backspace(editing);
  if (key === 'Delete') return () => writeAtCursor(editing, 0);
  if (key === 'Enter') return () => editing.play();
  // Until editing has begun, Space is still Play, and must not wipe out a given.
  if (key === ' ' && !editing.isOpen.value) return undefined;
  // Some number pads have a comma for a point.
  if (key === ' ' || key === '.' || code === 'NumpadDecimal') return () => typeValue(editing, 0);

  // On a French keyboard the top row gives digits only with Shift.
  const symbol = /^[\da-z]$/i.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
  if (symbol === undefined) return undefined;
  const value = valueOfSymbol(symbol);
  if (value <= side) return () => typeValue(editing, value);
  return () =>
    editing.refuse(
      side > 9
        ? t`A ${side}×${side} Sudoku takes 1 to 9 and A to ${{ letter: symbolOf(side) }}, not ${symbol}`
        : t`A ${side}×${side} Sudoku takes 1 to ${side}, not ${symbol}`,
    );
}

/** Writes a value, or a blank for 0, and goes on to the next cell. */
export function typeValue(editing: Editing<Sudoku>, value: number): void {
  const { spot, justTyped } = editing.cursor.peek();
  if (spot === justTyped) {
    editing.refuse(t`That was the last cell. Pick a cell to change it`);
    return;
  }
  writeAtCursor(editing, value);
  editing.select({ spot: spot + 1, justTyped: spot });
}

function backspace(editing: Editing<Sudoku>): void {
  const { spot, justTyped } = editing.cursor.peek();
  editing.select({ spot: justTyped ?? (editing.puzzle.peek().cells[spot] === '.' ? spot - 1 : spot) });
  writeAtCursor(editing, 0);
}

function writeAtCursor(editing: Editing<Sudoku>, value: number): void {
  editing.begin();
  editing.propose(withValue(editing.puzzle.peek(), editing.cursor.peek().spot, value));
}
