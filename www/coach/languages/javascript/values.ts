// A learner's values: as text for the tape's steps, in the notation that src/coach/literal.rs reads, and as JSON for its notes.

import type { Value } from '../../answers/value.js';
import { LIMITS } from '../../run/protocol.js';
import { ListNode, TreeNode } from './judges.js';

/** A value that would be longer than its limit, in characters, is shown only by its size. */
export const [LOCAL, RETURNED, SHARED] = [120, 300, 5000];
const DEEPEST = 6;

export function shown(value: unknown, longest = SHARED): string {
  // Nearly every value is an atom or a short flat list, and this runs at every step.
  if (isSimple(value)) return String(value);
  // `every` passes over holes, and `includes` does not.
  const isShort = Array.isArray(value) && value.length < 20;
  if (isShort && value.every(isSimple) && !value.includes(undefined)) return `[${value.join(', ')}]`;

  let room = longest;
  function write(item: unknown, depth: number): string {
    const text = typeof item === 'object' && item !== null ? writeInside(item, depth) : atom(item);
    room -= typeof item === 'object' ? 2 : text.length + 2;
    return text;
  }
  function writeInside(item: object, depth: number): string {
    if (depth > DEEPEST) return '…';
    if (item instanceof TreeNode) return `TreeNode(${atom(item.val)})`;
    if (item instanceof ListNode) return `ListNode(${atom(item.val)})`;
    const isMap = !isList(item) && !(item instanceof Set);
    const parts: string[] = [];
    for (const part of isMap && !(item instanceof Map) ? Object.entries(item) : (item as Iterable<unknown>)) {
      if (room < 0) break;
      const [key, inner] = isMap ? (part as unknown[]) : [undefined, part];
      parts.push((isMap ? `${write(key, depth + 1)}: ` : '') + write(inner, depth + 1));
    }
    return isList(item) ? `[${parts.join(', ')}]` : `{${parts.join(', ')}}`;
  }

  try {
    const text = write(value, 0);
    if (room >= 0) return text;
    const { length, size } = Object(value);
    return (length ?? size) ? `<${length ?? size} items>` : '<too long to show>';
  } catch {
    return '<cannot be shown>';
  }
}

function isSimple(item: unknown): boolean {
  return typeof item === 'number' || typeof item === 'boolean';
}

function atom(item: unknown): string {
  if (typeof item === 'string') return JSON.stringify(item);
  return typeof item === 'function' ? 'function' : String(item);
}

/** As `console.log` would have it. */
export function logged(item: unknown): string {
  if (typeof item === 'string' || item instanceof Error) return String(item);
  const isTable = Array.isArray(item) && item.length <= 100 && item.every(isList);
  return isTable ? `[${item.map((row) => shown(row)).join(',\n ')}]` : shown(item);
}

export function isList(thing: unknown): thing is ArrayLike<unknown> {
  return Array.isArray(thing) || ArrayBuffer.isView(thing);
}

/** Undefined if it is too large. A set becomes a list, and an object inside itself becomes null. */
export function plain(value: unknown): Value | undefined {
  let room = LIMITS.answer / 2;
  const open = new Set<unknown>([globalThis]);
  function copy(item: unknown): Value {
    if (--room < 0) throw new RangeError();
    if (typeof item === 'string') room -= item.length / 2;
    if (typeof item === 'bigint') return Number(item);
    if (typeof item === 'number') return Number.isFinite(item) ? item : String(item);
    if (typeof item === 'string' || typeof item === 'boolean') return item;
    if (typeof item !== 'object' || item === null || open.has(item) || open.size > 2 * DEEPEST) return null;
    open.add(item);
    const entries = (): [unknown, unknown][] => (item instanceof Map ? [...item] : Object.entries(item));
    const copied =
      isList(item) || item instanceof Set
        ? Array.from(item as Iterable<unknown>, copy)
        : Object.fromEntries(entries().map(([key, inner]) => [String(key), copy(inner)]));
    open.delete(item);
    return copied;
  }
  try {
    return copy(value);
  } catch {
    return undefined;
  }
}

export type Reader = () => unknown;

/** A variable may not exist yet when it is wanted. */
export function valueIfAny(read: Reader): unknown[] {
  try {
    return [read()];
  } catch {
    return [];
  }
}
