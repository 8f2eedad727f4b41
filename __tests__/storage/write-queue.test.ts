import { WriteQueue } from '../../src/storage/write-queue';

let queue, written, broken;

beforeEach(() => {
  [written, broken] = [[], new Set()];
  queue = new WriteQueue(() => {});
});

function add(file, text) {
  const run = () => {
    if (broken.has(text)) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
    written.push(text);
  };
  queue.add({ file, run });
}

test('a write that would work waits for an earlier one to its file, and for no other', async () => {
  broken.add('first');
  add('a', 'first');
  add('a', 'second');
  add('b', 'other');
  await queue.flush();
  expect([written, queue.failed.length]).toEqual([['other'], 2]);
  broken.clear();
  await queue.flush();
  expect(written).toEqual(['other', 'first', 'second']);
});
