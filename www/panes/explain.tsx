// Why the puzzle has no solution, or more than one, and how to mend it in a click.

import type { JSX } from 'preact';
import { symbolOf } from '../api/symbols.js';
import type { Ambiguity, Diagnosis } from '../api/wasm/turnback.js';
import { Button } from '../parts/controls.js';
import { counted, number } from '../parts/words.js';
import type { Model } from '../state/model.js';
import { sideOf } from '../state/setup.js';
import { Aside } from './pane.js';

export function ExplainPane({ model }: { model: Model }): JSX.Element {
  const finding = model.diagnosis.finding.value;
  const verdict = model.judge.result.value?.verdict;
  let contents = <p>Working it out…</p>;
  if (finding?.kind === 'unsolvable') contents = <Repairs model={model} {...finding} />;
  else if (finding?.kind === 'ambiguous') contents = <Solutions model={model} {...finding} />;
  else if (finding?.kind === 'failed') contents = <p class="report failed">{finding.cause}.</p>;
  else if (verdict === 'undecided')
    contents = <p>The check was stopped, so there is no verdict to explain.</p>;
  else if (verdict === 'unique') {
    contents = (
      <>
        <h3>This puzzle has exactly one solution.</h3>
        <div class="tool-row">
          <Button off={!model.editor.canUndo.value} onPress={() => model.editor.undo()}>
            Undo edit
          </Button>
        </div>
      </>
    );
  }
  return (
    <Aside model={model} title="What the verdict means">
      {contents}
    </Aside>
  );
}

/** The button that was pressed is about to go, so the focus moves to its pane. */
function apply(model: Model, puzzle: string): void {
  document.querySelector<HTMLElement>('.aside-pane')?.focus();
  model.editor.replace(puzzle);
}

function Repairs({ model, core, repairs }: { model: Model } & Diagnosis): JSX.Element {
  const puzzle = String(model.puzzle.value);
  const { spotName } = model.view.value;
  const spotOf = ({ row, col }: { row: number; col: number }): number => row * sideOf(puzzle) + col;
  return (
    <>
      <h3>
        {repairs.length > 0
          ? 'No solution. The likely typos, best first:'
          : 'No solution, and more than one given is wrong.'}
      </h3>
      {repairs.length === 0 && (
        <p>Removing any one given still leaves no solution. Check the shaded ones first.</p>
      )}
      <ul class="repairs">
        {repairs.map((repair) => {
          const [spot, digit] = [spotOf(repair), symbolOf(repair.value)];
          return (
            <li key={spot}>
              <p>
                <b>
                  The {puzzle[spot]} in {spotName(spot)}.
                </b>{' '}
                Without it there{' '}
                {repair.unique
                  ? `is one solution, which has ${digit} there.`
                  : `are several solutions; ${digit} would fit.`}
              </p>
              <Button
                class={repair.unique ? 'primary' : undefined}
                onPress={() => apply(model, puzzle.slice(0, spot) + digit + puzzle.slice(spot + 1))}
              >
                Change {spotName(spot)} to {digit}
              </Button>
            </li>
          );
        })}
      </ul>
      <p class="hint">
        The {core.length} shaded givens are a <b>core</b>: on their own they already have no solution, and
        without any one of them the rest do. They are {core.map((cell) => spotName(spotOf(cell))).join(', ')}.
      </p>
    </>
  );
}

function Solutions({
  model,
  count,
  isExact,
  unsettled,
  isComplete,
}: { model: Model } & Ambiguity): JSX.Element {
  const others = model.view.value.spots.filter((value) => value < 0).length - unsettled.length;
  let rest = others > 0 ? `The other ${counted(others, 'empty cell')} are the same in all of them.` : '';
  if (others === 1) rest = 'The other empty cell is the same in all of them.';
  return (
    <>
      <h3>
        This puzzle has {isExact ? 'exactly' : 'at least'} {number(count)} solutions.
      </h3>
      <p>
        The {counted(unsettled.length, 'cell')} marked ? are not settled: they differ between solutions.{' '}
        {isComplete ? rest : 'There may be more that were too hard to tell.'}
      </p>
      <div class="tool-row">
        <Button
          class="primary"
          onPress={() =>
            model.diagnosis.makeUnique(String(model.puzzle.value), (puzzle) => apply(model, puzzle))
          }
        >
          Add givens until one is left
        </Button>
      </div>
      {!isExact && <p class="hint">Counting stops at {number(count)} solutions.</p>}
    </>
  );
}
