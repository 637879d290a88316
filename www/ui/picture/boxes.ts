// The box of an HTML element as shapes: its background, its border and its outline.

import { COLOUR, colourOf, isClear, itemsOf, named, paint, pixels, svg } from './svg.js';

/** The rounded rectangle of a box, drawn `inset` inside its edge. */
export function rectangle(box: DOMRect, style: CSSStyleDeclaration, inset = 0): Record<string, number> {
  const [width, height] = [box.width, box.height].map((side) => Math.max(0, side - 2 * inset)) as [
    number,
    number,
  ];
  const radius = pixels(style.borderTopLeftRadius, box.width);
  const rx = radius && Math.min(Math.max(0, radius - inset), width / 2, height / 2);
  return { x: box.x + inset, y: box.y + inset, width, height, ...(rx > 0 && { rx }) };
}

export function groundOf(box: DOMRect, style: CSSStyleDeclaration): SVGElement[] {
  const { backgroundColor: colour, boxShadow: shadow } = style;
  // The page's only inner shadows are sharp: a ring, or a bar down the left.
  const [bar = 0, , , ring = 0] = shadow.endsWith('inset')
    ? shadow.replace(COLOUR, '').trim().split(' ').map(Number.parseFloat)
    : [];
  const shade = COLOUR.exec(shadow)?.[0] ?? '';
  return [
    ...(isClear(colour) ? [] : [svg('rect', { ...shapeOf(box, style), ...paint('fill', colour) })]),
    ...gradientsOf(box, style),
    ...(ring > 0 ? [frame(box, style, 0, ring, shade)] : []),
    ...(bar > 0
      ? [svg('rect', { x: box.x, y: box.y, width: bar, height: box.height, ...paint('fill', shade) })]
      : []),
    ...bordersOf(box, style),
  ];
}

/** Squares that touch would show a seam between them if their edges were smoothed. */
function shapeOf(box: DOMRect, style: CSSStyleDeclaration): Record<string, string | number> {
  const shape = rectangle(box, style);
  return shape.rx ? shape : { ...shape, 'shape-rendering': 'crispEdges' };
}

export function outlineOf(box: DOMRect, style: CSSStyleDeclaration): SVGElement[] {
  const width = style.outlineStyle === 'none' ? 0 : pixels(style.outlineWidth);
  const inset = -pixels(style.outlineOffset) - width;
  return width > 0 ? [frame(box, style, inset, width, style.outlineColor, style.outlineStyle)] : [];
}

/** A line round a box, whose outer edge is `inset` inside the box's. */
function frame(
  box: DOMRect,
  style: CSSStyleDeclaration,
  inset: number,
  width: number,
  colour: string,
  pattern = 'solid',
): SVGElement {
  return svg('rect', { ...rectangle(box, style, inset + width / 2), ...line(width, colour, pattern) });
}

function line(width: number, colour: string, pattern: string): Record<string, string | number | undefined> {
  const dashes = { dashed: `${2.5 * width} ${1.5 * width}`, dotted: `${width} ${width}` }[pattern];
  return { fill: 'none', ...paint('stroke', colour), 'stroke-width': width, 'stroke-dasharray': dashes };
}

function bordersOf(box: DOMRect, style: CSSStyleDeclaration): SVGElement[] {
  const sides = (['top', 'right', 'bottom', 'left'] as const).map((side) => {
    const read = (part: string): string => style.getPropertyValue(`border-${side}-${part}`);
    return { side, width: pixels(read('width')), colour: read('color'), pattern: read('style') };
  });
  const drawn = sides.filter(({ width, colour }) => width > 0 && !isClear(colour));
  const [first] = drawn;
  if (
    first &&
    drawn.filter(({ width, colour }) => width === first.width && colour === first.colour).length === 4
  )
    return [frame(box, style, 0, first.width, first.colour, first.pattern)];
  return drawn.map(({ side, width, colour, pattern }) => {
    const at = box[side] + (side === 'top' || side === 'left' ? width : -width) / 2;
    const ends =
      side === 'top' || side === 'bottom'
        ? { x1: box.left, y1: at, x2: box.right, y2: at }
        : { x1: at, y1: box.top, x2: at, y2: box.bottom };
    return svg('line', { ...ends, ...line(width, colour, pattern) });
  });
}

/** The page draws crosses, diagonals and hatching with linear gradients. One that is smaller than its box is centred. */
function gradientsOf(box: DOMRect, style: CSSStyleDeclaration): SVGElement[] {
  const sizes = itemsOf(style.backgroundSize);
  const layers = itemsOf(style.backgroundImage).flatMap((image, index) => {
    const [, repeats, inside] = /^(repeating-)?linear-gradient\((.*)\)$/.exec(image) ?? [];
    if (!inside) return [];
    const [across = '', down = ''] = sizes[index % sizes.length]?.split(' ') ?? [];
    const [width, height] = [pixels(across, box.width) || box.width, pixels(down, box.height) || box.height];
    const area = new DOMRect(
      box.x + (box.width - width) / 2,
      box.y + (box.height - height) / 2,
      width,
      height,
    );
    const gradient = gradientOver(area, itemsOf(inside), Boolean(repeats));
    return [svg('g', {}, gradient, svg('rect', { ...rectangle(area, style), fill: named(gradient) }))];
  });
  return layers.reverse();
}

function gradientOver(area: DOMRect, items: string[], repeats: boolean): SVGElement {
  const angle = angleOf(COLOUR.test(items[0] ?? '') ? 'to bottom' : (items.shift() ?? ''), area);
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  const length = Math.abs(area.width * sine) + Math.abs(area.height * cosine);
  const stops = items.flatMap((item, index) => {
    const places = item.replace(COLOUR, '').match(/calc\([^)]*\)|\S+/g) ?? [
      `${(100 * index) / (items.length - 1)}%`,
    ];
    return places.map((place) => ({ ...colourOf(COLOUR.exec(item)?.[0] ?? ''), at: pixels(place, length) }));
  });
  const span = repeats ? (stops.at(-1)?.at ?? length) : length;
  const [x1, y1] = [area.x + (area.width - length * sine) / 2, area.y + (area.height + length * cosine) / 2];
  return svg(
    'linearGradient',
    {
      gradientUnits: 'userSpaceOnUse',
      spreadMethod: repeats ? 'repeat' : undefined,
      ...{ x1, y1, x2: x1 + span * sine, y2: y1 - span * cosine },
    },
    ...stops.map(({ hex, opacity, at }) =>
      svg('stop', { offset: at / span, 'stop-color': hex, 'stop-opacity': opacity }),
    ),
  );
}

/** In radians, clockwise from straight up. */
function angleOf(direction: string, { width, height }: DOMRect): number {
  if (direction.endsWith('deg')) return (Number.parseFloat(direction) * Math.PI) / 180;
  const towards = (side: string): number => Number(direction.includes(side));
  return Math.atan2(
    (towards('right') - towards('left')) * height,
    (towards('top') - towards('bottom')) * width,
  );
}
