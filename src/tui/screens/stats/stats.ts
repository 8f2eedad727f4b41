// The statistics: a dashboard of as many panels as the window holds.
import type { Overview } from '../../../records/overview';
import { count } from '../../../text/numbers';
import { centredIn, clamp, cycle, type Rect } from '../../scene/geometry';
import { cutLine, stack } from '../../scene/lines';
import { hintBar, panel, rowsOfWindow, title, titleBar } from '../../scene/page';
import { joinScenes, type Line, type Scene } from '../../scene/scene';
import type { Binding, Context, Screen, Step } from '../../screen';
import { arrowKeys, backKey, jumpKeys, quitKey } from '../keys';
import { openReview } from '../review/review';
import { shareKey } from '../share';
import { calendar } from './calendar';
import { layOutPage, pagesFor, type PanelName } from './pages';
import { bests, duels, forgetting, slipTrend, type Drawer } from './panels';
import { pastGames } from './past-games';

interface State {
  readonly overview: Overview | null;
  readonly page: number;
  /** The chosen past game. */
  readonly game: number;
}

const LARGEST = { width: 160, height: 48 };
const GAMES_IN_A_JUMP = 10;

const pageOf = ({ page }: State, { window }: Context): number =>
  Math.min(page, pagesFor(window).length - 1);

const gamesPage = ({ window }: Context): number =>
  pagesFor(window).findIndex((page) => page.flat().includes('games'));

const turnPage = (state: State, right: number, context: Context): Step<State> => ({
  state: { ...state, page: cycle(pageOf(state, context), right, pagesFor(context.window).length) },
});

/** From any other page, the first move only brings the past games into view. */
function moveInGames(state: State, rows: number, context: Context): Step<State> {
  const page = gamesPage(context);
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
  if (!record || pageOf(state, context) !== gamesPage(context)) return [];
  return [
    { keys: ['enter', 'v'], hint: ['enter', 'review'], run: () => ({ open: openReview(record) }) },
    shareKey(record),
  ];
}

function drawPanel(
  name: PanelName,
  rect: Rect,
  overview: Overview,
  game: number,
  context: Context,
): Scene {
  const panels: Record<PanelName, readonly [string, Drawer]> = {
    bests: ['Bests', bests],
    trend: ['Slips per pair, game by game', slipTrend],
    calendar: ['Days played', calendar],
    forgetting: ['How long you remember a card', forgetting],
    games: [
      'Past solo games',
      (_, room, glyphs) => pastGames(overview.pastGames, game, room, glyphs),
    ],
    duels: ['Against the computer', duels],
  };
  const [heading, draw] = panels[name];
  const { glyphs } = context;
  return panel(context, rect, heading, (inside) =>
    stack(
      draw(overview, inside, glyphs).map((line) => cutLine(line, inside.width, glyphs.cut)),
      inside,
    ),
  );
}

const stats: Screen<State> = {
  name: 'stats',
  needs: () => ({ width: 40, height: 11 }),

  keys(state, context) {
    const pages = pagesFor(context.window);
    const next = pages[pageOf(state, context) + 1];
    const purpose = next?.flat().includes('games') ? 'past games' : 'next page';
    return [
      {
        keys: ['tab'],
        hint: pages.length > 1 ? ['tab', purpose] : undefined,
        run: () => turnPage(state, 1, context),
      },
      { keys: ['shift-tab'], run: () => turnPage(state, -1, context) },
      arrowKeys((right, down) =>
        right ? turnPage(state, right, context) : moveInGames(state, down, context),
      ),
      ...jumpKeys(GAMES_IN_A_JUMP, (rows) => moveInGames(state, rows, context)),
      ...gameKeys(state, context),
      backKey('s'),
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
    const [pages, page] = [pagesFor(window), pageOf(state, context)];
    const room = rowsOfWindow(window, 1, window.height - 2);
    const area = centredIn(room, {
      width: Math.min(LARGEST.width, room.width),
      height: Math.min(LARGEST.height, room.height),
    });
    const place: Line =
      pages.length > 1
        ? [{ text: `page ${page + 1} of ${pages.length}`, tone: 'quiet', target: { key: 'tab' } }]
        : [];
    const heading = title(
      'Statistics',
      [overview ? count(overview.games, 'game') : 'counting'],
      glyphs,
    );
    const panels = overview
      ? layOutPage(pages[page] ?? [], area).map(({ name, rect }) =>
          drawPanel(name, rect, overview, game, context),
        )
      : [];
    return joinScenes(...panels, {
      labels: [
        ...titleBar(context, heading, place),
        ...hintBar(stats.keys(state, context), window),
      ],
    });
  },
};

const FIRST: State = { overview: null, page: 0, game: 0 };

export const statsKey: Binding<never> = {
  keys: ['s'],
  hint: ['s', 'stats'],
  run: () => ({ open: { screen: stats, state: FIRST } }),
};
