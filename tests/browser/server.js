// Serves the built site under a sub-path, as a course page or GitHub Pages would.

import { preview } from 'vite';

export default async function serve() {
  const server = await preview({
    base: '/class/turnback/',
    preview: { host: '127.0.0.1', port: 0 },
    logLevel: 'silent',
  });
  process.env.SITE = server.resolvedUrls.local[0];
  return () => server.close();
}
