import { takingTrial } from '../../problem/tiles/taking.js';
import type { Trial } from '../../problem/trial.js';
import type { View } from '../../problem/view.js';

export default function trial(view: View): Trial {
  return takingTrial(view, 'Find every way to make the target.');
}
