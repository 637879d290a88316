// The compact player, for a frame in a course page or a slide.

import type { JSX } from 'preact';
import { writeLink } from '../state/link.js';
import type { Model } from '../state/model.js';
import { Caption } from './caption.js';
import { MainBoard } from './stage.js';
import { TransportButtons } from './transport.js';

export function Embedded({ model }: { model: Model }): JSX.Element {
  return (
    <>
      <main class="embedded">
        <h1 class="unseen">Turnback</h1>
        <div class="stage" tabIndex={-1}>
          <MainBoard model={model} />
        </div>
        <Caption model={model} />
      </main>
      <footer>
        <TransportButtons model={model}>
          <a
            class="link"
            target="_blank"
            rel="noopener"
            href={writeLink({ ...model.link.value, embedded: false })}
          >
            Open in Turnback
          </a>
        </TransportButtons>
      </footer>
    </>
  );
}
