import { defineConfig } from '@playwright/test';

const { CHROMIUM, CHROMIUM_SHELL } = process.env;
/** Most code is thrown away, with its page or its worker, before optimising it has paid. Only the hottest wasm is optimised. */
const LAZY_COMPILER = ['--js-flags=--no-maglev --no-opt --wasm-tiering-budget=2000000000'];
/** Messages between a browser's processes cost a tenth of the time. Pages and the sandbox keep their own processes. */
const FEWER_PROCESSES = [
  '--disable-gpu',
  '--in-process-gpu',
  '--num-raster-threads=1',
  // Each of these replaces a list of Playwright's own, so it ends with the names in that which matter here.
  '--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface',
  '--disable-features=RenderDocument,SpareRendererForSitePerProcess,AvoidUnnecessaryBeforeUnloadCheckSync,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning',
];
const args = [...LAZY_COMPILER, ...FEWER_PROCESSES];
const browserAt = (executablePath: string | undefined) => ({
  launchOptions: executablePath ? { args, executablePath } : { args },
});

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/server.js',
  // The tests are plain JavaScript, which Node can load as it is.
  build: { external: ['**/*.js'] },
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  // These only end a test that is stuck. They are long enough for a machine that is doing much else.
  timeout: 300_000,
  expect: { timeout: 60_000, toPass: { timeout: 60_000 } },
  use: {
    actionTimeout: 60_000,
    viewport: { width: 1280, height: 720 },
    // Animations cost more than the tests that they are in.
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
  },
  projects: [
    // Only a whole browser can tell whether a site may be installed.
    { name: 'chromium', grep: /@whole/, use: browserAt(CHROMIUM) },
    // The headless shell has no windows to set up, so a short test costs it little more than half as much.
    { name: 'shell', grepInvert: /@whole/, use: browserAt(CHROMIUM_SHELL || CHROMIUM) },
  ],
});
