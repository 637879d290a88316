import { inTurn, type Trial } from '../../problem/trial.js';
import type { View } from '../../problem/view.js';

export default function trial({ valueName }: View): Trial {
  const pad = [0, 1].map((value) => ({ value, name: valueName(value) }));
  return inTurn('Find every string in which each pair opens before it closes.', pad, {
    ask: () => 'Open a pair, or close one?',
  });
}
