// The statistics: a dashboard of as many panels as the window holds.
import type { Overview } from '../../../records/overview';
import { isDuel } from '../../../records/record';
import { count } from '../../../text/numbers';
import { arrowKeys, backKey, hinted, scrollKeys } from '../../kit/keys';
import { page } from '../../kit/page';
import { drawn } from '../../kit/part';
import { clamp, cycle } from '../../scene/geometry';
import type { Line } from '../../scene/scene';
import { ask, type Binding, type Context, type Screen, type Step } from '../../screen';
import { openReview } from '../review/review';
import { shareKey } from '../share';
import { pageLabels } from './page-view';
import { pagesFor, type Page } from './pages';

interface State {
  readonly overview: Overview | null;
  readonly page: number;
  /** The chosen past game. */
  readonly game: number;
}

const GAMES_IN_A_JUMP = 10;

const pagesOf = ({ overview }: State, { window }: Context): readonly Page[] =>
  overview ? pagesFor(overview, window) : [[]];

const pageOf = (state: State, context: Context): number =>
  Math.min(state.page, pagesOf(state, context).length - 1);

const gamesPage = (state: State, context: Context): number =>
  pagesOf(state, context).findIndex((page) => page.flat().includes('games'));

const turnPage = (state: State, right: number, context: Context): Step<State> => ({
  state: { ...state, page: cycle(pageOf(state, context), right, pagesOf(state, context).length) },
});

/** From any other page, the first move only brings the past games into view. */
function moveInGames(state: State, rows: number, context: Context): Step<State> {
  const page = gamesPage(state, context);
  if (page < 0) return {};
  const last = Math.max(0, (state.overview?.pastGames.length ?? 0) - 1);
  return {
    state: {
      ...state,
      page,
      game: page === pageOf(state, context) ? clamp(state.game + rows, 0, last) : state.game,
    },
  };
}

function gameKeys(state: State, context: Context): Binding<State>[] {
  const record = state.overview?.pastGames[state.game];
  if (!record || pageOf(state, context) !== gamesPage(state, context)) return [];
  if (record.game.rules.players > 2) return [];
  return [
    {
      keys: ['enter', 'v'],
      hint: ['enter', 'review'],
      help: ['enter', 'review the chosen game'],
      run: () => ({ open: openReview(record) }),
    },
    ...(isDuel(record) ? [] : [shareKey(record)]),
  ];
}

function keys(state: State, context: Context): Binding<State>[] {
  const pages = pagesOf(state, context);
  const next = pages[pageOf(state, context) + 1];
  const purpose = next?.flat().includes('games') ? 'past games' : 'next page';
  return [
    {
      keys: ['tab'],
      hint: pages.length > 1 ? ['tab', purpose] : undefined,
      help: ['tab', 'next page (or left, right)'],
      run: () => turnPage(state, 1, context),
    },
    { keys: ['shift-tab'], run: () => turnPage(state, -1, context) },
    {
      ...arrowKeys((right, down) =>
        right ? turnPage(state, right, context) : moveInGames(state, down, context),
      ),
      help: ['up, down', 'choose a past game'],
    },
    scrollKeys(GAMES_IN_A_JUMP, (rows) => moveInGames(state, rows, context)),
    ...gameKeys(state, context),
    {
      keys: ['game'],
      run: (_, game) => ({
        state: { ...state, game },
        ...gameKeys({ ...state, game }, context)[0]?.run('enter', 0, context.now),
      }),
    },
  ];
}

const stats: Screen<State> = {
  name: 'stats',
  needs: () => ({ width: 40, height: 11 }),

  update(state, message) {
    switch (message.type) {
      case 'shown':
        return state.overview ? {} : { effects: [ask('overview')] };
      case 'overview':
        return { state: { ...state, overview: message.value } };
      default:
        return {};
    }
  },

  view(state, context) {
    const { overview, game } = state;
    const [pages, at] = [pagesOf(state, context), pageOf(state, context)];
    const place: Line =
      pages.length > 1
        ? [{ text: `page ${at + 1} of ${pages.length}`, tone: 'quiet', target: { key: 'tab' } }]
        : [];
    const games = overview?.games ? [count(overview.games, 'game')] : [];
    const labels = overview ? pageLabels(pages[at] ?? [], at === 0, overview, game, context) : [];
    const options = {
      title: 'Statistics',
      details: overview ? games : ['counting'],
      corner: place,
      keys: keys(state, context),
      back: backKey('s'),
    };
    return page(
      context,
      options,
      drawn(1, Infinity, () => ({ labels })),
    );
  },
};

const FIRST: State = { overview: null, page: 0, game: 0 };

export const statsKey = hinted('s', 'stats', () => ({ open: { screen: stats, state: FIRST } }));
