// Text as SVG: each line, just where the page has put it.

import { isClear, paint, pixels, svg } from './svg.js';

const ruler = document.createElement('canvas').getContext('2d');

/** The share of a line's box that is above its baseline. */
function ascentOf({ fontFamily }: CSSStyleDeclaration): number {
  if (!ruler) return 0.8;
  ruler.font = `100px ${fontFamily}`;
  const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = ruler.measureText('x');
  return above / (above + below);
}

/** The words of a text node, joined into the lines that they are on. */
function linesOf(node: Text): { words: string; box: DOMRect }[] {
  const range = document.createRange();
  const boxesOf = (start: number, end: number): DOMRectList => {
    range.setStart(node, start);
    range.setEnd(node, end);
    return range.getClientRects();
  };
  const lines: { start: number; end: number; top: number }[] = [];
  for (const { 0: word, index } of node.data.matchAll(/\S+/g)) {
    // A long word may be broken across lines.
    const pieces = boxesOf(index, index + word.length).length > 1 ? word : [word];
    let start = index;
    for (const { length } of pieces) {
      const [box, line] = [boxesOf(start, start + length)[0], lines.at(-1)];
      if (box && line && Math.abs(box.top - line.top) < box.height / 2) line.end = start + length;
      else if (box) lines.push({ start, end: start + length, top: box.top });
      start += length;
    }
  }
  return lines.map(({ start, end }) => {
    boxesOf(start, end);
    // XML has no way to write a control character.
    const words = node.data.slice(start, end).replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ');
    return { words, box: range.getBoundingClientRect() };
  });
}

/** `decorated` is the style of the nearest element round the text that underlines it or strikes it out. */
export function letteringOf(
  node: Text,
  style: CSSStyleDeclaration,
  decorated: CSSStyleDeclaration,
): SVGElement[] {
  const matrix = node.parentElement instanceof SVGGraphicsElement && node.parentElement.getScreenCTM();
  const scale = matrix ? Math.hypot(matrix.a, matrix.b) : 1;
  const size = scale * pixels(style.fontSize);
  if (size < 1) return [];
  return linesOf(node).flatMap(({ words, box }) => {
    const baseline = box.y + box.height * ascentOf(style);
    const text = (ink: Record<string, string | number | undefined>): SVGElement =>
      svg(
        'text',
        {
          x: words.length > 1 ? box.x : box.x + box.width / 2,
          y: baseline,
          'font-family': style.fontFamily,
          'font-size': size,
          'font-weight': Math.round(Number(style.fontWeight) / 100) * 100,
          'font-style': style.fontStyle === 'normal' ? undefined : style.fontStyle,
          // These keep the words in their place in a program that uses another typeface.
          ...(words.length > 1
            ? { textLength: box.width, lengthAdjust: 'spacingAndGlyphs' }
            : { 'text-anchor': 'middle' }),
          ...ink,
        },
        style.textTransform === 'uppercase' ? words.toUpperCase() : words,
      );
    const halo = matrix && !isClear(style.stroke) && scale * pixels(style.strokeWidth);
    return [
      ...(halo
        ? [text({ ...paint('stroke', style.stroke), 'stroke-width': halo, 'stroke-linejoin': 'round' })]
        : []),
      text(paint('fill', matrix ? style.fill : style.color)),
      ...decorationOf(decorated, box, baseline, size),
    ];
  });
}

function decorationOf(
  style: CSSStyleDeclaration,
  box: DOMRect,
  baseline: number,
  size: number,
): SVGElement[] {
  if (style.textDecorationLine === 'none') return [];
  const y = baseline + size * (style.textDecorationLine === 'underline' ? 0.13 : -0.3);
  const wave = box.width / 4;
  const course =
    style.textDecorationStyle === 'wavy'
      ? `q${wave / 2} ${wave} ${wave} 0${`t${wave} 0`.repeat(3)}`
      : `h${box.width}`;
  const width = pixels(style.textDecorationThickness) || size / 14;
  return [
    svg('path', {
      d: `M${box.x} ${y}${course}`,
      fill: 'none',
      'stroke-width': width,
      ...paint('stroke', style.textDecorationColor),
    }),
  ];
}
