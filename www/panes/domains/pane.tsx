// The Domains pane: the table that lecturers draw, with a row for each placement and a column for each variable.

import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Moment } from '../../engine/run.js';
import { bitsOf, union, without } from '../../problem-kit/masks.js';
import { methodOf } from '../../problem-kit/textbook/method.js';
import { valueAt, workingsOf } from '../../problem-kit/textbook/say.js';
import type { View } from '../../problem-kit/view.js';
import { changeThenBreathe } from '../../ui/breath.js';
import { PaneHead } from '../../ui/controls.js';
import { useGradual } from '../../ui/gradual.js';
import { useBeforePaint, useBox } from '../../ui/measure.js';
import { classes, lettersWide } from '../../ui/words.js';
import type { PaneProps } from '../pane.js';
import { ArcQueue } from './arcs.js';
import { columnsOf, domainsAfter, type Row, rowSoFar, rowsOf, stretchesOf } from './rows.js';
import { ALL, bringIntoSight, NONE, type Sight, sightIn, wholeTables } from './sight.js';
import './domains.css';

const MOST_COLUMNS = 64;
/** A table that may come to hold more values than this has only those in sight drawn. */
const MOST_VALUES = 1200;
const VALUES_A_FRAME = 300;
/** A longer domain of the user's own is written as stretches, such as 1…40. */
const MOST_LISTED = 12;
/** A longer name may wrap, so that more columns are in sight. */
const LONGEST_ON_ONE_LINE = 12;

const markOf = (view: View, value: number): string => (view.valueMark ?? view.valueName)(value);

export default function DomainsPane({ watch }: PaneProps): JSX.Element {
  const moment = watch.player.glance.value;
  return moment ? <Domains watch={watch} moment={moment} /> : <PaneHead title={t`Domains`} />;
}

function Domains({ watch, moment }: Pick<PaneProps, 'watch'> & { moment: Moment }): JSX.Element {
  const { view, setup, player, insight } = watch;
  const [filter] = methodOf(setup.strategy) ?? [];
  const workings = workingsOf(moment.after);
  const { step } = moment.tally;

  const walk = insight.walk.value;
  const index = walk?.moment === moment ? walk.index : undefined;
  const arc = workings.arcs[index ?? -1];
  const whole = rowsOf(workings);
  const newest = whole.at(-1) as Row;
  const rows = index === undefined ? [...whole] : whole.with(-1, rowSoFar(newest, workings, index + 1));
  // What a Sudoku's givens rule out would make every column as wide as all the digits.
  if (view.spots.length > MOST_COLUMNS && !rows[0]?.placed && !(arc && rows.length === 1))
    rows[0] = { ...(rows[0] as Row), domains: domainsAfter(rows[0] as Row), lost: new Map() };
  const { columns, total } = columnsOf(whole, view.spots, MOST_COLUMNS);

  useLayoutEffect(() => {
    const row = rows.at(-1) as Row;
    const domains = domainsAfter(row).map((domain, spot) => (row.values[spot] === undefined ? domain : 0));
    insight.arc.value = arc && { step, ends: [arc.from, arc.to], domains };
    return () => {
      insight.arc.value = undefined;
    };
  }, [arc]);

  const all = widestOf(view, rows[0] as Row);
  const isLarge = Math.min(MOST_ROWS, columns.length) * columns.length * all.length > MOST_VALUES;
  const [scroller] = useBox<HTMLDivElement>();
  const [sight, setSight] = useState(NONE);
  function look(): void {
    const now = isLarge && scroller.current && sightIn(scroller.current);
    if (now && JSON.stringify(now) !== JSON.stringify(sight)) changeThenBreathe(true, () => setSight(now));
  }
  const shown = useRef<unknown>(undefined);
  useBeforePaint(() => {
    const box = scroller.current;
    // Between steps the viewer may scroll as they please.
    if (box && shown.current !== (arc ?? moment)) {
      shown.current = arc ?? moment;
      const last = rows.at(-1) as Row;
      const spot = arc?.from ?? columns.find((it) => isWipedOut(last, it)) ?? last.placed?.[0] ?? -1;
      bringIntoSight(box, columns.indexOf(spot));
    }
    look();
  });

  const remarks = [
    filter === 'none' ? t`struck out: will be tried, and refused` : t`struck out: removed by that row`,
    columns.length < total && t`${{ shown: columns.length }} of ${total} variables`,
    workings.earlier > 0 &&
      plural(
        { count: workings.earlier },
        { one: '# earlier row left out', other: '# earlier rows left out' },
      ),
  ];
  // Only a long row of single characters may run together: "9 10 11" must not read as one number.
  const isSpaced = all.length <= 6 || all.some((value) => markOf(view, value).length > 1);
  const isWordy = columns.some((spot) => view.spotName(spot).length > LONGEST_ON_ONE_LINE);
  const isAboutNewest = !moment.last || moment.last.type === 'place';

  const markAt = (row: Row, spot: number): string | false =>
    row === rows.at(-1) && (spot === arc?.from ? 'arc-from' : spot === arc?.to && 'arc-to');
  function cellsOf(row: Row, [from, to]: Sight['columns']): JSX.Element {
    const gap = (span: number): JSX.Element | false => span > 0 && <td colSpan={span} />;
    return (
      <>
        {gap(Math.min(from, columns.length))}
        {columns.slice(from, to).map((spot) => (
          <Domain key={spot} view={view} row={row} spot={spot} mark={markAt(row, spot)} />
        ))}
        {gap(columns.length - to)}
      </>
    );
  }
  /** A column keeps the room for its first domain, whichever of its cells are drawn. */
  function roomFor(spot: number): string {
    const bits = bitsOf(rows[0]?.domains[spot]);
    const values = view.domains ? bits.slice(0, MOST_LISTED).map((bit) => valueAt(view, spot, bit)) : bits;
    return `${widthOf(view, values, isSpaced) + 0.6}em`;
  }
  // The newest rows come first, and a row that is out of sight costs nothing.
  const [first, end] = [Math.min(sight.rows[0], rows.length), Math.min(sight.rows[1], rows.length)];
  const inSight = useGradual(
    isLarge ? end - first : 0,
    Math.ceil(VALUES_A_FRAME / (all.length * Math.max(1, sight.columns[1] - sight.columns[0]))),
    (nth) => {
      const row = rows[end - 1 - nth] as Row;
      const cellOf = (spot: number): unknown[] => [
        spot,
        row.values[spot],
        row.domains[spot],
        row.lost.get(spot),
        markAt(row, spot),
      ];
      return String([
        end,
        sight.columns,
        columns.length,
        row.placed,
        columns.slice(...sight.columns).map(cellOf),
      ]);
    },
    (nth) => cellsOf(rows[end - 1 - nth] as Row, sight.columns),
  );
  const everyCell = (row: Row): JSX.Element => cellsOf(row, ALL.columns);
  const table = (cellsAt: (row: Row, depth: number) => JSX.Element): JSX.Element => (
    <table
      class={classes(isSpaced && 'spaced', isWordy && 'wordy', view.domains && 'own')}
      style={sizeOf(view, columns, all, isSpaced)}
    >
      <thead>
        <tr>
          <th scope="col">{t({ context: 'a column of placements', message: 'After' })}</th>
          {columns.map((spot) => (
            <th
              key={spot}
              scope="col"
              translate={false}
              style={isLarge ? { minWidth: roomFor(spot) } : undefined}
            >
              {view.spotName(spot)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, depth) => (
          <tr key={depth}>
            <th scope="row" translate={!row.placed}>
              {row.placed
                ? `${view.spotName(row.placed[0])} = ${view.valueName(row.placed[1])}`
                : t({ context: 'before the first step', message: 'Start' })}
            </th>
            {cellsAt(row, depth)}
          </tr>
        ))}
      </tbody>
    </table>
  );
  useLayoutEffect(() => void (scroller.current && wholeTables.set(scroller.current, () => table(everyCell))));

  return (
    <>
      <PaneHead title={t`Domains`}>
        <span class="legend">{remarks.filter(Boolean).join(' · ')}</span>
      </PaneHead>
      <div
        ref={scroller}
        class="domain-table"
        tabIndex={0}
        role="group"
        aria-label={t`The table of domains`}
        onScroll={look}
      >
        {table(isLarge ? (row, depth) => inSight[end - 1 - depth] ?? cellsOf(row, NONE.columns) : everyCell)}
      </div>
      {filter === 'arc-consistency' && (
        <ArcQueue
          view={view}
          workings={workings}
          index={index}
          isOff={!isAboutNewest || player.motor.fast.value}
          goTo={(index) => {
            player.pause();
            insight.walk.value = index === undefined ? undefined : { moment, index };
          }}
        />
      )}
    </>
  );
}

/** The values of a column that is as wide as any. */
function widestOf(view: View, { domains }: Row): number[] {
  const width = (values: number[]): number => values.map((value) => markOf(view, value)).join(' ').length;
  const widest = view.domains?.reduce((one, other) => (width(other) > width(one) ? other : one));
  return widest?.slice(0, MOST_LISTED) ?? bitsOf(domains.reduce(union, 0));
}

/** The most rows that the type is made smaller for. Later ones scroll. */
const MOST_ROWS = 12;

/** About how many ems some values take. */
const widthOf = (view: View, values: number[], isSpaced: boolean): number =>
  values.reduce(
    (sum, value) =>
      sum + (view.paintOf ? 1.2 : 0.62 * lettersWide(markOf(view, value)) + (isSpaced ? 0.24 : 0)),
    0,
  );

/** About how many ems wide and rows high the table will become, so that its type fills the pane and keeps one size. */
function sizeOf(view: View, columns: number[], values: number[], isSpaced: boolean): Record<string, number> {
  const longest = (names: string[]): number => Math.max(0, ...names.map(lettersWide));
  const name = 0.75 * longest(columns.map((spot) => view.spotName(spot)));
  const heading = name + 0.55 * longest(values.map((value) => view.valueName(value))) + 1.6;
  const domain = widthOf(view, values, isSpaced);
  return {
    '--ems': heading + columns.length * (Math.max(name, domain, 2.3) + 0.5),
    '--rows': Math.min(MOST_ROWS, columns.length + 2),
  };
}

interface DomainProps {
  view: View;
  row: Row;
  spot: number;
  mark: string | false;
}

const isWipedOut = ({ values, domains, lost }: Row, spot: number): boolean =>
  values[spot] === undefined && !without(domains[spot] ?? 0, lost.get(spot));

function Domain({ view, row, spot, mark }: DomainProps): JSX.Element {
  const { placed, values, domains, lost } = row;
  const [held, domain = 0, struck = 0] = [values[spot], domains[spot], lost.get(spot)];
  const drawn = (value: number, isStruck = false, text = markOf(view, value)): JSX.Element => {
    const Tag = isStruck ? 'del' : 'span';
    return (
      <Tag
        key={value}
        translate={false}
        style={{ '--paint': view.paintOf?.(value) }}
        title={text === markOf(view, value) ? view.valueInWords?.(value) : undefined}
      >
        {text}
      </Tag>
    );
  };
  if (held !== undefined)
    return <td class={classes('held', placed?.[0] === spot && 'placed', mark)}>{drawn(held)}</td>;

  const [bits, gone] = [bitsOf(domain), bitsOf(struck)];
  const name = (bit: number): string => markOf(view, valueAt(view, spot, bit));
  const stretches = view.domains && bits.length > MOST_LISTED ? stretchesOf(bits, gone) : undefined;
  return (
    <td class={classes(isWipedOut(row, spot) && 'wiped-out', mark)}>
      {stretches
        ?.slice(0, MOST_LISTED)
        .map(([first, last]) =>
          drawn(
            valueAt(view, spot, first),
            gone.includes(first),
            first === last ? name(first) : `${name(first)}…${name(last)}`,
          ),
        ) ?? bits.map((bit) => drawn(valueAt(view, spot, bit), gone.includes(bit)))}
      {stretches && stretches.length > MOST_LISTED && <span>{t`and more`}</span>}
    </td>
  );
}
