// The state of For teachers. There is one, so that its tables stay while a student's run is looked at.

import { effect, signal } from '@preact/signals';
import type { Delivery, Session } from '../../session/session.js';
import { into } from '../../ui/controls.js';
import { store, stored } from '../../ui/storage.js';
import type { Mark } from '../code/marker.js';
import type { Problem } from '../code/program/known.js';
import type { Draft } from '../code/program/plan.js';
import { papersIn } from './intake/papers.js';
import { handInLane, type Result, type Sent, sentIn } from './marking/hand-ins.js';
import { languageOfPaper, type Program, programLanes, programsIn } from './marking/programs.js';
import { Queue } from './marking/queue.js';

export const SECTIONS = {
  slides: 'Slides',
  set: 'Set homework',
  'hand-ins': 'Mark homework',
  programs: 'Mark code',
};
export type Section = keyof typeof SECTIONS;

const STORAGE_KEY = 'turnback.teachers';

export class Staffroom {
  readonly section = signal<Section>('slides');
  readonly handIns: Queue<Sent, Result>;
  readonly programs: Queue<Program, Mark>;
  readonly isReading = signal(false);
  /** What there is to say about the last thing that came in. */
  readonly news = signal<{ words: string; isRefusal: boolean } | undefined>(undefined);
  /** The problem that the teacher has said the programs solve. */
  readonly problem = signal<Problem | undefined>(undefined);
  /** The letters that tell one homework from another. They last as long as the tab, so the same choices give the same link. */
  readonly set: string;
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
    this.handIns = new Queue('turnback.hand-ins', async () => [handInLane(session.catalogue)]);
    this.programs = new Queue('turnback.marking', () => programLanes(session.catalogue));
    this.problem.value = this.programs.rows.peek().find(({ item }) => item.draft)?.item.draft?.problem;
    const { section, set } = stored(STORAGE_KEY, 'sessionStorage');
    this.set = typeof set === 'string' ? set : Math.random().toString(36).slice(2, 6);
    if (String(section) in SECTIONS) this.section.value = section as Section;
    this.section.subscribe(() => into(this.news)(undefined));
    effect(() => {
      const section = this.section.value;
      const showsTable = session.teachers.value !== undefined && ['hand-ins', 'programs'].includes(section);
      store(STORAGE_KEY, { version: 1, section, showsTable, set: this.set }, 'sessionStorage');
    });
  }

  /** Hand-ins and programs each go to their own table, wherever they were dropped. */
  async receive(delivery: Delivery): Promise<void> {
    const isForHandIns = typeof delivery === 'string' || this.section.peek() === 'hand-ins';
    this.section.value = isForHandIns ? 'hand-ins' : 'programs';
    this.news.value = undefined;
    this.isReading.value = true;
    try {
      const papers = await papersIn(delivery);
      const code = papers.filter((paper) => paper.path && languageOfPaper(paper));
      const isAllCode = (!isForHandIns || code.length > 0) && !sentIn(papers).some(({ code }) => code);
      const sent = isAllCode ? [] : sentIn(papers.filter((paper) => !code.includes(paper)));
      const programs = programsIn(isAllCode ? papers : code, this.problem.peek());
      const added =
        this.handIns.add(sent, ({ code, place }) => code?.letters ?? place) +
        this.programs.add(programs, ({ path, draft }) => `${path}\n${draft?.source}`);
      this.section.value = isAllCode ? 'programs' : 'hand-ins';
      const repeats = sent.length + programs.length - added;
      if (repeats > 0)
        this.#tell(`${repeats} of these ${repeats === 1 ? 'was' : 'were'} in the table already.`, false);
      else if (added === 0)
        this.#tell(
          papers.length > 0
            ? 'There is no hand-in in that. Each starts with “[Turnback”.'
            : 'There are no files in that.',
          true,
        );
    } catch (error) {
      this.#tell(`${(error as Error).message}.`, true);
    }
    this.isReading.value = false;
  }

  /** Marks the programs again, as answers to this problem. */
  judgeAs(problem: Problem | undefined): void {
    this.problem.value = problem;
    this.programs.replace(
      this.programs.rows
        .peek()
        .map(({ item }) => ({ item: { ...item, draft: item.draft && { ...item.draft, problem } } })),
    );
  }

  close(): void {
    this.#session.teachers.value = undefined;
  }

  /** Shows a student's run in Your code. It is run again, since the tapes of a whole class are too big to keep. */
  async open(name: string, draft: Draft, isInFurtherTest: boolean): Promise<void> {
    const session = this.#session;
    const coach = await import('../code/coach.js').then(
      ({ coachOf }) => coachOf(session),
      () => undefined,
    );
    if (!coach) return this.#tell('Your code could not be fetched. Check the network.', true);
    if (session.mode.peek() !== 'code') session.switchTo('code');
    this.close();
    const table = this.section.peek();
    const go = (): void => {
      this.section.value = table;
      session.teachers.value = {};
    };
    await coach.review({ name, draft, back: { name: 'Back to the table', go } }, isInFurtherTest);
  }

  #tell(words: string, isRefusal: boolean): void {
    this.news.value = { words, isRefusal };
  }
}
