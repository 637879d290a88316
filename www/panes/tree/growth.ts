// Which stretch of a run the tree shows, and fetching it.
//
// A search of a few thousand placements is one stretch. A bigger one is cut into pages, and the tree shows the present page with the one
// before it. So the layout changes only when a page turns, and what is older than that is folded.

import { useLayoutEffect, useState } from 'preact/hooks';
import { movesIn, type Tally } from '../../engine/run.js';
import type { View } from '../../problem-kit/view.js';
import type { Span } from '../../session/overview.js';
import type { Watch } from '../../session/runs.js';
import { changeThenBreathe } from '../../ui/breath.js';
import { type Growth, grow } from './grow.js';

const MOST_IN_A_WHOLE = 3000;
/** In moves: every step but the rejects. */
const PAGE = 48;
const MANY_STEPS = 2000;

export function isDrawnWhole({ player }: Watch): boolean {
  return (player.explorer.frontier.value?.placements ?? 0) <= MOST_IN_A_WHOLE;
}

/** The tree of `span`, or else of the stretch around the step on show, if one is. It arrives a moment late. */
export function useGrowth(
  watch: Watch,
  tally: Tally | undefined,
  span: Span | undefined,
  withRejects: boolean,
): Growth | undefined {
  const { run, explorer } = watch.player;
  const frontier = explorer.frontier.value ?? tally ?? { step: 0, rejects: 0 };
  const page = Math.max(1, Math.floor((tally ? movesIn(tally) : 0) / PAGE));
  const [first, last] = isDrawnWhole(watch) ? [0, Infinity] : [(page - 1) * PAGE, (page + 1) * PAGE];
  // While the stretch reaches the frontier, it grows with it.
  const known = (span ? span.to > frontier.step : last > movesIn(frontier)) ? frontier.step : undefined;
  const [found, setFound] = useState<{ view: View; growth: Growth }>();

  useLayoutEffect(() => {
    if (!tally) return;
    let isWanted = true;
    async function fetchIt(): Promise<void> {
      const from = span?.from ?? (await run.find('moves', first)) ?? 0;
      const to = known ?? span?.to ?? (await run.find('moves', last)) ?? from;
      const parts = await Promise.all([run.moment(from), run.stretch(from, to, withRejects), run.moment(to)]);
      if (!isWanted) return;
      changeThenBreathe(parts[1].length > MANY_STEPS, () =>
        setFound({ view: watch.view, growth: grow(...parts) }),
      );
    }
    void fetchIt();
    return () => {
      isWanted = false;
    };
  }, [run, known, span?.from ?? first, span?.to ?? last, !span, !tally, withRejects]);

  return found?.view === watch.view ? found.growth : undefined;
}
