// A maze by hand: the pad and the arrow keys walk, and so does a press on the next square.

import type { MazeShape } from '../../api/wasm/turnback.js';
import { inTurn, type Trial } from '../../problem/trial.js';
import type { View } from '../../problem/view.js';
import { beside, WAYS } from './maze.js';

export default function trial({ shape }: View): Trial {
  const pad = WAYS.map(({ name, arrow }, value) => ({
    value,
    name: arrow,
    key: `ARROW${name.toUpperCase()}`,
  }));
  return inTurn('Walk from S to E, and enter no square twice.', pad, {
    ask: () => 'Which way next?',
    valueFor: (way, spots) => beside(shape as MazeShape, spots.findLast((square) => square >= 0) ?? 0, way),
  });
}
