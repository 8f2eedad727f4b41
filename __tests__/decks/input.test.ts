import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { openDeck } from '../../src/decks/open';
import { newFolder } from '../folders';
import { withUnixFiles, withUnixTools } from '../systems';

withUnixTools('a pipe that nothing writes to is called that', async () => {
  const path = join(newFolder(), 'pipe');
  execFileSync('mkfifo', [path]);
  expect((await openDeck(path)).error).toContain('It is a pipe, and nothing was written to it.');
});

withUnixFiles('a socket is called that', async () => {
  const path = join(newFolder(), 'socket');
  const server = createServer().listen(path);
  await once(server, 'listening');
  const { error } = await openDeck(path);
  server.close();
  expect(error).toContain('It is a socket');
});
