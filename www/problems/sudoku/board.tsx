// Draws a Sudoku. Givens are bold, guesses are light and numbered, and the current cell is boxed,
// so none of them is told from another by colour alone.

import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Unit } from '../../api/index.js';
import { symbolOf } from '../../api/symbols.js';
import type { CellChoice, SudokuReason } from '../../api/wasm/turnback.js';
import { ghostOf, type Moment, spotOf } from '../../engine/run.js';
import { Dots, heatOf, inLines, orderOfGuesses } from '../../problem-kit/figures.js';
import { Blocked, Frame, Overlay, ROOMY_SIDE, TurnBack } from '../../problem-kit/frame.js';
import { currentClass } from '../../problem-kit/marks.js';
import { pickable } from '../../problem-kit/picking.js';
import type { BoardProps, Scene } from '../../problem-kit/scene.js';
import { useGradual, useRowCount } from '../../ui/gradual.js';
import { classes, upTo } from '../../ui/words.js';
import { type Geometry, homeUnit } from './geometry.js';
import type { Sudoku } from './puzzle.js';
import { onGridKey } from './typing.js';

/** A learner's recording does not say why a cell was chosen. */
type SudokuMoment = Moment<SudokuReason, CellChoice | undefined>;

/** What a screen reader is told of a cell, after its name and its digit. */
const HEARD = {
  given: t({ context: 'a cell', message: 'given' }),
  forced: t({ context: 'a cell', message: 'forced' }),
  guess: t({ context: 'a cell', message: 'guess' }),
  empty: t({ context: 'a cell', message: 'empty' }),
  clashes: t({ context: 'a cell', message: 'clashes' }),
  doubtful: t({ context: 'a cell', message: 'doubtful' }),
};

export function SudokuBoard({
  shape: geometry,
  givens,
  scene,
  editing,
  picker,
  isMain,
  isMiniature,
  label = t`Sudoku`,
}: BoardProps<Sudoku, Geometry, SudokuReason, CellChoice | undefined>): JSX.Element {
  const { side } = geometry;
  const { moment } = scene;
  const step = moment?.last;
  const current = step?.type === 'broken' && step.why.reason === 'twice' ? step.why.cell : spotOf(step);
  const unit = moment && unitToLight(geometry, moment);
  const choice = moment?.tally.done ? undefined : moment?.calls.at(-1)?.choice;
  const fewest = choice?.reason === 'fewest-candidates' ? choice.candidates : undefined;
  const most = isMain && side > ROOMY_SIDE ? CELLS_A_FRAME : Infinity;
  const rows = useRowCount(side, isMain);
  const digits = useGradual(
    side * side,
    side > 16 ? most : Infinity,
    (cell) => String(Object.values(digitIn(scene, cell))),
    (cell) => digitIn(scene, cell),
  );
  const counts = useByCell(
    side,
    most,
    fewest === undefined || scene.candidates ? undefined : decidingMasks(moment),
  );
  const candidates = useByCell(side, most, scene.candidates?.map(Number));
  const heat = heatOf(scene.writes);
  const order = orderOfGuesses(scene.placed);
  const clashes = new Set(scene.clashes);
  const cursor = editing?.cursor.value.spot;
  const isEditing = editing?.isOpen.value;

  const grid = useRef<HTMLDivElement>(null);
  // This is asked before drawing, since another size may take away the cell that has the focus.
  const hasFocus = grid.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hasFocus) grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, [cursor, side]);

  function cellAt(cell: number): JSX.Element {
    const {
      value = -1,
      isForced,
      isUnsettled,
    } = ((givens[cell] ?? 0) > 0 ? digitIn(scene, cell) : digits[cell]) ?? {};
    const isGiven = value > 0 && value === givens[cell];
    const ghost = cell === current ? ghostOf(step)?.value : undefined;
    const kind = isGiven ? 'given' : value > 0 ? (isForced ? 'forced' : 'guess') : 'empty';
    const count = countOf(counts[cell] ?? 0);
    const showsCount = counts[cell] !== undefined && (value < 0 || cell === current);
    const isDoubtful = isEditing && editing?.picture.value?.doubtful.includes(cell);
    const said = [
      geometry.cellName(cell),
      value > 0 && geometry.symbol(value),
      HEARD[kind],
      clashes.has(cell) && HEARD.clashes,
      isDoubtful && HEARD.doubtful,
    ]
      .filter(Boolean)
      .join(', ');
    return (
      <div
        key={cell}
        {...(isMain && { role: 'gridcell', 'aria-label': said })}
        {...pickable(picker, cell, side)}
        {...(editing && {
          tabIndex: cell === cursor ? 0 : -1,
          'aria-invalid': clashes.has(cell) || undefined,
          // A click, and not a touch that may go on to be a swipe.
          onClick: () => editing.isLocked.peek() || editing.begin(cell),
        })}
        data-value={isMiniature ? undefined : value > 0 ? geometry.symbol(value) : ''}
        data-doubtful={isDoubtful ? '' : undefined}
        data-depth={side > ROOMY_SIDE ? undefined : order.get(cell)}
        data-count={showsCount ? count : undefined}
        {...heat(cell)}
        class={classes(
          'cell',
          kind,
          cell === current && currentClass(step),
          unit && geometry.unitOf(unit.kind, cell) === unit.number && unit.mark,
          showsCount && count === fewest && 'fewest',
          isUnsettled && 'unsettled',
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
        {showsCount && <Dots count={count} isDense={side > ROOMY_SIDE} />}
        {value < 0 && ghost === undefined && candidates[cell] !== undefined && (
          <Candidates geometry={geometry} mask={candidates[cell]} />
        )}
      </div>
    );
  }

  return (
    <Frame
      side={side}
      scene={scene}
      kind={classes('sudoku', editing?.isLocked.value && 'locked')}
      numbered={isMain}
    >
      <div
        ref={grid}
        class="grid"
        {...{ role: isMain ? 'grid' : 'img', 'aria-label': label }}
        title={editing?.isLocked.value ? t`Press Edit to change the puzzle` : undefined}
        {...(editing && { onKeyDown: (event: KeyboardEvent) => onGridKey(event, editing) })}
      >
        {upTo(side).map((row) => (
          <div key={row} class="row" role={isMain ? 'row' : undefined}>
            {row < rows && upTo(side).map((col) => cellAt(row * side + col))}
          </div>
        ))}
      </div>
      <Overlay side={side}>
        <path class="boxes" d={geometry.boxLines()} />
        {moment && <Lines key={moment.tally.step} geometry={geometry} moment={moment} current={current} />}
      </Overlay>
    </Frame>
  );
}

/** All that one step changes on a 25x25 is drawn at once. A jump takes a few frames. */
const CELLS_A_FRAME = 70;

const digitIn = (
  { spots, placed, unsettled }: Pick<Scene, 'spots' | 'placed' | 'unsettled'>,
  cell: number,
) => ({
  value: spots[cell],
  isForced: placed?.get(cell)?.forced === true,
  isUnsettled: unsettled?.[cell] === true,
});

function useByCell(side: number, most: number, numbers: number[] | undefined): (number | undefined)[] {
  const numberOf = (cell: number): number | undefined => numbers?.[cell];
  return useGradual(side * side, most, numberOf, numberOf);
}

function Lines({
  geometry,
  moment: { last, before },
  current = 0,
}: {
  geometry: Geometry;
  moment: SudokuMoment;
  current: number | undefined;
}): JSX.Element | null {
  const between = (from: number, to: number) => ({
    from: geometry.centre(from),
    to: geometry.centre(to),
    side: geometry.side,
  });
  if (last?.type === 'reject' || last?.type === 'broken')
    return <Blocked {...between(current, last.why.blocker)} />;
  if (last?.type === 'undo' && before.next !== undefined)
    return <TurnBack {...between(before.next, last.spot)} />;
  return null;
}

function Candidates({ geometry, mask }: { geometry: Geometry; mask: number }): JSX.Element {
  const symbols = upTo(geometry.side).map((index) => (mask & (2 << index) ? symbolOf(index + 1) : ''));
  const isDense = geometry.side > ROOMY_SIDE;
  return (
    <span
      class={classes('candidates', mask === 0 ? 'none' : isDense && 'written')}
      style={{ '--across': geometry.boxCols }}
      aria-hidden="true"
    >
      {isDense
        ? inLines(symbols.map((symbol) => symbol || ' ').join(''), geometry.boxCols)
        : symbols.map((symbol, index) => <span key={index}>{symbol}</span>)}
    </span>
  );
}

/** The unit that blocked a digit, or that a digit needed a home in. */
function unitToLight(
  geometry: Geometry,
  { last }: SudokuMoment,
): { kind: Unit; number: number; mark: string } | undefined {
  if (last?.type === 'reject' || last?.type === 'broken') {
    const { unit, blocker } = last.why;
    return { kind: unit, number: geometry.unitOf(unit, blocker), mark: 'blocking' };
  }
  const home = last && 'choice' in last ? homeUnit(geometry, last.choice, last.spot) : undefined;
  return home && { kind: home[0], number: home[1], mark: last?.type === 'place' ? 'needing' : 'blocking' };
}

/** The candidates as they stood when the current cell was chosen, which is with that cell empty. */
function decidingMasks(moment: Moment | undefined): number[] | undefined {
  return (moment?.last?.type === 'undo' ? moment.after : moment?.before)?.candidates;
}

function countOf(mask: number): number {
  return mask.toString(2).replaceAll('0', '').length;
}
