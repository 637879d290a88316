// Writing SVG. A picture keeps to shapes, text and plain colours, which slide programs can show as well as browsers.

type Attributes = Record<string, string | number | undefined>;

export function svg(name: string, attributes: Attributes, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes))
    if (value !== undefined)
      element.setAttribute(key, typeof value === 'number' ? String(Number(value.toFixed(3))) : value);
  element.append(...children);
  return element;
}

let ids = 0;

/** Gives a clip path or a gradient a name, and returns the reference to it. */
export function named(definition: SVGElement): string {
  definition.id = `part-${ids++}`;
  return `url(#${definition.id})`;
}

/** Matches a colour in either of the forms that a computed style has. */
export const COLOUR = /(?:rgba?|color)\([^)]*\)/;

export function colourOf(computed: string): { hex: string; opacity: number } {
  const [red = 0, green = 0, blue = 0, opacity = 1] = computed.match(/[\d.]+(e-\d+)?/g)?.map(Number) ?? [
    0, 0, 0, 0,
  ];
  const scale = computed.startsWith('color') ? 255 : 1;
  const bytes = [red, green, blue].map((part) =>
    Math.round(part * scale)
      .toString(16)
      .padStart(2, '0'),
  );
  return { hex: `#${bytes.join('')}`, opacity };
}

export const isClear = (computed: string): boolean => colourOf(computed).opacity === 0;

/** The attributes that fill or stroke with a computed colour. */
export function paint(how: 'fill' | 'stroke', computed: string, strength = 1): Attributes {
  const { hex, opacity } = colourOf(computed);
  if (opacity === 0) return { [how]: 'none' };
  return { [how]: hex, [`${how}-opacity`]: opacity * strength < 1 ? opacity * strength : undefined };
}

export function transformOf({ a, b, c, d, e, f }: DOMMatrix): string {
  return `matrix(${[a, b, c, d, e, f].map((number) => Number(number.toFixed(4))).join(' ')})`;
}

/** A computed length in pixels: "3px", "50%" of `whole`, or a calc() of the two. */
export function pixels(length: string, whole = 0): number {
  const terms = [...length.matchAll(/(- ?)?([\d.]+(?:e-\d+)?)(%?)/g)];
  return terms.reduce(
    (sum, [, minus, size, percent]) => sum + (minus ? -1 : 1) * Number(size) * (percent ? whole / 100 : 1),
    0,
  );
}

/** The items of a computed list, such as a background's layers. Commas between brackets do not count. */
export function itemsOf(list: string): string[] {
  const items = [''];
  let depth = 0;
  for (const letter of list) {
    depth += Number(letter === '(') - Number(letter === ')');
    if (letter === ',' && depth === 0) items.push('');
    else items[items.length - 1] += letter;
  }
  return items.map((item) => item.trim());
}
