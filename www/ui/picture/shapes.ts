// A shape that the page has drawn in SVG already, with its styles and its place written into it.

import { paint, pixels, svg, transformOf } from './svg.js';

const GEOMETRY = 'd points x y width height rx ry r cx cy x1 y1 x2 y2'.split(' ');

export function shapeOf(shape: SVGGeometryElement, style: CSSStyleDeclaration): SVGElement[] {
  const matrix = shape.getScreenCTM();
  if (!matrix) return [];
  const scale = style.vectorEffect === 'non-scaling-stroke' ? Math.hypot(matrix.a, matrix.b) : 1;
  // With a `pathLength`, dashes are only a way to draw the line gradually.
  const isDashed = style.strokeDasharray !== 'none' && !shape.hasAttribute('pathLength');
  return [
    svg(shape.localName, {
      ...Object.fromEntries(GEOMETRY.map((name) => [name, shape.getAttribute(name) ?? undefined])),
      transform: transformOf(matrix),
      ...paint('fill', style.fill, Number(style.fillOpacity)),
      ...paint('stroke', style.stroke, Number(style.strokeOpacity)),
      'stroke-width': pixels(style.strokeWidth) / scale,
      'stroke-linecap': style.strokeLinecap,
      'stroke-linejoin': style.strokeLinejoin,
      'stroke-dasharray': isDashed
        ? style.strokeDasharray
            .split(',')
            .map((dash) => pixels(dash) / scale)
            .join(' ')
        : undefined,
    }),
  ];
}
