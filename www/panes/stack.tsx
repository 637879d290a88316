// The call stack: one row for each call, newest on top, with what has become of each of its values.

import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Call, CallValue } from '../engine/run.js';
import { callName, namesIn, optionName, type View } from '../problem-kit/view.js';
import { Button, PaneHead } from '../ui/controls.js';
import { remSize, useBox } from '../ui/measure.js';
import { Prose } from '../ui/prose.js';
import { classes, lettersWide } from '../ui/words.js';
import type { PaneProps } from './pane.js';
import { sayWayBack, upNext } from './way-back.js';

const ROWS_AT_A_TIME = 16;
/** In rem: the widest that a call's name gets, what a row spends on margins, and the least room for "5 more". */
const [WIDEST_NAME, MARGINS, ROOM_FOR_WORDS] = [10, 1.3, 20];

const FATES = {
  rejected: (value: string) => t({ context: 'a value of a call', message: `${value} refused` }),
  failed: (value: string) => t`${value} failed further down`,
  current: (value: string) => t({ context: 'a value of a call', message: `${value} placed` }),
  untried: (value: string) => t`${value} not tried yet`,
};

const KEYS = {
  rejected: t({ context: 'a value of a call', message: 'refused' }),
  failed: t`failed further down`,
  current: t({ context: 'a value of a call', message: 'placed' }),
  untried: t`not tried yet`,
};

const sayTried = (count: number): string => plural(count, { one: '# tried', other: '# tried' });
const sayMore = (count: number): string => plural(count, { one: '# more', other: '# more' });

interface StackProps extends PaneProps {
  /** While a learner is asked what comes next, the stack shows only what has happened. */
  isAsking?: boolean;
}

export function StackPane({ watch: { view, player }, settings, isAsking }: StackProps): JSX.Element {
  const [list, { width }] = useBox<HTMLOListElement>();
  const [rows, setRows] = useState(ROWS_AT_A_TIME);
  const moment = player.glance.value;
  const calls = moment?.calls ?? [];
  const type = player.motor.fast.value ? undefined : moment?.last?.type;
  const isReturning = type === 'dead-end';
  // At a dead end the call beneath is about to resume. At an undo it has, and is on top.
  const resuming = isReturning
    ? calls.at(-2)
    : type === 'undo' || type === 'broken'
      ? calls.at(-1)
      : undefined;
  const showsRejects = settings.showRejects.value;
  const shown = calls.slice(-rows).reverse();
  const nameWidth = Math.min(WIDEST_NAME, Math.max(0, ...shown.map((call) => widthOf(callName(view, call)))));
  const room = width > 0 ? width / remSize.value - nameWidth - MARGINS : Infinity;

  const wayBack = moment && !player.motor.fast.value && !isAsking && sayWayBack(view, moment, showsRejects);
  return (
    <>
      <PaneHead title={t`Call stack`}>
        <span>
          {plural({ count: calls.length }, { 0: '# calls', one: '# call', other: '# calls, newest on top' })}
        </span>
      </PaneHead>
      <ol ref={list} class="calls" tabIndex={0} aria-label={t`Calls, newest first`}>
        {shown.map((call, index) => (
          <CallRow
            key={calls.length - index}
            view={view}
            call={call}
            room={room}
            next={upNext(call, showsRejects)}
            isRejecting={index === 0 && type === 'reject'}
            part={
              call === resuming && !isAsking ? 'resumes' : index === 0 && isReturning ? 'returns' : undefined
            }
          />
        ))}
        {calls.length > rows && (
          <li>
            <Button class="link" onPress={() => setRows(rows + ROWS_AT_A_TIME)}>
              {plural({ count: calls.length - rows }, { one: '# earlier call', other: '# earlier calls' })}
            </Button>
          </li>
        )}
      </ol>
      <p class="pane-foot">
        {wayBack && (
          <Prose
            text={wayBack}
            names={[...calls.slice(-2).map((call) => callName(view, call)), ...namesIn(view, wayBack)]}
          />
        )}
      </p>
    </>
  );
}

interface CallRowProps {
  view: View;
  call: Call;
  /** The width that its values may take, in rem. */
  room: number;
  next: CallValue | undefined;
  isRejecting: boolean;
  part: 'returns' | 'resumes' | undefined;
}

function CallRow({ view, call, room, next, isRejecting, part }: CallRowProps): JSX.Element {
  const firstUntried = call.values.findIndex(({ fate }) => fate === 'untried');
  const newest = (firstUntried < 0 ? call.values.length : firstUntried) - 1;
  const names = call.values.map((value) => optionName(view, call, value));
  const [from, to] = thoseThatFit(call, names, Math.max(0, newest), room);
  const [earlier, later] = [call.earlier + from, call.later + names.length - to];
  const leftOut = (words: string): JSX.Element => (
    <span class="aside" title={words}>
      {room < ROOM_FOR_WORDS ? '…' : words}
    </span>
  );
  return (
    <li class={classes('call', part)}>
      <span class="call-name" translate={false}>
        {callName(view, call)}
      </span>
      <span class="values">
        {earlier > 0 && leftOut(sayTried(earlier))}
        {call.values.map(
          ({ fate }, index) =>
            index >= from &&
            index < to && (
              <span
                key={index}
                data-fate={fate}
                style={{ '--letters': lettersWide(names[index] ?? '') }}
                translate={false}
                title={KEYS[fate]}
                role="img"
                aria-label={FATES[fate](names[index] ?? '')}
                class={classes(
                  'value',
                  call.forced && 'forced',
                  isRejecting && index === newest && 'rejecting',
                  part === 'resumes' && call.values[index] === next && 'up-next',
                )}
              >
                {names[index]}
              </span>
            ),
        )}
        {later > 0 && leftOut(sayMore(later))}
        {names.length <= 1 && (
          <span class="aside">
            {names.length === 1
              ? call.forced && t({ context: 'a value of a call', message: 'forced' })
              : t`nothing to try`}
          </span>
        )}
      </span>
    </li>
  );
}

/** A generous guess at the width of some text in a row, in rem. */
const widthOf = (text: string): number => 0.3 + (/[A-Z]/.test(text) ? 0.68 : 0.56) * lettersWide(text);

/** A call keeps to one line, so this is the longest range of its values, around the newest, that has room. */
function thoseThatFit(call: Call, names: string[], newest: number, room: number): [from: number, to: number] {
  const gap = (count: number, say: typeof sayMore): number =>
    count === 0 ? 0 : room < ROOM_FOR_WORDS ? 1.1 : widthOf(say(count));
  const width = (from: number, to: number): number =>
    names.slice(from, to).reduce((sum, name) => sum + widthOf(name), 0) +
    gap(call.earlier + from, sayTried) +
    gap(call.later + names.length - to, sayMore);
  let [from, to] = [0, names.length];
  while (to - from > 1 && width(from, to) > room) {
    if (newest - from >= to - 1 - newest) from++;
    else to--;
  }
  return [from, to];
}
