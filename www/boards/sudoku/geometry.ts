// Where things are on a Sudoku, for drawing and naming them. The rules are Rust's.

import type { Unit } from '../../api/index.js';
import { needOf } from '../../api/need.js';
import { symbolOf } from '../../api/symbols.js';
import { Cause } from '../../engine/run.js';
import { type Point, upTo } from '../frame.js';

export const UNIT_OF_CAUSE: Partial<Record<Cause, Unit>> = {
  [Cause.Row]: 'row',
  [Cause.Column]: 'column',
  [Cause.Box]: 'box',
};

export class Geometry {
  readonly side: number;
  readonly boxRows: number;
  readonly boxCols: number;

  constructor(side: number) {
    this.side = side;
    this.boxRows = Math.floor(Math.sqrt(side));
    this.boxCols = side / this.boxRows;
  }

  /** The number of the cell's row, column or box, from 0. */
  unitOf(unit: Unit, cell: number): number {
    const [row, column] = [Math.floor(cell / this.side), cell % this.side];
    return { row, column, box: row - (row % this.boxRows) + Math.floor(column / this.boxCols) }[unit];
  }

  centre(cell: number): Point {
    return { x: this.unitOf('column', cell) + 0.5, y: this.unitOf('row', cell) + 0.5 };
  }

  /** An SVG path round every box, in which one unit is one cell. */
  boxLines(): string {
    const across = upTo(this.boxCols + 1).map((index) => `M0 ${index * this.boxRows}h${this.side}`);
    const down = upTo(this.boxRows + 1).map((index) => `M${index * this.boxCols} 0v${this.side}`);
    return [...across, ...down].join('');
  }

  /** A learner's program may write what is no digit. */
  symbol(value: number): string {
    return value > this.side ? '?' : symbolOf(value);
  }

  cellName(cell: number): string {
    return `r${this.unitOf('row', cell) + 1}c${this.unitOf('column', cell) + 1}`;
  }

  /** "r2c8", or "7 in column 8". */
  needName(number: number): string {
    const need = needOf(number, this.side);
    return need.unit === 'cell'
      ? this.cellName(number)
      : `${symbolOf(need.value)} in ${need.unit} ${need.index + 1}`;
  }
}
