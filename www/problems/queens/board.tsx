// Draws a chessboard of queens, with the line of attack behind each rejection.

import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { QueensReason } from '../../api/wasm/turnback.js';
import type { Moment } from '../../engine/run.js';
import { heatOf } from '../../problem-kit/figures.js';
import { Blocked, Frame, Overlay, type Point, rolesOf, TurnBack } from '../../problem-kit/frame.js';
import { currentClass } from '../../problem-kit/marks.js';
import { pickable } from '../../problem-kit/picking.js';
import type { BoardProps } from '../../problem-kit/scene.js';
import { useRowCount } from '../../ui/gradual.js';
import { classes, upTo } from '../../ui/words.js';
import './queens.css';

const QUEEN = t`queen`;
const EMPTY = t({ context: 'a cell', message: 'empty' });

export function squareNamed(row: number, col: number): string {
  return `r${row + 1}c${col + 1}`;
}

export function QueensBoard({
  scene,
  picker,
  isMain,
  isMiniature,
}: BoardProps<unknown, undefined, QueensReason>): JSX.Element {
  const { spots, moment } = scene;
  const side = spots.length;
  const role = rolesOf(isMiniature);
  const step = moment?.last;
  const heat = heatOf(scene.writes);
  const rows = useRowCount(side, isMain);

  function squareAt(row: number, col: number): JSX.Element {
    const hasQueen = spots[row] === col;
    const isCurrent = step && 'value' in step && step.spot === row && step.value === col;
    const isSafe = scene.candidates && (Number(scene.candidates[row] ?? 0) >>> col) & 1;
    return (
      <div
        key={col}
        {...role('gridcell', `${squareNamed(row, col)}, ${hasQueen ? QUEEN : EMPTY}`)}
        data-value={isMiniature ? undefined : hasQueen ? 'Q' : ''}
        {...pickable(picker, row * side + col, side)}
        {...heat(row)}
        class={classes(
          'cell',
          (row + col) % 2 === 1 && 'dark',
          hasQueen && 'guess',
          scene.marks?.get(row * side + col),
          isCurrent && currentClass(step),
          step?.type === 'dead-end' && step.spot === row && 'blocking',
          scene.unsettled?.[row] && 'unsettled',
          hasQueen && scene.wrong === row && 'wrong',
          hasQueen && scene.differences?.includes(row) && 'differs',
        )}
      >
        {(hasQueen || isCurrent) && <Queen key={hasQueen || moment?.tally.step} ghost={!hasQueen} />}
        {isSafe && !isCurrent ? <span class="safe" /> : null}
      </div>
    );
  }

  return (
    <Frame side={side} scene={scene} kind="chess queens" numbered={!isMiniature}>
      <div class="grid" {...role('grid', t`Chessboard`)}>
        {upTo(side).map((row) => (
          <div key={row} class="row" {...role('row')}>
            {row < rows && upTo(side).map((col) => squareAt(row, col))}
          </div>
        ))}
      </div>
      <Overlay side={side}>
        <path class="boxes" d={`M0 0h${side}v${side}H0Z`} />
        {moment && <Lines key={moment.tally.step} side={side} moment={moment} />}
      </Overlay>
    </Frame>
  );
}

function Lines({
  side,
  moment: { last, before },
}: {
  side: number;
  moment: Moment<QueensReason>;
}): JSX.Element | null {
  const centre = (row: number, col: number): Point => ({ x: col + 0.5, y: row + 0.5 });
  if (last?.type === 'reject') {
    return (
      <Blocked
        straight
        side={side}
        from={centre(last.spot, last.value)}
        to={centre(last.why.blocker.slot, last.why.blocker.value)}
      />
    );
  }
  if (last?.type === 'undo' && before.next !== undefined) {
    return <TurnBack side={side} from={centre(before.next, last.value)} to={centre(last.spot, last.value)} />;
  }
  if (last?.type === 'dead-end') return <rect class="dead-row" x={0} y={last.spot} width={side} height={1} />;
  return null;
}

function Queen({ ghost }: { ghost: boolean }): JSX.Element {
  return (
    <span class={classes('digit', ghost && 'ghost')}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M5.5 17 3 7.5l5.3 4.2L12 4.5l3.7 7.2L21 7.5 18.5 17ZM5.5 18.5h13V21h-13Z" />
        <path d="M3 6.5h0M12 3.5h0M21 6.5h0" class="jewels" />
      </svg>
    </span>
  );
}
