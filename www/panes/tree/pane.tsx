// The search tree's pane. It draws the tidy tree, and the icicle when there is too much for that.

import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Moment } from '../../engine/run.js';
import type { Watch } from '../../session/runs.js';
import { Button, into, PaneHead, Switch } from '../../ui/controls.js';
import { lazy } from '../../ui/lazy.js';
import { remSize, useBox } from '../../ui/measure.js';
import { number } from '../../ui/words.js';
import type { PaneProps } from '../pane.js';
import { type DrawingProps, TreeDrawing } from './drawing.js';
import { Framing } from './framing.js';
import { type Growth, wastedIn } from './grow.js';
import { isDrawnWhole, useGrowth } from './growth.js';
import { Enlarge, Legend, Views, Waste } from './head.js';
import { nodesIn, type Subtree } from './nodes.js';
import { spotlightOf } from './remarks.js';
import { figureOf } from './search-figure.js';

/** A search with more than this always has both views, whatever room it has. */
const FEW_PLACEMENTS = 48;
const REJECTS = { mostUnasked: 64, mostInAWhole: 3000 };

const Icicle = lazy(t`The icicle`, () => import('./icicle.js'), 'div');
const Solutions = lazy(t`The solutions`, () => import('./solutions.js'), 'div');

interface TreePaneProps extends PaneProps {
  /** Just the picture: no choice of view, and nothing in it to press. */
  plain?: boolean;
}

export function TreePane({ watch, settings, plain, enlarges }: TreePaneProps): JSX.Element {
  const { view, player, overview, setup } = watch;
  const [element, box] = useBox<HTMLDivElement>();
  const moment = player.glance.value;
  const isLarge = enlarges === true && settings.isTreeLarge.value;
  const hasControls = !plain || isLarge;
  const framing = useMemo(() => new Framing(hasControls ? settings.treeView : undefined), [player, isLarge]);
  const isFast = player.motor.fast.value;
  const { placements = 0, rejects = 0 } = player.explorer.frontier.value ?? {};
  const fitsWhole = isDrawnWhole(watch);
  const isDone = moment?.tally.done === true;

  const isWhole = fitsWhole ? framing.wantsWhole(isDone || isFast) : framing.wantsWhole(false) || isFast;
  const [survey, span] = isWhole && !fitsWhole ? [overview.survey.value, overview.span.value] : [];
  const nodes = useMemo(() => (survey && span ? nodesIn(survey, span) : []), [survey, span]);
  const isIcicle = span !== undefined && !(survey?.scale === 0 && overview.zoomed.value && !isFast);

  const offersRejects = rejects > 0 && !isIcicle && (!(fitsWhole || span) || rejects <= REJECTS.mostInAWhole);
  // The cuts of a search for the best are its point, so they are drawn in any view.
  const hasCuts = view.worthOf !== undefined;
  const showsRejects =
    (hasControls || hasCuts) &&
    offersRejects &&
    (settings.treeRejects.value ?? ((isLarge || hasCuts) && placements + rejects <= REJECTS.mostUnasked));
  const growth = useGrowth(watch, isIcicle ? undefined : moment?.tally, span, showsRejects);
  const wasted = isDone && hasControls ? wastedIn(moment.tally, fitsWhole ? growth : undefined) : undefined;

  const goTo = (step: number): void => player.goTo(step);
  function open(subtree: Subtree): void {
    // A subtree is opened at its last step, when all of it has grown.
    if (subtree.end !== undefined) goTo(subtree.end);
    if (fitsWhole) return;
    overview.open(subtree);
    framing.choose('whole');
  }

  return (
    <>
      <PaneHead title={t`Search tree`}>
        {isIcicle ? (
          <span class="legend">{t`each bar is a guess, as wide as the steps that it cost`}</span>
        ) : (
          <SearchLegend watch={watch} showsRejects={showsRejects} hasWaste={Boolean(wasted)} />
        )}
        {isLarge && offersRejects && (
          <Switch on={showsRejects} onFlip={into(settings.treeRejects)}>
            {t`Rejected values`}
          </Switch>
        )}
        {hasControls && span && overview.zoomed.value && (
          <Button class="quiet" onPress={() => overview.zoomOut()}>
            {t`Whole search`}
          </Button>
        )}
        <Views
          framing={framing}
          isWhole={fitsWhole ? isWhole : framing.choice.value === 'whole'}
          hasPath={hasControls && (placements > FEW_PLACEMENTS || framing.isCrowded.value)}
        />
        {enlarges && <Enlarge settings={settings} />}
      </PaneHead>
      <div class="orchard">
        <div class="plot" translate={false} ref={element}>
          {moment && box.width > 0 && isIcicle && (
            <Icicle {...{ view, moment, box, goTo, open, nodes, overview }} />
          )}
          {moment && box.width > 0 && !isIcicle && growth && (
            <SearchTree
              {...{ watch, moment, growth, box, framing, isFast, showsRejects }}
              wantsWhole={isWhole}
              wantsBoards={isLarge && !view.partial}
              actions={
                hasControls
                  ? { goTo, open: ({ start, end }) => open({ start, end: end < Infinity ? end : undefined }) }
                  : undefined
              }
            />
          )}
        </div>
        {setup.solutions > 1 && <Solutions key={setup} watch={watch} />}
      </div>
      {moment && wasted ? <Waste words={sayWaste(wasted, moment.tally.placements, hasCuts)} /> : null}
    </>
  );
}

function sayWaste(wasted: number, placements: number, seeksBest: boolean): string {
  const all = number(placements);
  return seeksBest
    ? plural(wasted, {
        one: `# of ${all} placements led to no new best`,
        other: `# of ${all} placements led to no new best`,
      })
    : plural(wasted, {
        one: `# of ${all} placements led to no solution`,
        other: `# of ${all} placements led to no solution`,
      });
}

interface SearchTreeProps extends Omit<DrawingProps, 'figure' | 'step' | 'spotlightOn'> {
  watch: Watch;
  moment: Moment;
  growth: Growth;
  showsRejects: boolean;
}

function SearchTree({
  watch: {
    view,
    setup: { strategy },
  },
  moment,
  growth,
  showsRejects,
  ...props
}: SearchTreeProps): JSX.Element {
  const rems = props.box.width / remSize.value;
  const room = rems < 30 ? 'narrow' : rems < 60 ? 'middling' : 'wide';
  const figure = useMemo(
    () => figureOf(growth.root, view, { showsRejects, room, strategy }),
    [growth, showsRejects, room],
  );
  const step = Math.max(growth.from, Math.min(growth.to, moment.tally.step));
  const last = step === moment.tally.step && !props.isFast ? moment.last : undefined;
  const notes: DrawingProps['notes'] = (inSight, grown) => {
    // A node has no room to spell out a square, so a beginner is told what the short name means.
    const square =
      !props.actions && view.namesSquares && inSight.flatMap(({ text }) => text.match(/r\d+c\d+/) ?? [])[0];
    if (square) {
      const [, row = '', column = ''] = square.split(/[rc]/);
      return <p class="key">{t`${square} is row ${row}, column ${column}`}</p>;
    }
    if (view.partialKey && grown.length > 1 && room !== 'narrow')
      return (
        <p class="key" translate>
          {view.partialKey(strategy)}
        </p>
      );
    const isBare = grown.length === 1 && !moment.tally.done;
    return (
      isBare && <p class="hint" translate>{t`The tree grows from here, with a branch for each guess.`}</p>
    );
  };
  return (
    <TreeDrawing
      {...props}
      {...{ figure, step, notes }}
      spotlightOn={(grown) => spotlightOf(grown, step, last, !!view.worthOf)}
    />
  );
}

function SearchLegend({
  watch,
  showsRejects,
  hasWaste,
}: {
  watch: Watch;
  showsRejects: boolean;
  hasWaste: boolean;
}): JSX.Element {
  const { tally, calls = [] } = watch.player.glance.value ?? {};
  // Once it is needed, the key stays while the search runs. Else the legend would wrap and unwrap, and move the tree.
  const hasUntried = useRef(false);
  hasUntried.current =
    (hasUntried.current && !!tally?.step && !tally.done) ||
    calls.some(({ values }) => values.some(({ fate, fits }) => fate === 'untried' && fits));
  return (
    <Legend
      keys={[
        Boolean(tally?.solutions) && [
          'fruitful',
          watch.view.worthOf ? t`leads to a best` : t`leads to a solution`,
        ],
        !tally?.done && ['standing', t`current path`],
        !hasWaste && ['abandoned', t`abandoned`],
        ['cross', showsRejects ? (watch.view.rejectName ?? t`breaks a rule`) : t`dead end`],
        isDrawnWhole(watch)
          ? hasUntried.current && ['untried', t`not tried yet`]
          : ['fold', t`earlier steps`],
      ]}
    />
  );
}
