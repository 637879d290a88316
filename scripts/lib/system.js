// Programs that the tests need from the system.

import { attempt, onPath, say, stop } from './shell.js';

/**
 * Does nothing unless this is a Debian machine and the user is root. It waits for any other apt-get that is running.
 * @param {string} name
 */
export function installWithApt(name) {
  if (!onPath('apt-get') || process.getuid?.() !== 0) return;
  say(`Installing ${name} with apt-get`);
  attempt(['apt-get', 'update', '-qq']);
  attempt(
    ['apt-get', 'install', '-y', '-qq', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=600', name],
    {
      DEBIAN_FRONTEND: 'noninteractive',
    },
  );
}

/** Recording copies and listings are tested with real compilers. */
export function setUpCompilers() {
  for (const [program, debian] of Object.entries({ javac: 'default-jdk-headless', 'g++': 'g++' })) {
    if (!onPath(program)) installWithApt(debian);
    if (!onPath(program)) stop(`Install ${program}. The tests need Java 17 or later, and g++.`);
  }
}
