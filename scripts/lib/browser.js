// Finds a Chromium for the tests and benchmarks, and installs one if there is none.

import { existsSync } from 'node:fs';
import { attempt, onPath, say, stop, tool } from './shell.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

async function findChromium() {
  const { chromium } = await import('@playwright/test');
  const places = [...NAMES.map(onPath), ...PLACES, chromium.executablePath()];
  return process.env.CHROMIUM || places.find((path) => path && existsSync(path));
}

/** The path of a Chromium. Set CHROMIUM to choose one. */
export async function setUpChromium() {
  if (!(await findChromium()) && onPath('apt-get') && process.getuid?.() === 0) {
    say('Installing Chromium with apt-get');
    if (attempt(['apt-get', 'update', '-qq'])) {
      attempt(['apt-get', 'install', '-y', '-qq', 'chromium'], { DEBIAN_FRONTEND: 'noninteractive' });
    }
  }
  if (!(await findChromium())) {
    say("Downloading Playwright's Chromium");
    attempt([...tool('@playwright/test', 'playwright'), 'install', 'chromium']);
  }
  return (await findChromium()) ?? stop('Install Chromium or Chrome, or set CHROMIUM to its path.');
}
