import { WriteQueue } from '../../src/storage/write-queue';

let queue, written, broken, warnings;

beforeEach(() => {
  [written, broken, warnings] = [[], new Set(), []];
  queue = new WriteQueue('folder', true);
  queue.onWarning = (warning) => warnings.push(warning);
});

function add(file, text) {
  const run = () => {
    if (broken.has(text)) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
    written.push(text);
  };
  queue.add({ subject: 'Games', file, run });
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

test('a failure that goes on is told once, though other files are written meanwhile', async () => {
  broken.add('first');
  add('a', 'first');
  add('b', 'other');
  await queue.flush();
  add('b', 'another');
  await queue.flush();
  expect([warnings.length, queue.isFailing]).toEqual([1, true]);
});
