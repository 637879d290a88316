// The stretch of a run that the scrubber and the tree both show, and a survey of it.
//
// Invariant: a survey's strips are `2 ** scale` steps wide and start at multiples of that, so they
// line up with the timeline's checkpoints, and stay put while the known range grows.

import { computed, effect, signal } from '@preact/signals';
import type { TreeNode } from '../engine/run.js';
import type { Player } from './player.js';

export interface Span {
  from: number;
  to: number;
}

export interface Survey {
  scale: number;
  /** The index of the first strip. */
  first: number;
  least: number[];
  greatest: number[];
  /** The subtrees that end in the strips and are at least one strip wide. */
  nodes: TreeNode[];
  /** The ones that are still open at the end of the last strip. */
  open: TreeNode[];
}

const MOST_STRIPS = 1024;
/** A stretch this short is surveyed step by step, so that its whole tree can be drawn. */
const STEP_BY_STEP = 4096;
const NARROWEST = 8;
const RESURVEY_EVERY = 120;

export class Overview {
  /** The stretch that has been zoomed in on, if one has. */
  readonly zoomed = signal<Span | undefined>(undefined);
  readonly span = computed(() => this.zoomed.value ?? this.#whole.value);
  readonly canZoomIn = computed(() => this.#lastKnown.value - this.span.value.from > NARROWEST);
  /** The last step that is known. */
  readonly known = computed(() => this.#player.explorer.known.value);
  readonly survey = signal<Survey | undefined>(undefined);
  readonly close: () => void;
  readonly #player: Player;
  /** While the end is unknown there is room to spare, for the known range to grow into. */
  readonly #end = computed(() => {
    const { known, done } = this.#player.explorer;
    return done.value ? known.value : 2 ** Math.ceil(Math.log2(known.value * 1.05 + NARROWEST));
  });
  readonly #whole = computed<Span>(() => ({ from: 0, to: this.#end.value }));
  readonly #lastKnown = computed(() => Math.min(this.span.value.to, this.#player.explorer.known.value));
  #surveying = false;

  constructor(player: Player) {
    this.#player = player;
    const stops = [
      effect(() => {
        void [this.span.value, this.#lastKnown.value];
        void this.#keepSurveying();
      }),
      player.step.subscribe((step) => this.#follow(step)),
    ];
    this.close = () => {
      for (const stop of stops) stop();
    };
  }

  /** Shows `width` steps starting at `from`, or as near to that as fits. */
  show(from: number, width: number): void {
    const end = this.#player.explorer.known.peek();
    const steps = Math.max(NARROWEST, Math.round(width));
    const start = Math.max(0, Math.min(Math.round(from), end - steps));
    this.zoomed.value = steps >= end ? undefined : { from: start, to: start + steps };
  }

  /** Multiplies the width by `factor`, keeping the step `anchor` where it is on screen. */
  zoom(factor: number, anchor = this.#player.step.peek()): void {
    const { from, to } = this.span.peek();
    const width = Math.max(NARROWEST, (to - from) * factor);
    const fixed = anchor >= from && anchor <= to ? anchor : (from + to) / 2;
    this.show(fixed - ((fixed - from) / (to - from)) * width, width);
  }

  zoomOut(): void {
    this.zoomed.value = undefined;
  }

  /** Shows just the steps of a subtree. */
  open({ start, end = this.#player.explorer.known.peek() }: Pick<TreeNode, 'start' | 'end'>): void {
    this.show(start - 1, end - start + 1);
  }

  #follow(step: number): void {
    const zoomed = this.zoomed.peek();
    if (!zoomed || (step >= zoomed.from && step <= zoomed.to)) return;
    const width = zoomed.to - zoomed.from;
    this.show(step - width * (step > zoomed.to ? 0.1 : 0.9), width);
  }

  async #keepSurveying(): Promise<void> {
    if (this.#surveying) return;
    this.#surveying = true;
    let done: [Span, number] | undefined;
    while (done?.[0] !== this.span.peek() || done[1] !== this.#lastKnown.peek()) {
      done = [this.span.peek(), this.#lastKnown.peek()];
      await this.#takeSurvey(...done);
      await new Promise((resolve) => setTimeout(resolve, RESURVEY_EVERY));
    }
    this.#surveying = false;
  }

  async #takeSurvey(span: Span, last: number): Promise<void> {
    const { run } = this.#player;
    const width = span.to - span.from;
    const scale = width <= STEP_BY_STEP ? 0 : Math.ceil(Math.log2(width / MOST_STRIPS));
    const first = Math.floor(span.from / 2 ** scale);
    const count = Math.ceil(last / 2 ** scale) - first;
    let survey = reused(this.survey.peek(), scale, first, count);
    let shownAt = performance.now();

    while (survey.least.length < count) {
      const { least, greatest, nodes } = survey;
      const more = await run.survey(scale, first + least.length, Math.min(count - least.length, 256));
      if (more.least.length === 0) break;
      survey = {
        ...survey,
        least: least.concat(more.least),
        greatest: greatest.concat(more.greatest),
        nodes: nodes.concat(more.nodes),
      };
      const isStale = this.span.peek() !== span;
      if (isStale && this.zoomed.peek()) return;
      if (isStale) break;
      if (performance.now() - shownAt > RESURVEY_EVERY && survey.least.length < count) {
        this.survey.value = await this.#withOpenNodes(survey);
        shownAt = performance.now();
      }
    }
    this.survey.value = await this.#withOpenNodes(survey);
  }

  async #withOpenNodes(survey: Survey): Promise<Survey> {
    const { path } = await this.#player.run.hindsight(
      (survey.first + survey.least.length) * 2 ** survey.scale,
    );
    return { ...survey, open: path };
  }
}

/** As much of an old survey as serves a new one. Two strips merge into one of the next scale. */
function reused(old: Survey | undefined, scale: number, first: number, count: number): Survey {
  const survey: Survey = { scale, first, least: [], greatest: [], nodes: [], open: [] };
  if (!old || old.scale > scale || old.first * 2 ** old.scale !== first * 2 ** scale) return survey;

  const group = 2 ** (scale - old.scale);
  // The old survey's last strip may have been only partly explored.
  const kept = Math.min(count, Math.floor((old.least.length - 1) / group));
  for (let strip = 0; strip < kept; strip++) {
    survey.least.push(Math.min(...old.least.slice(strip * group, (strip + 1) * group)));
    survey.greatest.push(Math.max(...old.greatest.slice(strip * group, (strip + 1) * group)));
  }
  const lastStep = (first + kept) * 2 ** scale;
  survey.nodes = old.nodes.filter(
    ({ start, end = Infinity }) => end <= lastStep && end - start + 1 >= 2 ** scale,
  );
  return survey;
}
