// The searches of a file that no case has reached, and of which a verdict on another function says nothing.

import { type Outline, type Routine, reachedFrom, recurses, withHelpers } from '../program/outline.js';

export interface Untested {
  name: string;
  /** Whether the script runs it, so that it is a part of what is played. */
  isRun: boolean;
}

/** One that calls itself only once, and in no loop, makes no choice. It prints a list, say, or works out a factorial. */
function branches(routine: Routine, outline: Outline): boolean {
  const ownCalls =
    routine.body.split(RegExp(`(?<![\\w$])${routine.name.replace(/\W/g, '\\$&')} *\\(`)).length - 1;
  return (
    recurses(routine, outline) && (ownCalls !== 1 || /\b(for|while|\w*[mM]ap|\w+Each)\b/.test(routine.body))
  );
}

/** A nested function goes by the name of the one that holds it. */
export function untestedBeside(passed: Routine[], outline: Outline): Untested[] {
  const tested = passed.flatMap((it) => withHelpers(it, outline)).map(({ name }) => name);
  const ran = outline.statements.flatMap((it) => (it.runs ? reachedFrom(it, outline) : []));
  const holdsSearch = ({ from, to }: Routine): boolean =>
    outline.routines.some((it) => from <= it.from && it.to <= to && branches(it, outline));
  return outline.routines
    .filter((it) => !it.isNested && !tested.includes(it.name) && holdsSearch(it))
    .map((it) => ({ name: it.name, isRun: ran.includes(it) }));
}
