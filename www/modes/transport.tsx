// The buttons that play a run or a race.

import type { ComponentChildren, JSX } from 'preact';
import { Button, into, Menu, Select } from '../parts/controls.js';
import { isNarrow } from '../parts/measure.js';
import { counted, short } from '../parts/words.js';
import type { Model } from '../state/model.js';
import { SPEEDS } from '../state/motor.js';

function speedName(speed: number): string {
  if (speed === Infinity) return 'Flat out';
  return `${speed < 1e5 ? counted(speed, 'step') : `${short(speed)} steps`}/s`;
}

/** The children are further ways to move, which a phone keeps under More. */
export function TransportButtons({
  model,
  children,
}: {
  model: Model;
  children?: ComponentChildren;
}): JSX.Element {
  const transport = model.transport.value;
  const isMoving = model.moving.value;
  const atStart = !transport || transport.step.value === 0;
  const atEnd = !transport || transport.atEnd.value;
  const restart = (
    <Button class="restart" off={atStart && !isMoving} onPress={() => model.command('restart')}>
      Restart
    </Button>
  );
  const others = (
    <>
      {' '}
      <Button class="finish" off={atEnd} onPress={() => model.command('finish')}>
        Finish
      </Button>
      <Select
        class="speed"
        label="Speed"
        value={model.settings.speed.value}
        choices={SPEEDS}
        nameOf={speedName}
        onChoose={into(model.settings.speed)}
      />
      {children}
    </>
  );
  return (
    <div class="transport">
      {!isNarrow.value && restart}
      {model.mode.value !== 'race' && (
        <Button class="back" off={atStart} title="Back one step (←)" onPress={() => model.command('back')}>
          Back
        </Button>
      )}
      <Button
        class="play primary"
        off={!transport || (atStart && atEnd)}
        title="Space"
        onPress={() => model.command(isMoving ? 'pause' : 'play')}
      >
        {isMoving ? 'Pause' : 'Play'}
      </Button>
      <Button class="next" off={atEnd} title="Next step (→)" onPress={() => model.command('next')}>
        Next
      </Button>
      {isNarrow.value ? (
        <Menu class="overflow upward" name="More" closesOnPress>
          {restart}
          {others}
        </Menu>
      ) : (
        others
      )}
    </div>
  );
}
