// The tree as a textbook draws it, top-down and tidy, for a search's placements and a program's calls alike.

import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { into } from '../../ui/controls.js';
import { type Box, remSize, textWidth } from '../../ui/measure.js';
import { classes, lettersWide } from '../../ui/words.js';
import { Camera, type Point } from './camera.js';
import type { Framing } from './framing.js';
import { useGlide } from './glide.js';
import { arranged, heightOf, type Layout, layOut, NODE, type Placed, ROW } from './layout.js';
import { Levels } from './levels.js';
import { Edges, type Sheet, TwigMark } from './marks.js';
import { Canvas } from './nodes.js';
import { Remarks, type Spotlight } from './remarks.js';
import { grownBy, heldInSight, isInSight } from './sight.js';
import { useSteering } from './steering.js';
import { type Figure, hasBoard } from './twig.js';

export interface DrawingProps {
  figure: Figure;
  step: number;
  box: Box;
  framing: Framing;
  /** `grown` has parents before children, and the elder before the younger. */
  spotlightOn(grown: Placed[]): Spotlight;
  wantsWhole: boolean;
  /** Whether each node is to have its board, if they all fit. */
  wantsBoards?: boolean;
  isFast: boolean;
  actions: Sheet['actions'];
  /** Words to lay over it, given the twigs that are in sight. */
  notes?(inSight: Placed[], grown: Placed[]): ComponentChildren;
  /** The layout for a saved picture. */
  picture?: Layout;
}

/** Room at the right for the words "dead end". */
export const MARGIN = { forWords: Math.max(64, 8 * lettersWide(t`dead end`)), plain: 6 };
const MOST_GLIDING = 400;

export const details = signal<typeof import('./details.js') | undefined>(undefined);
/** What each drawing on the page was made from, so that all of it can be drawn again for a picture. */
export const drawings = new WeakMap<Element, [props: DrawingProps, layout: Layout, unit: number]>();

export function TreeDrawing(props: DrawingProps): JSX.Element {
  const { figure, step, framing, wantsWhole, wantsBoards = false, isFast, actions, picture } = props;
  // It is drawn in units that grow with the page's type, as everything else does.
  const unit = remSize.value / 16;
  const box = { width: props.box.width / unit, height: props.box.height / unit };
  const font = picture ? 14 : box.height < 300 ? 12.5 : box.width < 480 ? 14 : 16;
  const gutter = useMemo(() => gutterOf(figure, font), [figure, font]);
  const space = { width: box.width - gutter - MARGIN.plain, height: box.height };
  const plain = useMemo(() => picture ?? layOut(figure), [figure]);
  const layout = useMemo(
    () => picture ?? arranged(figure, plain, space, wantsBoards),
    [plain, wantsBoards, space.width, space.height],
  );
  const { grown, links, levels, hasDeadEnds } = useMemo(() => grownBy(layout, step), [layout, step]);
  const spotlight = props.spotlightOn(grown);
  const { current } = spotlight;

  // The words are not worth a smaller tree.
  const hasWords = hasDeadEnds && !layout.isArranged && layout.width < space.width - MARGIN.forWords;
  const room = { ...space, width: space.width - (hasWords ? MARGIN.forWords : 0) };
  const camera = new Camera(layout, levels, room, figure.boards?.least);
  const corner = useRef<Point>([0, 0]);
  const aim = framing.aim.value ?? (wantsWhole ? { zoom: 0, corner: corner.current } : undefined);
  const target: Point | undefined = current && [current.x, layout.rows[current.twig.depth]?.middle ?? 0];
  const shot = aim ? camera.shot(aim) : camera.following(corner.current, target);
  corner.current = shot.corner;
  const isCrowded = camera.reading > camera.least;
  useLayoutEffect(() => {
    framing.isCrowded.value = isCrowded;
  }, [framing, isCrowded]);

  // A change of layout is followed by eye, where the nodes are few enough for that.
  const glides = !isFast && !framing.aim.value && !shot.hasDots && layout.placed.length <= MOST_GLIDING;
  const origin: Point = [gutter - shot.corner[0] * shot.across, -shot.corner[1] * shot.down];
  const [xOf, yOf] = [
    ({ x }: Placed): number => origin[0] + x * shot.across,
    (depth: number): number => origin[1] + (layout.rows[depth]?.middle ?? 0) * shot.down,
  ];
  const at = useGlide(
    new Map(
      glides
        ? [
            ['scale', shot.scale],
            ...layout.rows.map((_, depth) => [`y ${depth}`, yOf(depth)] as const),
            ...layout.placed.map((it) => [`x ${it.twig.key}`, xOf(it)] as const),
          ]
        : [],
    ),
    !glides,
  );
  const scale = glides ? at('scale') : shot.scale;
  const x = glides ? (it: Placed) => at(`x ${it.twig.key}`) : xOf;
  const held = heldInSight(aim ? undefined : current, grown, x, scale, [gutter, box.width]);
  const sheet: Sheet = {
    ...shot,
    figure,
    layout,
    step,
    scale,
    actions,
    x: (it) => held.get(it) ?? x(it),
    y: glides ? (depth) => at(`y ${depth}`) : yOf,
  };

  const { board, hasDots } = shot;
  const inSight = hasDots ? [] : grown.filter((it) => isInSight(sheet, it, held, gutter, box));
  const crosses = ([parent, child]: [Placed, Placed]): boolean =>
    Math.max(sheet.x(parent), sheet.x(child)) > gutter &&
    Math.min(sheet.x(parent), sheet.x(child)) < box.width &&
    !(hasDots && child.twig.kind === 'reject');

  const element = useRef<HTMLDivElement>(null);
  const isOnShow = current && (hasDots || inSight.includes(current));
  useSteering(element, {
    camera,
    shot,
    framing,
    inRoom: ([across, down]) => [across / unit - gutter, down / unit],
    interest: isOnShow ? [sheet.x(current) * unit, sheet.y(current.twig.depth) * unit] : undefined,
    hasGrown: grown.length > 1 && !picture,
  });
  useLayoutEffect(() => void (element.current && drawings.set(element.current, [props, layout, unit])));
  const { Dots, Boards } = details.value ?? {};
  const needsDetails = hasDots || board !== undefined || framing.isMoved.value;
  useLayoutEffect(() => {
    // The edges are drawn all the same.
    if (needsDetails) import('./details.js').then(into(details), () => {});
  }, [needsDetails]);

  return (
    <div ref={element} class={classes('tidy', shot.overflows && 'pans')}>
      <Canvas
        {...props.box}
        isLive={actions !== undefined && grown.some(({ twig }) => twig.kind !== 'root' && twig.start <= step)}
      >
        <g transform={`scale(${unit})`}>
          {figure.levels.length > 0 && (
            <Levels
              sheet={sheet}
              count={layout.board ? layout.rows.length : levels}
              failing={spotlight.failing}
              down={shot.down}
              font={font}
              bounds={[gutter, box.width]}
              height={box.height}
            />
          )}
          <svg x={gutter - 4} width={box.width - gutter + 4} height={box.height} role="none">
            <g transform={`translate(${4 - gutter} 0)`}>
              <Edges sheet={sheet} links={links.filter(crosses)} />
              {hasDots && Dots && (
                <Dots
                  sheet={sheet}
                  shot={shot}
                  origin={origin}
                  right={box.width}
                  current={spotlight.tone && current}
                  isPicture={picture !== undefined}
                />
              )}
              {inSight.map((placed) => (
                <TwigMark
                  key={placed.twig.key}
                  sheet={sheet}
                  placed={placed}
                  tone={placed === current ? spotlight.tone : undefined}
                />
              ))}
            </g>
          </svg>
          {isOnShow && !hasDots && (
            <Remarks
              sheet={sheet}
              spotlight={spotlight}
              parent={grown.find(({ twig }) => twig === current.twig.parent)}
              bounds={[gutter, box.width]}
              font={font}
              hasLane={!board && ROW * shot.down - 2 * NODE.radius * scale > font && isPlain(layout)}
            />
          )}
        </g>
      </Canvas>
      {!picture && props.notes?.(inSight, grown)}
      {board && Boards && (
        <Boards
          sheet={sheet}
          nodes={inSight.filter(({ twig }) => hasBoard(twig))}
          unit={unit}
          gutter={gutter - 4}
        />
      )}
    </div>
  );
}

const isPlain = (layout: Layout): boolean => heightOf(layout) === ROW * layout.rows.length;

/** Of a deep tree's levels, only so many of the longest names are measured. */
const MOST_MEASURED = 100;

export function gutterOf({ levels }: Figure, font: number): number {
  const longest = levels.toSorted((one, other) => other.length - one.length).slice(0, MOST_MEASURED);
  return levels.length > 0 ? Math.max(...longest.map((name) => textWidth(name, font))) + font : MARGIN.plain;
}
