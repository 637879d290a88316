// Things that show in how a program is written, and that bear on what is to blame.

import { type Outline, reachedFrom, recurses } from './outline.js';

const ADDS = /([\w$]+(?:\.[\w$]+)?)\.(?:append|push|add|push_back|emplace_back)\(/g;
const escaped = (name: string): string => name.replace(/[.$]/g, '\\$&');

/** The lists that the recursion adds to, and otherwise only hands on to itself. */
export function unreadLists(outline: Outline): string[] {
  const recursive = outline.routines.filter((it) => recurses(it, outline));
  const code = recursive
    .flatMap((it) => reachedFrom(it, outline))
    .map(({ body }) => body)
    .join('\n');
  const ownCall = RegExp(`\\b(${recursive.map(({ name }) => escaped(name)).join('|')})\\([^()]*\\)`, 'g');
  const rest = code
    .replace(ADDS, '(')
    .replace(ownCall, (call) => call.replace(/(?<=[(,]) *[\w$.]+ *(?=[,)])/g, ''));
  const lists = new Set([...code.matchAll(ADDS)].map(([, name = '']) => name));
  return [...lists].filter(
    (name) => !RegExp(`(?<![\\w$])${escaped(name.replace(/.*\./, ''))}(?![\\w$])`).test(rest),
  );
}

/** The tables from which a recursive function returns an entry just as it is. */
export function memosIn(outline: Outline): string[] {
  const lookUp = /\breturn +([\w$.]+?)(?:(?:\[[^\]\n]*\])+|\.get\([^()\n]*\))[ \t]*(?:;|$)/gm;
  return outline.routines
    .filter((it) => recurses(it, outline))
    .flatMap(({ body }) => [...body.matchAll(lookUp)].map(([, name = '']) => name));
}

/** Whether calls may overlap in time. The tape has one stack, so they are then drawn as if each had made the next. */
export function overlaps({ code }: Outline): boolean {
  return /\bPromise\.(all|any|race)|\basyncio\.(gather|create_task|TaskGroup)|\.(forEach|map)\( *async\b/.test(
    code,
  );
}
