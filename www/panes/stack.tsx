// The call stack: one row for each call, newest on top, with what has become of each of its values.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Call, isDeadEnd, type Moment } from '../engine/run.js';
import { callName, optionName, type View } from '../problem/view.js';
import { Button, PaneHead } from '../ui/controls.js';
import { classes, counted, number } from '../ui/words.js';
import type { PaneProps } from './pane.js';

const ROWS_AT_A_TIME = 16;

const FATES = {
  rejected: 'refused',
  failed: 'failed further down',
  current: 'placed',
  untried: 'not tried yet',
};

export function StackPane({ watch: { view, player } }: PaneProps): JSX.Element {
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

  return (
    <>
      <PaneHead title="Call stack">
        <span>{counted(calls.length, 'call')}</span>
      </PaneHead>
      <ol class="calls" tabIndex={0} aria-label="Calls, newest first">
        {calls
          .slice(-rows)
          .reverse()
          .map((call, index) => (
            <CallRow
              key={calls.length - index}
              view={view}
              call={call}
              isRejecting={index === 0 && type === 'reject'}
              part={call === resuming ? 'resumes' : index === 0 && isReturning ? 'returns' : undefined}
            />
          ))}
        {calls.length > rows && (
          <li>
            <Button class="link" onPress={() => setRows(rows + ROWS_AT_A_TIME)}>
              {counted(calls.length - rows, 'earlier call')}
            </Button>
          </li>
        )}
      </ol>
      <p class="pane-foot">{moment && !player.motor.fast.value && sayReturn(view, moment)}</p>
    </>
  );
}

interface CallRowProps {
  view: View;
  call: Call;
  isRejecting: boolean;
  part: 'returns' | 'resumes' | undefined;
}

function CallRow({ view, call, isRejecting, part }: CallRowProps): JSX.Element {
  const firstUntried = call.values.findIndex(({ fate }) => fate === 'untried');
  const newest = (firstUntried < 0 ? call.values.length : firstUntried) - 1;
  return (
    <li class={classes('call', part)}>
      <span class="call-name">{callName(view, call)}</span>
      <span class="values">
        {call.earlier > 0 && <span class="aside">{number(call.earlier)} tried</span>}
        {call.values.map((value, index) => (
          <span
            key={index}
            data-fate={value.fate}
            title={FATES[value.fate]}
            role="img"
            aria-label={`${optionName(view, call, value)} ${FATES[value.fate]}`}
            class={classes(
              'value',
              call.forced && 'forced',
              isRejecting && index === newest && 'rejecting',
              part === 'resumes' && index === firstUntried && 'up-next',
            )}
          >
            {optionName(view, call, value)}
          </span>
        ))}
        {call.later > 0 && <span class="aside">{number(call.later)} more</span>}
        {call.values.length <= 1 && (
          <span class="aside">{call.values.length === 1 ? call.forced && 'forced' : 'no options'}</span>
        )}
      </span>
    </li>
  );
}

/** The return is the hard part, so this says at every step which call would resume, and where. */
function sayReturn(view: View, { calls, last, tally }: Moment): string {
  const top = calls.at(-1);
  if (!top) return '';
  if (last?.type === 'solved' && tally.done) return 'Every call now returns true.';
  if (last?.type === 'undo') return `Back in the loop: ${whoResumes(view, calls)}`;
  if (last?.type === 'solved' || last?.type === 'broken')
    return `Returning false: ${whoResumes(view, calls)}`;
  if (last?.type === 'place') return `If the next call fails, ${whoResumes(view, calls)}`;
  const hasFailed = isDeadEnd(last) || last?.type === 'exhausted';
  return `${hasFailed ? 'Returning false:' : `If ${callName(view, top)} runs out,`} ${whoResumes(view, calls.slice(0, -1))}`;
}

/** A call with nothing left to try returns in its turn, so this looks past those. */
function whoResumes(view: View, calls: Call[]): string {
  const call = calls.findLast(
    ({ values, forced }) => !forced && values.some(({ fate }) => fate === 'untried'),
  );
  const next = call?.values.find(({ fate }) => fate === 'untried');
  if (!call || !next) return 'no call has a choice left.';
  const between = calls.length - 1 - calls.indexOf(call);
  const first = between > 0 ? `${between} more ${between === 1 ? 'returns' : 'return'}, then ` : '';
  return `${first}${callName(view, call)} resumes at ${optionName(view, call, next)}.`;
}
