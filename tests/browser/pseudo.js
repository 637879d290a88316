// A lengthened pseudo-language, which finds text that is not a message, and room that only English fits in.
// It is served in the place of Spanish, so the site has no trace of it.

import { compiledCatalogue, entriesOf } from '../../scripts/lib/catalogues.js';

const ACCENTED = Object.fromEntries([...'aeiouAEIOU'].map((vowel, index) => [vowel, 'áéíóúÁÉÍÓÚ'[index]]));

/** Each vowel is accented and doubled, which adds about a third, and no word is left in plain letters. */
export const pseudo = (text) =>
  text.replace(/<\/?\w+>|[a-z]+/gi, (word) => {
    if (word.startsWith('<')) return word;
    const longer = word.replace(/[aeiou]/gi, (vowel) => ACCENTED[vowel] + ACCENTED[vowel.toLowerCase()]);
    return longer === word ? `${word}ç` : longer;
  });

function lengthened(message) {
  if (typeof message === 'string') return pseudo(message);
  return message.map((token) => {
    if (typeof token === 'string') return pseudo(token);
    const [index, kind, cases] = token;
    return cases ? [index, kind, eachOf(cases)] : token;
  });
}
const eachOf = (messages) =>
  Object.fromEntries(Object.entries(messages).map(([key, it]) => [key, lengthened(it)]));

/** After this, a link with `lang=es` opens in the pseudo-language. */
export function servePseudo(page) {
  const english = compiledCatalogue(
    entriesOf('es').map((entry) => ({ ...entry, translation: entry.english })),
  );
  const body = `export default ${JSON.stringify(eachOf(english))}`;
  return page.route(/\/assets\/es-[\w-]{8}\.js$/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body }),
  );
}

/** Names that are the same in every language, and the words of Spanish numbers and lists. */
const EVERYWHERE =
  /\b(Turnback|Python|JavaScript|Java|PNG|SVG|GIF|CSV|mil|mill|millón|millones|billón|billones)(?!\p{L})/gu;

/** The examples' own words, which are part of a puzzle's text and so the same in every language. */
export const TIMETABLE_NAMES = /\b(Monday|Tuesday|Wednesday|Art|Biology|Chemistry|French|History|Maths)\b/g;

/** What is seen or heard that has a word in plain letters, and is marked neither as English nor as a name. */
export async function untranslated(page, names = /^$/g) {
  const texts = await page.locator('body *').evaluateAll((all) =>
    all
      .filter(
        (one) =>
          (one.closest('select') ?? one).checkVisibility() && !one.closest('[lang=en], textarea *, style'),
      )
      .flatMap((one) => {
        // Boards and trees are kept from a browser's translator, but their words are still the page's to translate.
        const heard = [
          'aria-label',
          'aria-valuetext',
          'aria-description',
          'aria-roledescription',
          'title',
          'alt',
          'placeholder',
          'label',
        ];
        const isName = one.closest('[translate=no]:not(.board, .plot)') || one.matches('textarea');
        const own = isName
          ? []
          : [...one.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data);
        const drawn = ['::before', '::after'].map(
          (part) => /^"(.*)"$/.exec(getComputedStyle(one, part).content)?.[1],
        );
        return [...own, ...drawn, ...heard.map((name) => one.getAttribute(name))].filter(Boolean);
      }),
  );
  const isPlain = (text) =>
    /(?<![\p{L}\d])[A-Za-z][a-z]+(?![\p{L}\d])/u.test(
      text
        .replace(/\u2066.*?\u2069/gs, '')
        .replace(EVERYWHERE, '')
        .replace(names, ''),
    );
  return [...new Set(texts.filter(isPlain))];
}

/** Text that runs off the window's side, out of its button, or under the edge of a box that does not scroll. */
export const clipped = (page) =>
  page.evaluate(() => {
    const found = new Set();
    const range = document.createRange();
    function isCut(box, element) {
      let [scrollsAcross, scrollsDown] = [false, false];
      for (let one = element; one !== document.documentElement; one = one.parentElement) {
        const { overflowX, overflowY, position } = getComputedStyle(one);
        const { left, right, top, bottom } = one.getBoundingClientRect();
        scrollsAcross ||= /auto|scroll/.test(overflowX);
        scrollsDown ||= /auto|scroll/.test(overflowY);
        const holds = (overflow) => overflow !== 'visible' || one.matches('button');
        if (!scrollsAcross && holds(overflowX) && (box.left < left - 1 || box.right > right + 1)) return true;
        // A line's box is a little taller than its letters.
        if (!scrollsDown && holds(overflowY) && (box.top < top - 4 || box.bottom > bottom + 4)) return true;
        if (position === 'fixed') break;
      }
      return !scrollsAcross && (box.left < -1 || box.right > document.documentElement.clientWidth + 1);
    }
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement: element } = walker.currentNode;
      if (!/\p{L}/u.test(data) || element.closest('.unseen, select, textarea, [translate=no]')) continue;
      if (!element.checkVisibility({ visibilityProperty: true })) continue;
      range.selectNode(walker.currentNode);
      if ([...range.getClientRects()].some((box) => isCut(box, element))) found.add(data);
    }
    return [...found];
  });
