// The page of the forgetting curve.
import { ENOUGH_CHANCES, type RecallRow } from '../../../analysis/recall';
import { agesText, recallSentence } from '../../../messages/stats';
import { gap, optional } from '../../kit/layout';
import { drawn, type Parts } from '../../kit/part';
import { text } from '../../kit/text';
import { barChart, type Bar } from '../../scene/charts';
import { stackCentred } from '../../scene/lines';

const percent = (share: number) => `${Math.round(100 * share)}%`;

export function memoryPage(recall: readonly RecallRow[]): Parts {
  const sentence = recallSentence(recall);
  if (!sentence) return text('Play a few more games alone, to see how quickly you forget a card.');
  const bars = recall
    .filter(({ chances }) => chances >= ENOUGH_CHANCES)
    .map((row): Bar => ({
      value: row.hits / row.chances,
      tone: 'info',
      captions: [
        { text: percent(row.hits / row.chances), tone: 'strong' },
        { text: agesText(row), tone: 'quiet' },
      ],
    }));
  const chart = drawn(4, 36, (rect, { glyphs }) => ({
    labels: stackCentred(
      barChart(
        { bars, top: 1, format: percent, widestBar: Math.floor(rect.width / 8) },
        rect,
        glyphs,
      ),
      rect,
    ),
  }));
  return [
    text(sentence, 'strong'),
    gap(),
    chart,
    optional('last', text('guesses since you saw the card', 'quiet')),
  ];
}
