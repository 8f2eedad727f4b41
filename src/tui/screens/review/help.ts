import type { Glyphs } from '../../../text/glyphs';
import type { Topic } from '../../kit/help';

export const reviewHelp = ({ miss, better }: Glyphs): Topic => ({
  title: 'How to read the review',
  rules:
    'Each guess shows the board as it lay. A card that had been seen by then has its face written on its back.',
  heading: 'What you see',
  terms: [
    [miss, 'the wrong card'],
    [better, 'the better card'],
    ['slip', 'a guess that memory could have bettered'],
    ['luck', 'what the deal gave or took'],
  ],
});
