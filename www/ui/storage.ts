// The browser's storage may be blocked, full or damaged. The page works all the same, and just forgets.

type Area = 'localStorage' | 'sessionStorage';

export function stored(key: string, area: Area = 'localStorage'): Record<string, unknown> {
  try {
    return Object(JSON.parse(window[area].getItem(key) ?? '{}'));
  } catch {
    return {};
  }
}

export function store(key: string, value: Record<string, unknown>, area: Area = 'localStorage'): void {
  try {
    window[area].setItem(key, JSON.stringify(value));
  } catch {}
}
