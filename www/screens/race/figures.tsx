// A race's figures, as a table and as a chart. Time stands beside the counts, because a clever
// strategy pays for its few steps with more work in each.

import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Strategy } from '../../api/index.js';
import type { Standing } from '../../engine/heat.js';
import { methodOf } from '../../problem-kit/textbook/method.js';
import { duration } from '../../ui/duration.js';
import { remSize, useBox } from '../../ui/measure.js';
import { number, short, upTo } from '../../ui/words.js';

interface FiguresProps {
  racers: Strategy[];
  standings: Standing[];
}

const COUNTS: [string, (standing: Standing) => number][] = [
  [t`Placements`, ({ tally }) => tally.placements],
  [t`Guesses`, ({ tally }) => tally.guesses],
  [t`Dead ends`, ({ tally }) => tally.deadEnds],
  [t`Steps`, ({ tally }) => tally.step],
];

const MEASURES: typeof COUNTS = [...COUNTS, [t`Time (µs)`, ({ milliseconds = 0 }) => milliseconds * 1000]];

const COLOURS = ['dancing-links', 'propagation', 'brute-force', 'fewest-candidates'];

/** The class that colours a lane. The textbook's strategies are many, so they borrow the colours that are free. */
export function colourOf(racers: Strategy[], lane: number): string | undefined {
  const free = COLOURS.filter((colour) => !racers.some((strategy) => strategy === colour));
  return methodOf(racers[lane]) ? free[racers.slice(0, lane).filter(methodOf).length] : racers[lane];
}

function timeOf({ milliseconds }: Standing, share = 1): string {
  return milliseconds ? duration(Math.log10((share * milliseconds) / 1000)) : '–';
}

export function RaceTable({ racers, names, standings }: FiguresProps & { names: string[] }): JSX.Element {
  return (
    <section class="pane race-table" aria-label={t`Figures`} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {[t`Strategy`, ...COUNTS.map(([name]) => name), t`Time`, t`Per step`].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {racers.map((strategy, lane) => {
            const standing = standings[lane];
            return (
              <tr key={strategy} class={colourOf(racers, lane)}>
                <th scope="row">
                  <span class="swatch" />
                  {names[lane]}
                  {standing?.state === 'stopped' && (
                    <small> {t({ context: 'a strategy in a race', message: 'stopped' })}</small>
                  )}
                </th>
                {standing && COUNTS.map(([name, read]) => <td key={name}>{number(read(standing))}</td>)}
                <td>{standing && timeOf(standing)}</td>
                <td>{standing && timeOf(standing, 1 / standing.tally.step)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="hint">{t`A step is a refusal, a placement, a dead end or an undo. Times are this device’s.`}</p>
    </section>
  );
}

export function RaceChart({ racers, standings }: FiguresProps): JSX.Element {
  const [element, { width, height }] = useBox<HTMLDivElement>();
  const rem = remSize.value;
  const margin = { left: 2.6 * rem, top: 0.5 * rem, bottom: 1.25 * rem };
  const most = Math.max(100, ...standings.flatMap((standing) => MEASURES.map(([, read]) => read(standing))));
  const decades = Math.ceil(Math.log10(most));
  const floor = height - margin.bottom;
  // The axis starts half a decade below 1, so that a count of 1 has a bar and only 0 has none.
  const y = (value: number): number =>
    floor - ((floor - margin.top) * Math.max(0, Math.log10(value) + 0.5)) / (decades + 0.5);
  const group = (width - margin.left) / MEASURES.length;
  // The size at which the longest name fits under its bars. A letter is a little over half as wide as it is high.
  const fitting = group / (0.58 * Math.max(...MEASURES.map(([name]) => name.length)));
  const bar = Math.min(1.25 * rem, (group * 0.8) / racers.length);
  const ticks = upTo(decades + 1).filter((power) => decades < 7 || power % 2 === 0);

  return (
    <section class="pane race-chart" aria-label={t`Chart`}>
      <div class="pane-head">
        <h2>{t`Chart`}</h2>
        <span>{t`each line is ${{ factor: decades < 7 ? 10 : 100 }}× the one below`}</span>
      </div>
      <div class="plot" ref={element}>
        {width > 0 && (
          <svg
            width={width}
            height={height}
            role="img"
            aria-label={t`A bar chart of the table, on a logarithmic scale`}
          >
            {ticks.map((power) => (
              <g key={power} class="tick" transform={`translate(${margin.left} ${y(10 ** power)})`}>
                <path d={`M0 0H${width - margin.left}`} />
                <text x={-6}>{short(10 ** power)}</text>
              </g>
            ))}
            {MEASURES.map(([name, read], index) => (
              <g key={name} transform={`translate(${margin.left + group * (index + 0.5)} 0)`}>
                {standings.map((standing, lane) => (
                  <rect
                    key={racers[lane]}
                    class={`bar ${colourOf(racers, lane)} ${standing.state}`}
                    x={(lane - racers.length / 2) * bar + 1}
                    y={y(read(standing))}
                    width={bar - 2}
                    height={floor - y(read(standing))}
                  />
                ))}
                <text class="measure" style={{ '--fitting': `${fitting}px` }} y={height - 4}>
                  {name}
                </text>
              </g>
            ))}
          </svg>
        )}
      </div>
    </section>
  );
}
