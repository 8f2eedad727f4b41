// The statistics: a dashboard of as many panels as the window holds.
import type { Overview } from '../../../records/overview';
import { isDuel } from '../../../records/record';
import { count } from '../../../text/numbers';
import { clamp, cycle } from '../../scene/geometry';
import { hintBar, title, titleBar } from '../../scene/page';
import type { Line } from '../../scene/scene';
import type { Binding, Context, Screen, Step } from '../../screen';
import { helpKey } from '../help';
import { arrowKeys, backKey, jumpKeys, quitKey } from '../keys';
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

const stats: Screen<State> = {
  name: 'stats',
  needs: () => ({ width: 40, height: 11 }),

  keys(state, context) {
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
      ...jumpKeys(GAMES_IN_A_JUMP, (rows) => moveInGames(state, rows, context)),
      ...gameKeys(state, context),
      backKey('s'),
      helpKey,
      quitKey,
    ];
  },

  update(state, message, context) {
    switch (message.type) {
      case 'shown':
        return state.overview ? {} : { effects: [{ type: 'load-overview' }] };
      case 'overview':
        return { state: { ...state, overview: message.overview } };
      case 'wheel':
        return moveInGames(state, message.down, context);
      case 'select': {
        const chosen = { ...state, game: message.index };
        return { state: chosen, ...gameKeys(chosen, context)[0]?.run('enter', []) };
      }
      default:
        return {};
    }
  },

  view(state, context) {
    const { window, glyphs } = context;
    const { overview, game } = state;
    const [pages, page] = [pagesOf(state, context), pageOf(state, context)];
    const place: Line =
      pages.length > 1
        ? [{ text: `page ${page + 1} of ${pages.length}`, tone: 'quiet', target: { key: 'tab' } }]
        : [];
    const games = overview?.games ? [count(overview.games, 'game')] : [];
    const heading = title('Statistics', overview ? games : ['counting'], glyphs);
    return {
      labels: [
        ...titleBar(context, heading, place),
        ...(overview ? pageLabels(pages[page] ?? [], page === 0, overview, game, context) : []),
        ...hintBar(stats.keys(state, context), window),
      ],
    };
  },
};

const FIRST: State = { overview: null, page: 0, game: 0 };

export const statsKey: Binding<never> = {
  keys: ['s'],
  hint: ['s', 'stats'],
  run: () => ({ open: { screen: stats, state: FIRST } }),
};
