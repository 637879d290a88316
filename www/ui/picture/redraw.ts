// Redraws part of the page as SVG, as the browser has laid it out. No board needs code of its own to be saved.
//
// A screenshot library would wrap the HTML in a <foreignObject>, which only a browser can show.
//
// Invariant: redrawing never waits, and it leaves the page as it found it.

import { groundOf, outlineOf, rectangle } from './boxes.js';
import { letteringOf } from './lettering.js';
import { copyPseudoElements } from './pseudo-elements.js';
import { shapeOf } from './shapes.js';
import { isClear, named, pixels, svg, transformOf } from './svg.js';

/** Shapes, with the corner of the picture at 0, 0. */
export interface Drawing {
  shapes: SVGElement;
  width: number;
  height: number;
  /** The computed colour behind it. */
  ground: string;
  /** What it shows, for a screen reader. */
  title?: string | undefined;
}

/** Controls would do nothing in a picture. */
const LEFT_OUT =
  '.unseen, .link, .menu, .tabs, .launch, .guesses, .tool-row, .arc-buttons, .tooltip, .pane-head :is(button, .segments), select, input, textarea';

/** Shapes that are painted together. Those with a higher `level` go on top. */
interface Layer {
  level: number;
  shapes: SVGElement[];
}

interface Surroundings {
  /** What is scrolled out of this is not drawn. */
  sight: DOMRect;
  decorated: CSSStyleDeclaration | undefined;
}

export function redraw(root: Element): Drawing {
  // The keyboard's ring is no part of the search.
  const focused = root.contains(document.activeElement) ? (document.activeElement as HTMLElement) : undefined;
  focused?.blur();
  for (const animation of root.getAnimations({ subtree: true }))
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  const removeCopies = copyPseudoElements(root);
  try {
    const box = root.getBoundingClientRect();
    const shapes = stacked(layersOf(root, { sight: box, decorated: undefined }));
    return {
      shapes: svg('g', { transform: transformOf(new DOMMatrix().translate(-box.x, -box.y)) }, ...shapes),
      width: box.width,
      height: box.height,
      ground: groundBehind(root),
    };
  } finally {
    removeCopies();
    focused?.focus({ preventScroll: true });
  }
}

function groundBehind(element: Element | null): string {
  if (!element) return 'rgb(255, 255, 255)';
  const { backgroundColor } = getComputedStyle(element);
  return isClear(backgroundColor) ? groundBehind(element.parentElement) : backgroundColor;
}

function stacked(layers: Layer[]): SVGElement[] {
  return layers.sort((one, other) => one.level - other.level).flatMap(({ shapes }) => shapes);
}

function layersOf(element: Element, around: Surroundings): Layer[] {
  const style = getComputedStyle(element);
  const isHidden =
    style.display === 'none' || style.opacity === '0' || style.clipPath.startsWith('inset(50%');
  if (isHidden || element.matches(LEFT_OUT)) return [];

  // A turned or scaled box is drawn upright, and then turned. A shape's own matrix has all that in it.
  const isTurned = element instanceof HTMLElement && (style.transform !== 'none' || style.scale !== 'none');
  const [layers, turn] = isTurned ? upright(element, style, around) : [contentsOf(element, style, around)];
  const isFaded = style.opacity !== '1';
  const level = Number(style.zIndex) || (style.position !== 'static' || isTurned || isFaded ? 0.5 : 0);
  if (level === 0) return layers;
  const shapes = stacked(layers);
  const group = { opacity: isFaded ? style.opacity : undefined, transform: turn };
  return [{ level, shapes: isFaded || turn ? [svg('g', group, ...shapes)] : shapes }];
}

function upright(element: HTMLElement, style: CSSStyleDeclaration, around: Surroundings): [Layer[], string] {
  const matrix = new DOMMatrix().scale(Number(style.scale) || 1).multiply(new DOMMatrix(style.transform));
  const [across = 0, down = 0] = style.transformOrigin.split(' ').map((length) => pixels(length));
  const { transform, scale } = element.style;
  Object.assign(element.style, { transform: 'none', scale: 'none' });
  const { x, y } = element.getBoundingClientRect();
  const layers = contentsOf(element, style, { ...around, sight: new DOMRect(-1e6, -1e6, 2e6, 2e6) });
  Object.assign(element.style, { transform, scale });
  const about = new DOMMatrix().translate(x + across, y + down);
  return [layers, transformOf(about.multiply(matrix).multiply(about.inverse()))];
}

function contentsOf(element: Element, style: CSSStyleDeclaration, around: Surroundings): Layer[] {
  const isVisible = style.visibility === 'visible';
  if (element instanceof SVGGeometryElement)
    return isVisible ? [{ level: 0, shapes: shapeOf(element, style) }] : [];
  const isBox = element instanceof HTMLElement;
  const box = element instanceof SVGSVGElement ? viewportOf(element) : element.getBoundingClientRect();
  const clips = (isBox || element instanceof SVGSVGElement) && style.overflow !== 'visible';
  if (box.width * box.height > 0 && !overlap(box, around.sight)) return [];

  const inside = {
    sight: clips ? box : around.sight,
    decorated: style.textDecorationLine === 'none' ? around.decorated : style,
  };
  const children = [...element.childNodes].flatMap((child): Layer[] => {
    if (child instanceof Element) return layersOf(child, inside);
    if (!(child instanceof Text && isVisible)) return [];
    return [{ level: 0, shapes: letteringOf(child, style, inside.decorated ?? style) }];
  });
  // Words in a line have a box on each line that they run over.
  const boxes = isBox && isVisible ? [...element.getClientRects()] : [];
  const own = [
    { level: 0, shapes: boxes.flatMap((each) => groundOf(each, style)) },
    ...(clips ? [clipped(children, svg('rect', rectangle(box, style)))] : children),
    { level: 0.25, shapes: boxes.flatMap((each) => outlineOf(each, style)) },
  ];
  return style.clipPath.startsWith('polygon') ? [clipped(own, polygonOf(style.clipPath, box))] : own;
}

/** The box of an <svg> inside another is that of its shapes, which may reach past where they are cut off. */
function viewportOf(element: SVGSVGElement): DOMRect {
  const matrix = element.ownerSVGElement && (element.parentNode as SVGGraphicsElement).getScreenCTM();
  if (!matrix) return element.getBoundingClientRect();
  const { x, y, width, height } = element;
  const [across, down] = [matrix.a * x.baseVal.value + matrix.e, matrix.d * y.baseVal.value + matrix.f];
  return new DOMRect(across, down, matrix.a * width.baseVal.value, matrix.d * height.baseVal.value);
}

function overlap(one: DOMRect, other: DOMRect): boolean {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

function clipped(layers: Layer[], shape: SVGElement): Layer {
  const clip = svg('clipPath', {}, shape);
  return { level: 0, shapes: [clip, svg('g', { 'clip-path': named(clip) }, ...stacked(layers))] };
}

function polygonOf(clipPath: string, { x, y, width, height }: DOMRect): SVGElement {
  const corners = clipPath.split(',').map((corner) => {
    const [across = '', down = ''] = corner.trim().split(' ');
    return `${x + pixels(across, width)},${y + pixels(down, height)}`;
  });
  return svg('polygon', { points: corners.join(' ') });
}
