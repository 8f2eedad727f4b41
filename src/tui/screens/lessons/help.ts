import type { Topic } from '../../kit/help';

export const LESSON_HELP: Topic = {
  title: 'How to learn',
  rules:
    'A word comes back when you are about to forget it. A missed one is asked again until it is right.',
  heading: 'Your words',
  terms: [
    ['due', 'to be asked today'],
    ['learning', 'comes back within 21 days'],
    ['known', 'can wait 21 days or more'],
    ['almost', 'close, and asked again'],
    ['practice', 'never changes what is due'],
  ],
};
