// The page of the forgetting curve.
import { ENOUGH_CHANCES, type RecallRow } from '../../../analysis/recall';
import { agesText, recallSentence } from '../../../messages/stats';
import { backKey, hinted } from '../../kit/keys';
import { gap, optional } from '../../kit/layout';
import { page } from '../../kit/page';
import { drawn, type Parts } from '../../kit/part';
import { text } from '../../kit/text';
import { barChart, type Bar } from '../../scene/charts';
import { stackCentred } from '../../scene/lines';
import type { Binding, Screen } from '../../screen';

const percent = (share: number) => `${Math.round(100 * share)}%`;

function curve(recall: readonly RecallRow[]): Parts {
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

const screen: Screen<readonly RecallRow[]> = {
  name: 'curve',
  view: (recall, context) =>
    page(context, { title: 'How you forget', back: backKey('f'), help: null }, curve(recall)),
};

/** It is there before the games are counted, so that the hints do not move under the mouse. */
export const curveKey = (recall: readonly RecallRow[] | undefined): Binding<never> =>
  hinted('f', 'how you forget', () => (recall ? { open: { screen, state: recall } } : {}));
