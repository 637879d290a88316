// The sentence that says what has happened, to the eye and to a screen reader.

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Sentence } from '../boards/view.js';
import { number } from '../parts/words.js';
import type { Model } from '../state/model.js';

/** With a model, a screen reader hears every sentence only while that is slow enough to keep up with. */
export function Said({
  sentence: { tone, lead, rest },
  model,
}: {
  sentence: Sentence;
  model?: Model;
}): JSX.Element {
  const motor = model?.transport.value?.motor;
  const isHurried = motor?.moving.value && (motor.fast.value || motor.speed.value > 1);
  return (
    <>
      <p role="status" aria-live={isHurried ? 'off' : 'polite'} class={`sentence ${tone}`}>
        {/* A new element is heard, even if its words are those that the run stopped at. */}
        <span key={isHurried}>
          <strong>{lead}</strong> {rest}
        </span>
      </p>
      {model && <Summary model={model} isHurried={isHurried} />}
    </>
  );
}

const SUMMARY_EVERY = 4000;

/** What a screen reader hears at speed. */
function Summary({ model, isHurried }: { model: Model; isHurried: boolean | undefined }): JSX.Element {
  const [summary, setSummary] = useState('');
  useLayoutEffect(() => {
    if (!isHurried) return setSummary('');
    function summarise(): void {
      const tally = model.watch.peek()?.player.moment.peek()?.tally;
      const counts = tally
        ? `: ${number(tally.placements)} placed, ${number(tally.undos)} undone, at depth ${tally.depth}`
        : '';
      setSummary(`Playing. Step ${number(model.transport.peek()?.step.peek() ?? 0)}${counts}.`);
    }
    summarise();
    const timer = setInterval(summarise, SUMMARY_EVERY);
    return () => clearInterval(timer);
  }, [isHurried]);
  return (
    <p class="unseen" aria-live="polite">
      {summary}
    </p>
  );
}
