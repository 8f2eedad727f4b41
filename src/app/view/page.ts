// The help and the statistics: text that scrolls if it must.
import { GLYPHS } from '../../text/glyphs';
import { wrap } from '../../text/wrap';
import { statsPage } from '../../messages/stats';
import { BINDINGS } from '../keys';
import type { Model, Overlay } from '../model';
import { hintLine, hintsOf } from './hints';
import { centred, lineWidth, paragraph, place, stack, type Line, type Scene } from './scene';
import { textWidth } from './table';

type Page = Extract<Overlay, { scroll: number }>;

const MAX_WIDTH = 76;
const KEY_COLUMN = 14;

const RULES = [
  'Turn two cards. A pair stays up; a miss turns back at your next pick, and a pick on one of its cards does no more than that. Find every pair in as few guesses as you can. Against others, a match earns another turn, and the most pairs wins.',
  '',
  'Best possible is one guess for each pair, which takes pure luck.',
  'Par is what a flawless memory needs on average.',
  'A slip passes over a partner you had seen, or turns a seen card for nothing.',
  '',
];

function helpLines(width: number): Line[] {
  const helps = [...BINDINGS.play, ...BINDINGS.won].flatMap(({ help }) => (help ? [help] : []));
  const keys = [...new Map(helps)].flatMap(([key, purpose]) =>
    wrap(purpose, width - KEY_COLUMN).map((text, index): Line => [
      { text: (index === 0 ? key : '').padEnd(KEY_COLUMN), tone: 'strong' },
      { text },
    ]),
  );
  return [...RULES.flatMap((text) => paragraph({ text }, width)), ...keys];
}

function linesOf(model: Model, page: Page): Line[] {
  const width = Math.min(MAX_WIDTH, textWidth(model));
  if (page.kind === 'help') return helpLines(width);
  const stats = statsPage(page.stats, GLYPHS[model.charset], 'Finish one, and it will show here.');
  return [
    ...model.notices.flatMap((text) => [...paragraph({ text, tone: 'bad' }, width), []]),
    ...stats.flatMap((text) => paragraph({ text }, width)),
  ];
}

/** Between the title and the hints, with an empty line at each. */
const roomOf = ({ window }: Model) => window.height - 4;

export function scrolled(model: Model, page: Page, by: number): Page {
  const end = linesOf(model, page).length - roomOf(model);
  return { ...page, scroll: Math.max(0, Math.min(end, page.scroll + by)) };
}

export function pageView(model: Model, page: Page): Scene {
  const { width, height } = model.window;
  const lines = linesOf(model, page);
  const room = roomOf(model);
  const { scroll } = scrolled(model, page, 0);
  const keys = BINDINGS[page.kind].filter(
    ({ command }) => command.do !== 'move' || lines.length > room,
  );
  const left = Math.floor((width - Math.max(...lines.map(lineWidth))) / 2);
  const top = 2 + Math.max(0, Math.floor((room - lines.length) / 3));
  return {
    cards: [],
    labels: [
      ...place(
        [{ text: page.kind === 'help' ? 'How to play' : 'Statistics', tone: 'accent' }],
        1,
        0,
      ),
      ...stack(lines.slice(scroll, scroll + room), left, top),
      ...place(centred(hintLine(hintsOf(keys), textWidth(model)), width), 0, height - 1),
    ],
  };
}
