// A learner's values as text, in the notation that src/coach/literal.rs reads.

import { isList } from './grids.js';

/** A value that would be longer than its limit, in characters, is shown only by its size. */
export const [LOCAL, RETURNED, SHARED, ANSWER] = [120, 300, 5000, 20_000_000];
const DEEPEST = 6;

export function shown(value: unknown, longest = SHARED): string {
  // Nearly every value is an atom or a short flat list, and this runs at every step.
  if (isSimple(value)) return String(value);
  if (Array.isArray(value) && value.length < 20 && value.every(isSimple)) return `[${value.join(', ')}]`;

  let room = longest;
  function write(item: unknown, depth: number): string {
    const text = typeof item === 'object' && item !== null ? writeInside(item, depth) : atom(item);
    room -= typeof item === 'object' ? 2 : text.length + 2;
    return text;
  }
  function writeInside(item: object, depth: number): string {
    if (depth > DEEPEST) return '…';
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
