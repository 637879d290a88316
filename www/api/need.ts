import type { Constraint, Unit } from './types.js';

const UNITS: readonly Unit[] = ['row', 'column', 'box'];

/** The need with this number. The cells come first, then each row's digits, each column's, each box's. */
export function needOf(number: number, side: number): Constraint {
  const unit = UNITS[Math.floor(number / (side * side)) - 1];
  const major = Math.floor(number / side) % side;
  const minor = number % side;
  return unit ? { unit, index: major, value: minor + 1 } : { unit: 'cell', row: major, col: minor };
}
