// Draws a Sudoku. Givens are bold, placements are light and numbered, and the current cell is boxed,
// so none of them is told from another by colour alone.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Unit } from '../../api/index.js';
import { needOf } from '../../api/need.js';
import { symbolOf } from '../../api/symbols.js';
import { Cause, Kind, type Moment } from '../../engine/run.js';
import { classes, short } from '../../parts/words.js';
import { Blocked, Frame, heatOf, Overlay, TurnBack, upTo } from '../frame.js';
import { currentClass } from '../marks.js';
import { pickable } from '../picking.js';
import type { BoardProps } from '../view.js';
import { Geometry, UNIT_OF_CAUSE } from './geometry.js';
import { onGridKey } from './keys.js';

export function SudokuBoard({
  givens,
  scene,
  model,
  picker,
  isMain,
  label = 'Sudoku',
}: BoardProps): JSX.Element {
  const geometry = new Geometry(Math.sqrt(givens.length));
  const { side } = geometry;
  const { spots, moment } = scene;
  const step = moment?.last;
  const current = step?.kind === Kind.Broken ? step.why.second : step?.spot;
  const unit = moment && unitToLight(geometry, moment);
  const choice = moment?.tally.done ? undefined : moment?.calls.at(-1)?.why;
  const counts = choice?.cause === Cause.FewestCandidates ? decidingMasks(moment) : undefined;
  const heat = heatOf(scene.writes);
  const clashes = new Set(model?.judge.conflict.value?.cells.map(({ row, col }) => row * side + col));
  const cursor = model?.editor.cursor.value;
  const isEditing = model?.editor.isOpen.value;

  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement))
      grid.current.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, [cursor]);

  function cellAt(cell: number): JSX.Element {
    const value = spots[cell] ?? -1;
    const isGiven = value > 0 && value === givens[cell];
    const placed = scene.placed?.get(cell);
    const ghost =
      cell === current && (step?.kind === Kind.Reject || step?.kind === Kind.Undo) ? step.value : undefined;
    const kind = isGiven ? 'given' : value > 0 ? (placed?.forced ? 'forced' : 'guess') : 'empty';
    const count = countOf(counts?.[cell] ?? 0);
    const showsCount = counts && !scene.candidates && (value < 0 || cell === current);
    const said = `${geometry.cellName(cell)}, ${value > 0 ? `${geometry.symbol(value)}, ` : ''}${kind}${clashes.has(cell) ? ', clashes' : ''}`;
    return (
      <div
        key={cell}
        {...(isMain && { role: 'gridcell', 'aria-label': said })}
        {...pickable(picker, cell, side)}
        {...(model && {
          tabIndex: cell === cursor ? 0 : -1,
          'aria-invalid': clashes.has(cell) || undefined,
          onPointerDown: () => model.startEditing(cell),
        })}
        data-value={value > 0 ? geometry.symbol(value) : ''}
        data-depth={placed && !placed.forced ? placed.depth : undefined}
        data-count={showsCount ? count : undefined}
        data-writes={heat(cell) && short(scene.writes?.[cell] ?? 0)}
        style={{ '--heat': heat(cell) }}
        class={classes(
          'cell',
          kind,
          cell === current && currentClass(step),
          unit && geometry.unitOf(unit.kind, cell) === unit.number && unit.mark,
          showsCount && count === choice?.second && 'fewest',
          scene.unsettled?.[cell] && 'unsettled',
          scene.wrong === cell && 'wrong',
          scene.differences?.includes(cell) && 'differs',
          clashes.has(cell) && 'clash',
          scene.marks?.get(cell),
          isEditing && cell === cursor && 'cursor',
        )}
      >
        {value > 0 && <span class="digit">{geometry.symbol(value)}</span>}
        {ghost !== undefined && (
          <span key={moment?.tally.step} class="digit ghost" data-symbol={geometry.symbol(ghost)} />
        )}
        {value < 0 && ghost === undefined && scene.candidates && (
          <Candidates geometry={geometry} mask={scene.candidates[cell] ?? 0} />
        )}
      </div>
    );
  }

  return (
    <Frame side={side} scene={scene} kind="sudoku" numbered={isMain}>
      <div
        ref={grid}
        class="grid"
        {...{ role: isMain ? 'grid' : 'img', 'aria-label': label }}
        {...(model && { onKeyDown: (event: KeyboardEvent) => onGridKey(event, model, side) })}
      >
        {upTo(side).map((row) => (
          <div key={row} class="row" role={isMain ? 'row' : undefined}>
            {upTo(side).map((col) => cellAt(row * side + col))}
          </div>
        ))}
      </div>
      <Overlay side={side}>
        <path class="boxes" d={geometry.boxLines()} />
        {moment && <Lines key={moment.tally.step} geometry={geometry} moment={moment} />}
      </Overlay>
    </Frame>
  );
}

function Lines({
  geometry,
  moment: { last, before },
}: {
  geometry: Geometry;
  moment: Moment;
}): JSX.Element | null {
  const between = (from: number, to: number) => ({
    from: geometry.centre(from),
    to: geometry.centre(to),
    side: geometry.side,
  });
  if (last?.kind === Kind.Reject) return <Blocked {...between(last.spot, last.why.first)} />;
  if (last?.kind === Kind.Broken) return <Blocked {...between(last.why.second, last.why.first)} />;
  if (last?.kind === Kind.Undo && before.next >= 0) return <TurnBack {...between(before.next, last.spot)} />;
  return null;
}

function Candidates({ geometry, mask }: { geometry: Geometry; mask: number }): JSX.Element {
  return (
    <span
      class={classes('candidates', mask === 0 && 'none')}
      style={{ '--across': geometry.boxCols }}
      aria-hidden="true"
    >
      {upTo(geometry.side).map((index) => (
        <span key={index}>{mask & (2 << index) ? symbolOf(index + 1) : ''}</span>
      ))}
    </span>
  );
}

/** The unit that blocked a digit, or that a digit needed a home in. */
function unitToLight(
  geometry: Geometry,
  { last }: Moment,
): { kind: Unit; number: number; mark: string } | undefined {
  if (!last || last.kind === Kind.Undo) return undefined;
  const { cause, first } = last.why;
  const blocking = UNIT_OF_CAUSE[cause];
  if (blocking) return { kind: blocking, number: geometry.unitOf(blocking, first), mark: 'blocking' };
  if (cause !== Cause.HiddenSingle && cause !== Cause.FewestOptions) return undefined;
  const need = needOf(first, geometry.side);
  const mark = last.kind === Kind.Guess || last.kind === Kind.Force ? 'needing' : 'blocking';
  return need.unit === 'cell' ? undefined : { kind: need.unit, number: need.index, mark };
}

/** The candidates as they stood when the current cell was chosen, which is with that cell empty. */
function decidingMasks(moment: Moment | undefined): number[] | undefined {
  return (moment?.last?.kind === Kind.Undo ? moment.after : moment?.before)?.candidates;
}

function countOf(mask: number): number {
  return mask.toString(2).replaceAll('0', '').length;
}
