import { showCard } from '../../src/tui/scene/scene';
import { paperOf } from '../../src/tui/widgets/style';
import { Theme } from '../../src/tui/widgets/theme';

test.each(['up', 'taken'])(
  'each of the 26 pairs has its own colour when %s, and none is that of a card without one',
  (state) => {
    const theme = new Theme({ colours: 256 });
    const colours = [null, ...Array(26).keys()].map((pair) =>
      paperOf(theme.card(showCard({}, 'A', { pair, state }))),
    );
    expect(new Set(colours).size).toBe(27);
  },
);
