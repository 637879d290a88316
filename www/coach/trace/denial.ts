// A program that passes every case may still show that it was meant to do something else.

import type { Denial, TraceResult } from '../diagnosis.js';
import type { Binding } from '../exercise/bind.js';
import { recurses, withHelpers } from '../program/outline.js';
import type { TracePlan } from '../program/plan.js';
import { exchangesOf } from './choice.js';
import type { Hearing } from './hearing.js';

const TOTAL = /^([^\d:=]*\b(?:total|count|number)\b[^\d:=]*)[:=] *(\d+)$/i;

const STOPS = /\breturn +[^\s;}]|\b(exit|quit|throw|raise|yield|break)\b|[\w)] *= *true\b/i;

/** With no way to stop, a search may find only one solution because it leaves a mark on that. */
function mayWantAll({ routine, evidence }: Binding, { matches, outline }: TracePlan): boolean {
  const searches = withHelpers(routine, outline).filter((it) => recurses(it, outline));
  return (
    evidence !== 'certain' &&
    matches.some((it) => it.routine === routine && it.exercise.answer === 'all') &&
    searches.length > 0 &&
    !searches.some(({ body }) => STOPS.test(body))
  );
}

export function denialIn({ binding, heard }: Hearing, own: TraceResult): Denial | undefined {
  const { exercise, routine } = binding;
  if (exercise.answer === 'any' && mayWantAll(binding, own.plan)) return { type: 'goes-on' };
  if (exercise.answer !== 'all') return undefined;
  // One that never returns true has no use for its result, but to go on searching.
  const says = (no: false | 0): boolean =>
    heard.some(({ shown, comparison }) => shown?.returned === no && comparison?.valid);
  const returns = (yes: string): boolean => RegExp(`\\breturn +${yes}\\b`, 'i').test(routine.body);
  if ((says(false) && returns('true')) || (says(0) && returns('1'))) return { type: 'returns-no' };

  const { printed } = own.tape.notes;
  const line =
    printed
      .slice(exchangesOf(own, binding)[0]?.printedAfter ?? Infinity)
      .trim()
      .split('\n')
      .at(-1) ?? '';
  const [, label = '', total] = TOTAL.exec(line) ?? [];
  // A total may as well be one of calls.
  const things = ['solutions', 'ways', ...(exercise.name.toLowerCase().match(/[a-z]{3,}s\b/g) ?? [])];
  const counts = things.some((it) => label.toLowerCase().includes(it));
  const { grade } = own;
  const found = grade?.type === 'right' && !grade.isOneOfSeveral ? grade.solutions : undefined;
  return counts && found !== undefined && Number(total) !== found ? { type: 'total', line } : undefined;
}
