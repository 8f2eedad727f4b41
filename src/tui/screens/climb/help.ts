import type { Topic } from '../../kit/help';

export const CLIMB_HELP: Topic = {
  title: 'How to climb',
  rules:
    'Clear ever larger boards. A miss is free, unless you had seen the partner of its first card, or its second card.',
  heading: 'Your climb',
  terms: [
    ['heart', 'forgetting costs one'],
    ['board', 'clearing one gives a heart back, up to three'],
    ['score', 'the pairs found, 125 at the top'],
  ],
};
