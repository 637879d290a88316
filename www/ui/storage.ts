// The browser's storage, which may be blocked, full or damaged. docs/storage.md has the formats.
//
// Tabs share `localStorage`, so a tab writes only what it has changed, over what is there at that moment.

type Area = 'localStorage' | 'sessionStorage';

export function stored(key: string, area: Area = 'localStorage'): Record<string, unknown> {
  try {
    return Object(JSON.parse(window[area].getItem(key) ?? '{}'));
  } catch {
    return {};
  }
}

/** Replaces the fields that are given and keeps the rest. Returns whether the browser took them. */
export function store(key: string, fields: Record<string, unknown>, area: Area = 'localStorage'): boolean {
  try {
    window[area].setItem(key, JSON.stringify({ ...stored(key, area), ...fields }));
    return true;
  } catch {
    return false;
  }
}

/** The entries of a stored object whose values pass a test. */
export function soundEntries<T>(object: unknown, isSound: (value: unknown) => boolean): Record<string, T> {
  return Object.fromEntries(Object.entries<T>(Object(object)).filter(([, value]) => isSound(value)));
}
