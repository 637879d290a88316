// The search tree's pane. It draws the tidy tree, and the icicle when there is too much for that.

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Span } from '../../session/overview.js';
import type { Watch } from '../../session/runs.js';
import { Button, into, Menu, PaneHead, refocus, Switch } from '../../ui/controls.js';
import { lazy } from '../../ui/lazy.js';
import { useBox } from '../../ui/measure.js';
import { classes } from '../../ui/words.js';
import type { PaneProps } from '../pane.js';
import { isSmall, useGrowth } from './growth.js';
import { nodesIn, type TreeProps } from './nodes.js';
import { Tidy, type TidyProps } from './tidy.js';

/** A stretch with more nodes than this is easier to read as an icicle. */
const MOST_TIDY = 120;
/** A search with no more than this can have a board at each node, and needs no icicle. */
const FEW_PLACEMENTS = 48;
const MOST_REJECTS_UNASKED = 64;

const Icicle = lazy('The icicle', () => import('./icicle.js'), 'div');
const Solutions = lazy('The solutions', () => import('./solutions.js'), 'div');

interface TreePaneProps extends PaneProps {
  /** Just the picture: no choice of view, and nothing in it to press. */
  plain?: boolean;
}

export function TreePane({ watch, settings, plain, enlarges }: TreePaneProps): JSX.Element {
  const { view, player, overview, setup } = watch;
  const { treeView } = settings;
  const [element, box] = useBox<HTMLDivElement>();
  const moment = player.glance.value;
  const isLarge = enlarges === true && settings.isTreeLarge.value;
  const hasControls = !plain || isLarge;
  const isFast = player.motor.fast.value;
  const whole = player.explorer.frontier.value;
  const isBig = (whole?.placements ?? 0) > FEW_PLACEMENTS;

  const isWhole =
    (hasControls && treeView.value === 'whole' && (isBig || !!overview.zoomed.value)) ||
    (isFast && !isSmall(watch));
  const [survey, span] = isWhole ? [overview.survey.value, overview.span.value] : [];
  const nodes = useMemo(() => (survey && span ? nodesIn(survey, span) : []), [survey, span]);
  const isIcicle = isWhole && !(survey?.scale === 0 && nodes.length <= MOST_TIDY && overview.zoomed.value);

  const canShowBoards = isLarge && !isBig;
  const showsBoards = canShowBoards && (settings.treeBoards.value ?? !view.partial);
  const hasRejects = (whole?.rejects ?? 0) > 0;
  const showsRejects =
    hasControls &&
    hasRejects &&
    (settings.treeRejects.value ?? (isLarge && (whole?.rejects ?? 0) <= MOST_REJECTS_UNASKED));

  const props: TreeProps | undefined = moment && {
    view,
    moment,
    box,
    isFast,
    goTo: (step) => player.goTo(step),
    open(subtree) {
      // A subtree is opened at its last step, when all of it has grown.
      if (subtree.end !== undefined) player.goTo(subtree.end);
      if (!isBig) return;
      overview.open(subtree);
      treeView.value = 'whole';
    },
  };

  return (
    <>
      <PaneHead title="Search tree">
        {isIcicle ? (
          <span class="legend">each bar is a guess, as wide as the steps that it cost</span>
        ) : (
          <Legend watch={watch} showsRejects={showsRejects} showsBoards={showsBoards} />
        )}
        {isLarge && !isIcicle && (
          <Menu name="Show" class="tree-options">
            {hasRejects && (
              <Switch on={showsRejects} onFlip={into(settings.treeRejects)}>
                Rejected values
              </Switch>
            )}
            <Switch on={showsBoards} off={!canShowBoards} onFlip={into(settings.treeBoards)}>
              A board at each node{!canShowBoards && ' (small searches only)'}
            </Switch>
          </Menu>
        )}
        {hasControls && isWhole && overview.zoomed.value && (
          <Button class="quiet" onPress={() => overview.zoomOut()}>
            Whole search
          </Button>
        )}
        {hasControls && isBig && (
          <div class="segments">
            <Button pressed={treeView.value === 'path'} onPress={() => into(treeView)('path')}>
              Path
            </Button>
            <Button pressed={treeView.value === 'whole'} onPress={() => into(treeView)('whole')}>
              Whole
            </Button>
          </div>
        )}
        {isLarge && <SavePicture />}
        {enlarges && (
          <Button
            class="small enlarge"
            onPress={() => {
              settings.isTreeLarge.value = !isLarge;
              refocus('.enlarge');
            }}
          >
            {isLarge ? 'Shrink' : 'Enlarge'}
          </Button>
        )}
      </PaneHead>
      <div class="orchard">
        <div class="plot" ref={element}>
          {props &&
            box.width > 0 &&
            (isIcicle ? (
              <Icicle {...props} nodes={nodes} overview={overview} />
            ) : (
              <Grown
                {...props}
                watch={watch}
                span={span}
                isLive={hasControls}
                showsRejects={showsRejects}
                showsBoards={showsBoards}
              />
            ))}
        </div>
        {setup.solutions > 1 && <Solutions key={setup} watch={watch} />}
      </div>
    </>
  );
}

function Grown({
  watch,
  span,
  ...props
}: Omit<TidyProps, 'growth'> & { watch: Watch; span: Span | undefined }): JSX.Element | null {
  const growth = useGrowth(watch, props.moment.tally, span);
  return growth ? <Tidy {...props} growth={growth} /> : null;
}

function Legend({
  watch,
  showsRejects,
  showsBoards,
}: {
  watch: Watch;
  showsRejects: boolean;
  showsBoards: boolean;
}): JSX.Element {
  const { tally, calls = [] } = watch.player.glance.value ?? {};
  const hasUntried = calls.some(({ values }) => values.some(({ fate, fits }) => fate === 'untried' && fits));
  const keys = [
    tally?.solutions ? ['fruitful', 'leads to a solution'] : undefined,
    tally?.done ? undefined : ['standing', 'current path'],
    ['abandoned', 'abandoned'],
    ['cross', showsRejects ? (watch.view.rejectName ?? 'breaks a rule') : 'dead end'],
    isSmall(watch) ? hasUntried && !showsBoards && ['untried', 'not tried yet'] : ['fold', 'earlier steps'],
  ];
  return (
    <ul class={classes('legend', showsBoards && 'square')} aria-hidden="true">
      {keys.map(
        (key) =>
          key && (
            <li key={key[0]} data-key={key[0]}>
              {key[1]}
            </li>
          ),
      )}
    </ul>
  );
}

function SavePicture(): JSX.Element {
  const [hasFailed, setFailed] = useState(false);
  const savePicture = async (): Promise<void> =>
    (await import('../pictures.js')).savePicture(
      { part: 'tree', withSentence: false },
      'PNG',
      'turnback-tree',
    );
  return (
    <Button
      class="small"
      onPress={() =>
        void savePicture().then(
          () => setFailed(false),
          () => setFailed(true),
        )
      }
    >
      {hasFailed ? 'Not saved: try again' : 'Save picture'}
    </Button>
  );
}
