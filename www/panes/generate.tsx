// The choices for a new puzzle, and how much backtracking the one on the board really takes.

import type { JSX } from 'preact';
import type { Backtracking } from '../api/index.js';
import { strategyName } from '../boards/registry.js';
import { Button, Select, Switch } from '../parts/controls.js';
import { counted } from '../parts/words.js';
import { bandsFor, GENERATED_SIDES } from '../state/maker.js';
import type { Model } from '../state/model.js';
import { Aside } from './pane.js';

const BANDS: Record<Backtracking | 'any', string> = {
  any: 'Any backtracking',
  none: 'None: no undos',
  little: 'Little: 1 to 100 undos',
  much: 'Much: 101 to 100,000 undos',
  huge: 'Huge: over 100,000 undos',
};

export function GeneratePane({ model }: { model: Model }): JSX.Element {
  const { maker } = model;
  const order = maker.order.value;
  const { busy, failure } = maker.state.value;
  const frontier = model.watch.value?.player.explorer.frontier.value;
  const givens = model.view.value.spots.filter((value) => value > 0).length;
  const undos = frontier && `${frontier.done ? '' : 'at least '}${counted(frontier.undos, 'undo')}`;

  return (
    <Aside model={model} title="New puzzle">
      <h3 aria-live="polite">
        {busy || !undos
          ? 'Making a puzzle…'
          : `${givens} givens and one solution. ${strategyName(model.puzzle.value, order.strategy)} makes ${undos}.`}
      </h3>
      {failure && (
        <p role="alert" class="report failed">
          {failure}. The board is unchanged.
        </p>
      )}
      <div class="tool-row">
        <Select
          label="Size"
          value={order.size}
          choices={GENERATED_SIDES}
          nameOf={(side) => `${side}×${side}`}
          onChoose={(size) => maker.make({ size })}
        />
        <Select<Backtracking | 'any'>
          label="Backtracking"
          value={order.backtracking ?? 'any'}
          choices={['any', ...bandsFor(order)]}
          nameOf={(band) => BANDS[band]}
          onChoose={(band) => maker.make({ backtracking: band === 'any' ? undefined : band })}
        />
        <Switch on={order.symmetric} onFlip={(symmetric) => maker.make({ symmetric })}>
          Symmetric
        </Switch>
      </div>
      <div class="tool-row">
        <label class="seed">
          Seed
          <input
            type="number"
            min={0}
            max={Number.MAX_SAFE_INTEGER}
            required
            value={order.seed}
            onChange={({ currentTarget }) =>
              currentTarget.reportValidity() && maker.make({ seed: currentTarget.valueAsNumber })
            }
          />
        </label>
        <Button onPress={() => model.newPuzzle()}>Another</Button>
      </div>
      <p class="hint">
        The same choices and seed always give the same puzzle. Backtracking is counted for the strategy chosen
        above, and only the amounts that it can reach at this size are offered.
      </p>
    </Aside>
  );
}
