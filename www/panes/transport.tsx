// The buttons that play a run or a race.

import type { ComponentChildren, JSX } from 'preact';
import { SPEEDS } from '../session/motor.js';
import type { Player } from '../session/player.js';
import type { Session } from '../session/session.js';
import { Button, into, Menu, Select, Switch } from '../ui/controls.js';
import { isNarrow } from '../ui/measure.js';
import { counted, short } from '../ui/words.js';

function speedName(speed: number): string {
  if (speed === Infinity) return 'Flat out';
  return `${speed < 1e5 ? counted(speed, 'step') : `${short(speed)} steps`}/s`;
}

/** The children are further ways to move, which a phone keeps under More. */
export function TransportButtons({
  session,
  children,
}: {
  session: Session;
  children?: ComponentChildren;
}): JSX.Element {
  const transport = session.transport.value;
  const isMoving = session.moving.value;
  const atStart = !transport || transport.step.value === 0;
  const atEnd = !transport || transport.atEnd.value;
  const restart = (
    <Button class="restart" off={atStart && !isMoving} onPress={() => session.command('restart')}>
      Restart
    </Button>
  );
  const others = (
    <>
      {' '}
      <Button class="finish" off={atEnd} onPress={() => session.command('finish')}>
        Finish
      </Button>
      <Select
        class="speed"
        label="Speed"
        value={session.settings.speed.value}
        choices={SPEEDS}
        nameOf={speedName}
        onChoose={into(session.settings.speed)}
      />
      {children}
    </>
  );
  return (
    <div class="transport">
      {!isNarrow.value && restart}
      {session.mode.value !== 'race' && (
        <Button class="back" off={atStart} title="Back one step (←)" onPress={() => session.command('back')}>
          Back
        </Button>
      )}
      <Button
        class="play primary"
        off={!transport || (atStart && atEnd)}
        title="Space"
        onPress={() => session.command(isMoving ? 'pause' : 'play')}
      >
        {isMoving ? 'Pause' : 'Play'}
      </Button>
      <Button class="next" off={atEnd} title="Next step (→)" onPress={() => session.command('next')}>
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

export function Jumps({ session }: { session: Session }): JSX.Element {
  const player = session.runs.watch.value?.player;
  const moment = player?.glance.value;
  const atStart = !moment?.last;
  const atEnd = moment?.tally.done ?? true;
  const jump = (name: string, off: boolean, title: string, move: (player: Player) => void): JSX.Element => (
    <Button
      off={off}
      title={title}
      onPress={() => {
        session.stopEditing();
        if (player) move(player);
      }}
    >
      {name}
    </Button>
  );
  const { showRejects } = session.settings;
  // A recording has only writes: it does not say what was refused, or where.
  const isSearch = session.mode.value === 'watch';
  return (
    <div class="jumps">
      {jump('Reverse', atStart, 'Play backwards', (player) => player.reverse())}
      {isSearch &&
        jump(
          'Previous dead end',
          !moment?.tally.deadEnds,
          'Go to the last dead end before this step',
          (player) => player.jump('deadEnds', -1),
        )}
      {isSearch &&
        jump('Next dead end', atEnd, 'Go to the first dead end after this step', (player) =>
          player.jump('deadEnds', 1),
        )}
      {jump(
        'Skip subtree',
        atEnd || !moment?.tally.depth,
        'Go to the step that undoes the newest guess',
        (player) => player.skipSubtree(),
      )}
      {isSearch && (
        <Switch on={showRejects.value} onFlip={into(showRejects)}>
          Show rejects
        </Switch>
      )}
    </div>
  );
}
