import type { Glyphs } from '../../../text/glyphs';
import type { Topic } from '../../kit/help';

export const reviewHelp = ({ miss, better, speck }: Glyphs): Topic => ({
  title: 'How to read the review',
  rules:
    'Each guess shows the cards as you could have known them then. Found pairs are gone, and the cards that had been seen are grey.',
  heading: 'What you see',
  terms: [
    [miss, 'the wrong card'],
    [better, 'the better card'],
    [speck, 'not seen by then'],
    ['par', 'what perfect memory needs'],
    ['slip', 'a guess that memory could have bettered'],
    ['luck', 'what the deal gave or took'],
  ],
});
