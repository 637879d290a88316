// Queens by hand: one press on a square chooses both the row and the column.

import type { Trial } from '../../problem/trial.js';
import type { View } from '../../problem/view.js';

export default function trial({ spots }: View): Trial {
  return {
    task:
      spots.length === 1
        ? 'Place one queen.'
        : `Place ${spots.length} queens, with no two in one row, column or diagonal.`,
    spotNoun: 'row',
    pad: [],
    followable: ['reading-order'],
    whySpot: () => 'it is the highest row with no queen',
  };
}
