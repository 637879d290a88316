// The knapsack's board: the items, the bag as it fills, and the best bag so far.

import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Goods } from '../../api/wasm/turnback.js';
import { ghostOf } from '../../engine/run.js';
import { useCentred } from '../../problem-kit/centred.js';
import type { BoardProps } from '../../problem-kit/scene.js';
import { decisions, TAKE, takenOf } from '../../problem-kit/tiles/taking.js';
import { rich } from '../../ui/prose.js';
import { classes, upTo } from '../../ui/words.js';
import { amountsOf, loadOf } from './goods.js';
import './knapsack.css';

/** In letters: the most of a name that an item shows, and about how many a row of items has room for. */
const [LONGEST_NAME, ROW] = [10, 34];

const BOLD = { b: (text: string) => <b>{text}</b> };

function sayBest(weight: string, value: string, isFinal: boolean): string {
  return isFinal
    ? t`The best: weight ${weight}, value <b>${value}</b>`
    : t`Best so far: weight ${weight}, value <b>${value}</b>`;
}

export function KnapsackBoard({ shape: goods, scene, label }: BoardProps<unknown, Goods>): JSX.Element {
  const { names, weights, values, capacity } = goods;
  const amounts = amountsOf(goods);
  const figures = names.map((_, item) => [
    `w${amounts.weight(weights[item] ?? 0)}`,
    `v${amounts.value(values[item] ?? 0)}`,
  ]);
  const letters = Math.max(
    3,
    ...names.map((name) => Math.min(LONGEST_NAME, [...name].length)),
    ...figures.flat().map(({ length }) => length),
  );
  const across = Math.ceil(
    names.length / Math.ceil(names.length / Math.max(2, Math.floor(ROW / (letters + 2)))),
  );
  const load = loadOf(goods, scene.spots);
  const ghost = ghostOf(scene.moment?.last);
  const isOver = scene.outcome === 'solved' && scene.spots.every((value) => value < 0);
  // At the end every choice has been undone, and it is the answer that is worth showing.
  const shown = isOver && scene.best ? { ...scene, spots: scene.best } : scene;

  const best = scene.best && loadOf(goods, scene.best);

  const shelf = useCentred<HTMLDivElement>('.current', scene.moment);

  return (
    <div
      class={classes('board tiles knapsack scrolls', scene.outcome, scene.unsettled && 'fast')}
      style={{ '--across': across, '--down': Math.ceil(names.length / across), '--letters': letters }}
      role="group"
      aria-label={label ?? t`Knapsack`}
    >
      <div class="items">
        <p class="tile-caption">{t`Each item has a weight w and a value v`}</p>
        <div class="shelf" ref={shelf} tabIndex={names.length > 2 * across ? 0 : undefined}>
          {decisions(names, shown).map(({ text, said, class: marks }, item) => (
            <span
              key={item}
              role="img"
              class={classes('tile', marks)}
              translate={false}
              title={text}
              aria-label={t`${{ item: said }}. Weight ${{ weight: amounts.weight(weights[item] ?? 0) }}, value ${{ value: amounts.value(values[item] ?? 0) }}`}
              data-value={(scene.spots[item] ?? -1) < 0 ? '' : scene.spots[item]}
            >
              <b>{text}</b>
              <span>{figures[item]?.[0]}</span>
              <span>{figures[item]?.[1]}</span>
            </span>
          ))}
        </div>
      </div>
      {!isOver && (
        <div class="now">
          <p class="tile-caption">
            {rich(
              t`In the bag: weight ${{ weight: amounts.weight(load.weight) }} of ${{ capacity: amounts.weight(capacity) }}, value <b>${{ value: amounts.value(load.value) }}</b>`,
              BOLD,
            )}
          </p>
          <Bag goods={goods} spots={scene.spots} ghost={ghost?.value === TAKE ? ghost : undefined} />
        </div>
      )}
      <div class="best" data-best={best ? amounts.value(best.value) : ''}>
        <p class="tile-caption">
          {best
            ? rich(sayBest(amounts.weight(best.weight), amounts.value(best.value), isOver), BOLD)
            : t`Best so far: none yet`}
        </p>
        <Bag goods={goods} spots={scene.best ?? []} />
      </div>
    </div>
  );
}

interface BagProps {
  goods: Goods;
  spots: number[];
  /** An item that has just been refused, or taken out. */
  ghost?: { spot: number; type: string } | undefined;
}

/** Each item is as long as it is heavy. What does not fit sticks out at the end. */
function Bag({ goods: { names, weights, capacity }, spots, ghost }: BagProps): JSX.Element {
  const items = [...takenOf(upTo(names.length), spots), ...(ghost ? [ghost.spot] : [])];
  const total = items.reduce((sum, item) => sum + (weights[item] ?? 0), 0);
  const share = (weight = 0): string => `${(100 * weight) / Math.max(1, capacity, total)}%`;
  return (
    <div
      class={classes('bag', total > capacity && 'bursting')}
      style={{ '--room': share(capacity) }}
      aria-hidden="true"
      translate={false}
    >
      {items.map((item) => (
        <span
          key={item}
          class={item === ghost?.spot ? `ghost ${ghost.type}` : undefined}
          style={{ width: share(weights[item]) }}
        >
          <span>{names[item]}</span>
        </span>
      ))}
    </div>
  );
}
