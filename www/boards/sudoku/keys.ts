// Typing into the board. Keys that mean nothing here go on to the page.

import { valueOfSymbol } from '../../api/symbols.js';
import type { Model } from '../../state/model.js';
import { squareAfter } from '../picking.js';

export function onGridKey(event: KeyboardEvent, model: Model, side: number): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const action = actionFor(event, model, side);
  if (!action) return;
  event.preventDefault();
  action();
}

function actionFor({ key, code }: KeyboardEvent, model: Model, side: number): (() => void) | undefined {
  const { editor } = model;
  const target = squareAfter(key, editor.cursor.value, side);
  if (target !== undefined) return () => model.startEditing(target);

  if (key === 'Backspace') return () => editor.backspace();
  if (key === 'Delete') return () => editor.erase();
  if (key === 'Enter') return () => model.command('play');
  // Until editing has begun, Space is still Play, and must not wipe out a given.
  if (key === ' ' && !editor.isOpen.value) return undefined;
  // Some number pads have a comma for a point.
  if (key === ' ' || key === '.' || code === 'NumpadDecimal') return () => editor.type(0);

  // On a French keyboard the top row gives digits only with Shift.
  const symbol = /^[\da-z]$/i.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
  if (symbol === undefined) return undefined;
  const value = valueOfSymbol(symbol);
  return value <= side ? () => editor.type(value) : () => editor.refuseKey(symbol);
}
