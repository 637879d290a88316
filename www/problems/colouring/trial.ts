// Colouring by hand: a vertex is chosen in the drawing, and its colour on a pad.

import type { SlotChoice } from '../../api/wasm/turnback.js';
import { fewestLeft, type Trial } from '../../problem/trial.js';
import type { View } from '../../problem/view.js';
import { upTo } from '../../ui/words.js';
import type { Colouring } from './kind.js';

export default function trial({ spec, valueName, paintOf }: View): Trial<SlotChoice> {
  return {
    task: 'Colour every circle, so that no line joins two of one colour.',
    spotNoun: 'circle',
    pad: upTo((spec as Colouring).colours).map((value) => ({
      value,
      name: valueName(value),
      paint: paintOf?.(value),
    })),
    followable: ['reading-order', 'fewest-candidates'],
    hidesOrder: true,
    whySpot: (due) =>
      due.choice?.reason === 'fewest-candidates'
        ? fewestLeft('circle', 'colour', due)
        : 'it comes first in the list of those with no colour',
  };
}
