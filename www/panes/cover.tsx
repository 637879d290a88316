// Dancing links: the constraint that was chosen and, for a 4x4, the matrix as the links hold it.

import type { JSX } from 'preact';
import { needOf } from '../api/need.js';
import { optionName } from '../boards/narrate.js';
import type { PuzzleView } from '../boards/view.js';
import type { Call, Matrix, Moment } from '../engine/run.js';
import { useBox } from '../parts/measure.js';
import { classes, counted } from '../parts/words.js';
import { PaneHead, type PaneProps } from './pane.js';

const FAMILIES = { cell: 'cells', row: 'rows', column: 'columns', box: 'boxes' };

export function CoverPane({ model, watch: { player, insight } }: PaneProps): JSX.Element {
  const view = model.view.value;
  const moment = player.glance.value;
  const call = moment?.tally.done ? undefined : moment?.calls.at(-1);
  const whole = insight.start.value?.after.matrix;
  return (
    <>
      <PaneHead pane="cover">
        <span>{call ? `${view.callName(call)}: ${counted(call.values.length, 'option')}` : ''}</span>
      </PaneHead>
      {whole && moment ? (
        <MatrixPlot view={view} whole={whole} moment={moment} call={call} />
      ) : (
        <Chosen view={view} call={call} />
      )}
    </>
  );
}

function Chosen({ view, call }: { view: PuzzleView; call: Call | undefined }): JSX.Element {
  if (!call) return <p class="hint">The search is over.</p>;
  return (
    <div class="chosen">
      <p class="hint">The constraint with the fewest options:</p>
      <p class="need">
        {call.spot < 0 ? `a home for ${view.callName(call)}` : `a digit for ${view.callName(call)}`}
      </p>
      <p class="values">
        {call.values.map((value, index) => (
          <span key={index} data-fate={value.fate} class={classes('value', call.forced && 'forced')}>
            {optionName(view, call, value)}
          </span>
        ))}
        {call.values.length === 0 && 'Nothing can meet it.'}
      </p>
    </div>
  );
}

interface MatrixProps {
  view: PuzzleView;
  /** The matrix that the givens leave. */
  whole: Matrix;
  moment: Moment;
  call: Call | undefined;
}

function MatrixPlot({ view, whole, moment: { before, after, tally }, call }: MatrixProps): JSX.Element {
  const [element, { width, height }] = useBox<HTMLDivElement>();
  const side = Math.sqrt(view.spots.length);
  const rowHeight = Math.min(22, (height - 16) / whole.rows.length);
  const left = rowHeight >= 8 ? 52 : 0;
  const columnWidth = Math.min(22, (width - left) / whole.columns.length);
  const x = (column: number): number => left + whole.columns.indexOf(column) * columnWidth;
  const y = (row: number): number => 16 + row * rowHeight;

  /** Whether something is in the links now, and whether this step changed that. */
  const stateOf = (isIn: (matrix: Matrix) => boolean): string => {
    const [was, is] = [before, after].map(({ matrix }) => matrix !== undefined && isIn(matrix));
    return is ? (was ? 'live' : 'uncovered') : was ? 'covering' : 'covered';
  };
  const families = whole.columns.filter(
    (column, index) =>
      needOf(column, side).unit !== needOf(whole.columns[index - 1] ?? -1, side).unit || index === 0,
  );

  return (
    <>
      <div class="plot matrix" ref={element}>
        {width > 0 && (
          <svg
            width={width}
            height={height}
            role="img"
            aria-label={`The matrix: ${after.matrix?.rows.length} rows and ${after.matrix?.columns.length} columns are uncovered`}
          >
            {whole.columns.map((column) => (
              <rect
                key={column}
                class={classes(
                  'column',
                  stateOf(({ columns }) => columns.includes(column)),
                  column === call?.why.first && 'picked',
                )}
                x={x(column) + 0.5}
                y={y(0)}
                width={columnWidth - 1}
                height={y(whole.rows.length) - y(0)}
              />
            ))}
            {families.map((column) => (
              <text key={column} class="family" x={x(column)} y={11}>
                | {FAMILIES[needOf(column, side).unit]}
              </text>
            ))}
            {whole.rows.map(({ spot, value, columns }, row) => (
              <g
                key={row}
                class={classes(
                  'option',
                  tally.spots[spot] === value
                    ? 'taken'
                    : stateOf(({ rows }) =>
                        rows.some((other) => other.spot === spot && other.value === value),
                      ),
                )}
              >
                <path
                  d={`M${x(columns[0]) + columnWidth / 2} ${y(row + 0.5)}H${x(columns[3]) + columnWidth / 2}`}
                />
                {left > 0 && (
                  <text x={0} y={y(row + 0.5)} font-size={Math.min(11, rowHeight + 1)}>
                    {view.placementName(spot, value)}
                  </text>
                )}
                {columns.map((column) => (
                  <rect
                    key={column}
                    x={x(column) + 1}
                    y={y(row) + 0.5}
                    width={columnWidth - 2}
                    height={Math.max(1, rowHeight - 1)}
                    rx={1}
                  />
                ))}
              </g>
            ))}
          </svg>
        )}
      </div>
      <p class="pane-foot">
        Rows are placements, columns are constraints: <b class="place">chosen</b>,{' '}
        <b class="reject">struck out</b>, <b class="undo">restored</b>.
      </p>
    </>
  );
}
