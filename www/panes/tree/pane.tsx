// The search tree, in two views: the path that stands now, and the whole of a stretch of the run.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button, into, PaneHead } from '../../ui/controls.js';
import { useBox } from '../../ui/measure.js';
import type { PaneProps } from '../pane.js';
import { Branches } from './branches.js';
import { Icicle } from './icicle.js';
import { nodesIn, type TreeProps } from './nodes.js';
import { Path } from './path.js';

/** With more nodes than this, a tree is easier to read as an icicle. */
const MOST_BRANCHES = 300;

export function TreePane({ watch, settings }: PaneProps): JSX.Element {
  const { view, player, overview } = watch;
  const { treeView } = settings;
  const [element, box] = useBox<HTMLDivElement>();
  const moment = player.glance.value;
  const isPath = treeView.value === 'path';
  const [survey, span] = isPath ? [] : [overview.survey.value, overview.span.value];
  const nodes = useMemo(() => (survey && span ? nodesIn(survey, span) : []), [survey, span]);
  const isSmall = survey?.scale === 0 && nodes.length <= MOST_BRANCHES;

  const props: TreeProps | undefined = moment && {
    view,
    moment,
    box,
    isFast: player.motor.fast.value,
    goTo: (step) => player.goTo(step),
    open(subtree) {
      // A subtree is opened at its last step, when all of it has grown.
      if (subtree.end !== undefined) player.goTo(subtree.end);
      overview.open(subtree);
      treeView.value = 'whole';
    },
  };

  let legend = 'width: the steps spent · click to go there, double-click to open';
  if (isPath) legend = 'grey: abandoned, with the steps it cost · dashed: not tried yet';
  else if (isSmall) legend = 'click a node to go there, double-click to open';

  return (
    <>
      <PaneHead title="Search tree">
        <span class="legend">{legend}</span>
        {!isPath && overview.zoomed.value && (
          <Button class="quiet" onPress={() => overview.zoomOut()}>
            Whole search
          </Button>
        )}
        <div class="segments">
          <Button pressed={isPath} onPress={() => into(treeView)('path')}>
            Path
          </Button>
          <Button pressed={!isPath} onPress={() => into(treeView)('whole')}>
            Whole
          </Button>
        </div>
      </PaneHead>
      <div class="plot" ref={element}>
        {props &&
          box.width > 0 &&
          (isPath ? (
            <Path {...props} />
          ) : isSmall ? (
            <Branches {...props} nodes={nodes} />
          ) : (
            <Icicle {...props} nodes={nodes} overview={overview} />
          ))}
      </div>
    </>
  );
}
