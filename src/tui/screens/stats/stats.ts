// The statistics, on four pages.
import type { Overview } from '../../../records/overview';
import { backKey, hinted, tabKeys } from '../../kit/keys';
import { chooseBeside, optionLine, optionsOf } from '../../kit/options';
import { page } from '../../kit/page';
import type { Parts } from '../../kit/part';
import { text } from '../../kit/text';
import { isTall } from '../../scene/window';
import { ask, type Binding, type Context, type Screen, type View } from '../../screen';
import { bestsPage } from './bests';
import { memoryPage } from './memory';
import { pastGameKeys, pastGames } from './past-games';
import { progressPage } from './progress';

const PAGES = { Progress: 'progress', Bests: 'bests', Memory: 'memory', Games: 'games' } as const;

interface State {
  readonly overview: Overview | null;
  readonly shown: (typeof PAGES)[keyof typeof PAGES];
}

function body({ overview, shown }: State, context: Context): Parts {
  if (!overview) return text('Counting your games.', 'quiet');
  if (overview.pastGames.length === 0)
    return text('Finish a game, and your statistics start here.');
  switch (shown) {
    case 'progress':
      return progressPage(overview, context);
    case 'bests':
      return bestsPage(overview);
    case 'memory':
      return memoryPage(overview.stats.recall);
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
    ...(game ? pastGameKeys(game) : []),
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
    { title: 'Statistics', corner, widest, keys, back: backKey('s') },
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

const FIRST: State = { overview: null, shown: 'progress' };

export const statsKey = hinted('s', 'stats', () => ({ open: { screen, state: FIRST } }));
