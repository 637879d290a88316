import { inTurn, type Trial } from '../../problem/trial.js';
import type { View } from '../../problem/view.js';

export default function trial({ spots, valueName }: View): Trial {
  const pad = spots.map((_, value) => ({ value, name: valueName(value) }));
  return inTurn('Find every order of the items, each once.', pad, {
    ask: (place) => `Which item goes in place ${place + 1}?`,
  });
}
