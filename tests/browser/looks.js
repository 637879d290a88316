// What a designer would measure. Each of these returns what it finds, by name.

import axe from 'axe-core';

const CONTROLS =
  'button, a[href], select, input, textarea, summary, [role=button], [role=slider], [tabindex="0"]';

export const controlsInSight = (page) =>
  page
    .locator(CONTROLS)
    .evaluateAll((all) =>
      all.filter((one) => one.checkVisibility()).map((one) => one.ariaLabel ?? one.textContent),
    );

export const scrollers = (page, among = 'html, body *') =>
  page.locator(among).evaluateAll((all) =>
    all
      .filter((one) => one === document.documentElement || /auto|scroll/.test(getComputedStyle(one).overflow))
      .filter((one) => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1)
      .map((one) => `${one.tagName}.${one.className}`),
  );

/** Sideways overflow, controls that are cut off or covered, and labels of the tree that overprint. */
export const flaws = (page) =>
  page.evaluate(() => {
    const found = [];
    const nameOf = (one) => one.ariaLabel ?? one.textContent;
    for (const one of [document.documentElement, ...document.querySelectorAll('header, main, footer, .pane')])
      if (one.scrollWidth > one.clientWidth + 1) found.push(`${one.tagName}.${one.className} overflows`);

    const ruler = document.createElement('canvas').getContext('2d');
    for (const one of document.querySelectorAll('button, select, input, a[href]')) {
      if (!one.checkVisibility() || one.closest('.unseen')) continue;
      one.scrollIntoView({ block: 'center' });
      const { left, right, top, bottom } = one.getBoundingClientRect();
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const edges = [
        [left + 3, y],
        [right - 3, y],
        [x, top + 3],
        [x, bottom - 3],
      ];
      if (!edges.every((point) => one.contains(document.elementFromPoint(...point))))
        found.push(`${nameOf(one)} is cut off or covered`);
      const style = getComputedStyle(one);
      const room =
        one.clientWidth - Number.parseFloat(style.paddingLeft) - Number.parseFloat(style.paddingRight);
      ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
      // A list may shorten a long choice, but not its first dozen letters.
      const needed =
        one.selectedOptions?.[0] && ruler.measureText(one.selectedOptions[0].text.slice(0, 12)).width;
      if (needed > room + 2 || (one.matches('button') && one.scrollWidth > one.clientWidth + 1))
        found.push(`${nameOf(one)} is too narrow for its words`);
    }

    const labels = [
      ...document.querySelectorAll('.tree .plot text:not(.board *), .tree .cross, .tree .mount'),
    ].map((one) => [one.textContent || one.classList[0], one.getBoundingClientRect()]);
    for (const [index, [name, box]] of labels.entries()) {
      for (const [other, { left, right, top, bottom }] of labels.slice(0, index)) {
        const across = Math.min(right, box.right) - Math.max(left, box.left);
        const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
        if (across > 1 && down > 2) found.push(`“${name}” overprints “${other}”`);
      }
    }
    return found;
  });

/** What axe finds, outside the parts that `exclude` selects, by the named rules or else by all. */
export async function barriers(page, exclude = [], runOnly = undefined) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(
    async ([exclude, runOnly]) => {
      const options = { runOnly, rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] };
      const { violations } = await window.axe.run({ exclude }, options);
      return violations.flatMap(({ id, nodes }) =>
        nodes
          .slice(0, 3)
          .map(({ target, failureSummary }) => `${id}: ${target} ${failureSummary.slice(0, 200)}`),
      );
    },
    [exclude, runOnly],
  );
}
