// A question of yes or no. Only a deliberate yes counts: Enter starts on no.
import type { Effect } from '../effects/effect';
import type { OpenScreen, Screen } from '../screen';
import { button, buttons } from './buttons';
import { blankLine, box, narrow, optional, rows } from './layout';
import { page } from './page';
import { text } from './text';

export interface Question {
  readonly question: string;
  readonly detail?: string;
  /** What the two buttons say. */
  readonly yes: string;
  readonly no: string;
  readonly effect: Effect;
}

const WIDEST = 60;
const NO = 1;

const screen: Screen<Question> = {
  name: 'confirm',
  needs: () => ({ width: 20, height: 8 }),

  view({ question, detail = '', yes, no, effect }, context) {
    const answers = [
      button('y', yes, () => ({ close: true, effects: [effect] })),
      { ...button('n', no, () => ({ close: true })), keys: ['n', 'r', 'q'] },
    ];
    const content = rows(
      blankLine(),
      text(`${question} (y/n)`, 'strong'),
      optional('last', text(detail, 'quiet')),
      blankLine('late'),
      buttons(answers, { width: 14, height: 1 }),
      blankLine(),
    );
    return page(context, { help: null }, narrow(WIDEST, box(content)));
  },
};

export const openQuestion = (state: Question): OpenScreen => ({ screen, state, focus: NO });
