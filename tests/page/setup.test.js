import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { satisfies } from 'semver';
import { canBuildOn } from '../../scripts/lib/setup.js';

test('the guard lets through just the versions of Node that every tool runs on', () => {
  const tools = Object.values(JSON.parse(readFileSync('package-lock.json', 'utf8')).packages);
  const ranges = tools.flatMap(({ optional, engines }) => (!optional && engines?.node) || []);
  for (let major = 18; major <= 28; major++) {
    for (let minor = 0; minor <= 30; minor++) {
      const version = `${major}.${minor}.0`;
      const runsAll = ranges.every((range) => satisfies(version, range));
      assert.equal(canBuildOn(version), runsAll, version);
    }
  }
});

test('the packages are installed whatever the npm command outside was told', (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'turnback-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const write = (name, json) => writeFileSync(join(folder, name), JSON.stringify(json));
  const project = { type: 'module', devDependencies: { tool: 'file:tool' } };
  cpSync('scripts/lib', join(folder, 'scripts', 'lib'), { recursive: true });
  mkdirSync(join(folder, 'tool'));
  write('tool/package.json', { name: 'tool', version: '1.0.0' });
  write('package.json', project);
  write('package-lock.json', {
    lockfileVersion: 3,
    packages: {
      '': project,
      'node_modules/tool': { resolved: 'tool', link: true },
      tool: { version: '1.0.0', dev: true },
    },
  });

  const outer = {
    npm_config_global: 'true',
    npm_config_allow_scripts: 'turnback',
    NPM_CONFIG_DRY_RUN: 'true',
  };
  const { status, stderr } = spawnSync(
    process.execPath,
    ['-e', 'import("./scripts/lib/setup.js").then((setup) => setup.setUpPackages())'],
    { cwd: folder, env: { ...process.env, ...outer }, encoding: 'utf8' },
  );
  assert.equal(status, 0, stderr);
  assert.ok(existsSync(join(folder, 'node_modules', 'tool')));
});
