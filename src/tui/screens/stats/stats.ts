// The statistics, on four pages.
import type { Overview } from '../../../records/overview';
import type { Topic } from '../../kit/help';
import { backKey, hinted, tabKeys } from '../../kit/keys';
import { chooseBeside, optionLine, optionsOf } from '../../kit/options';
import { page } from '../../kit/page';
import type { Parts } from '../../kit/part';
import { text } from '../../kit/text';
import { isTall } from '../../scene/window';
import { ask, type Binding, type Context, type Screen, type View } from '../../screen';
import { bestsPage } from './bests';
import { coachPage } from './coach';
import { curveKey } from './forgetting-curve';
import { pastGameKeys, pastGames } from './past-games';
import { progressPage } from './progress';

const PAGES = { Progress: 'progress', Coach: 'coach', Bests: 'bests', Games: 'games' } as const;

interface State {
  readonly overview: Overview | null;
  readonly shown: (typeof PAGES)[keyof typeof PAGES];
}

const HELP: Topic = {
  title: 'How to read the statistics',
  rules:
    'They go by what you had seen when you turned each card, in the games that you played alone. Luck plays no part.',
  heading: 'The pages',
  terms: [
    ['Progress', 'how long you hold a card, and your climbs, by the week'],
    ['Coach', 'what costs you most guesses, and what to do'],
    ['Bests', 'your best on each board'],
    ['Games', 'each game, to review'],
  ],
};

function body({ overview, shown }: State, context: Context): Parts {
  if (!overview) return text('Counting your games.', 'quiet');
  if (overview.pastGames.length === 0)
    return text('Finish a game, and your statistics start here.');
  switch (shown) {
    case 'progress':
      return progressPage(overview, context);
    case 'bests':
      return bestsPage(overview);
    case 'coach':
      return coachPage(overview.coaching, context);
    case 'games':
      return pastGames(overview.pastGames, context);
  }
}

function view(state: State, context: Context): View<State> {
  const { window, glyphs } = context;
  const tabs = optionsOf(PAGES, state.shown, (shown) => ({ state: { ...state, shown }, focus: 0 }));
  const game = state.shown === 'games' ? state.overview?.pastGames[context.focus] : undefined;
  const keys: Binding<State>[] = [
    { keys: ['right', 'l'], hint: ['left right', 'page'], run: () => chooseBeside(tabs, 1) },
    { keys: ['left', 'h'], run: () => chooseBeside(tabs, -1) },
    tabKeys((step) => chooseBeside(tabs, step)),
    { keys: ['page'], run: (_, index) => tabs[index]?.step ?? {} },
    ...(game ? pastGameKeys(game, context) : []),
    ...(state.shown === 'progress' ? [curveKey(state.overview?.stats.recall)] : []),
  ];
  const corner = optionLine(
    tabs,
    'page',
    { chosen: 'chosen', other: 'quiet' },
    window.width - 14,
    glyphs,
  );
  const widest = isTall(window) && state.shown !== 'games' ? 150 : 90;
  return page(
    context,
    { title: 'Statistics', corner, widest, keys, back: backKey('s'), help: HELP },
    body(state, context),
  );
}

const screen: Screen<State> = {
  name: 'stats',
  view,

  update(state, message) {
    if (message.type === 'overview') return { state: { ...state, overview: message.value } };
    return message.type === 'shown' && !state.overview ? { effects: [ask('overview')] } : {};
  },
};

/** With an overview that is at hand, the history is not read again. */
export const statsKeyWith = (overview: Overview | null): Binding<never> =>
  hinted('s', 'stats', () => ({
    open: { screen, state: { overview, shown: 'progress' } satisfies State },
  }));

export const statsKey = statsKeyWith(null);
