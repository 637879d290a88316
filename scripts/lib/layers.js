// The order of the page's folders. An import may point only to its own folder, or to one further left.

import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { root } from './shell.js';

const LAYERS = [
  ['api', 'ui'],
  ['engine'],
  ['problem'],
  ['problems', 'session'],
  ['panes'],
  ['screens'],
  ['app'],
];
/** Only these may name a problem. Everything else asks a kind what it can do. */
const NAMES_PROBLEMS = /^(app\/|screens\/lesson\/chapters\/)/;
const IMPORT = /(?:from|import) ?\(?['"](\.[^'"]*)['"]/g;

/**
 * Why one file may not import another, or undefined if it may. Both paths start inside www/.
 * @param {string} importer
 * @param {string} imported
 */
export function objection(importer, imported) {
  const [[from = '', ownProblem], [to = '', problem]] = [importer.split('/'), imported.split('/')];
  const layerOf = (/** @type {string} */ folder) => LAYERS.findIndex((layer) => layer.includes(folder));
  if (layerOf(from) < 0) return `${from} has no place in the order`;
  if (from === to)
    return to === 'problems' && problem !== ownProblem
      ? 'what problems share belongs in problem/'
      : undefined;
  if (layerOf(to) < 0 || layerOf(to) >= layerOf(from)) return `${to}/ is not to the left of ${from}/`;
  return to === 'problems' && !NAMES_PROBLEMS.test(importer)
    ? 'only app/ and the chapters name a problem'
    : undefined;
}

/** A line for each import in www/ that breaks the order. */
export function importsOutOfOrder() {
  const files = readdirSync(join(root, 'www'), { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.(tsx?|css)$/.test(file));
  return files.flatMap((file) =>
    [...readFileSync(join(root, 'www', file), 'utf8').matchAll(IMPORT)].flatMap(([, path = '']) => {
      const why = objection(file, posix.join(posix.dirname(file), path));
      return why ? [`www/${file} imports ${path}: ${why}`] : [];
    }),
  );
}
