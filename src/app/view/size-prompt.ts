import { par } from '../../analysis/par';
import type { Result } from '../../engine/result';
import { formatSize, rowsOf, type Size } from '../../engine/size';
import { GLYPHS } from '../../text/glyphs';
import { cut } from '../../text/wrap';
import { savedText, SIZE_QUESTION } from '../../messages/game';
import { count, tenths } from '../../text/numbers';
import { choicesFor, rowsOfPrompt } from '../choices';
import { BINDINGS } from '../keys';
import { SMALLEST_CARD } from '../layout';
import type { Model, PromptRow } from '../model';
import { chosenSize, MAX_TYPED } from '../prompt';
import { button, hint, hintLine, hintsOf } from './hints';
import {
  centred,
  flow,
  lineWidth,
  paragraph,
  place,
  space,
  stack,
  type CardView,
  type Line,
  type Scene,
} from './scene';
import { textWidth } from './table';

const TITLES: Readonly<Record<PromptRow, string>> = {
  size: 'Size',
  seats: 'Players',
  deck: 'Deck',
  reveal: 'Reveal',
  resume: 'Resume',
};
const TITLE_WIDTH = 10;
const FORM_WIDTH = 70;
const PREVIEW_HEIGHT = 6;
const LOGO = 'MEMORY';

/** A part of the prompt. In a low window, those of the least worth give way. */
interface Block {
  readonly lines: readonly Line[];
  readonly worth: number;
}

const ESSENTIAL = 9;
const blank = (height: number): Line[] => new Array<Line>(Math.max(0, height)).fill([]);

export function promptView(model: Model): Scene {
  const { width, height } = model.window;
  const middle = (lines: readonly Line[]) => lines.map((line) => centred(line, width));
  const logo: Block = { lines: blank(SMALLEST_CARD.height), worth: 2 };
  const gap = (worth: number): Block => ({ lines: blank(1), worth });
  const { row } = model.prompt;
  const size = chosenSize(model);
  const notices = model.notices.flatMap((text) =>
    paragraph({ text, tone: 'bad' }, textWidth(model)),
  );

  let blocks: Block[] = [
    logo,
    { lines: middle(notices), worth: 8 },
    gap(1),
    { lines: middle([[{ text: SIZE_QUESTION, tone: 'strong' }], field(model)]), worth: ESSENTIAL },
    { lines: middle(verdict(model, size)), worth: ESSENTIAL },
    { lines: middle(preview(model, size)), worth: 3 },
    gap(0),
    ...rowsOfPrompt(model).map((name) => ({
      lines: formRow(model, name),
      worth: name === row ? ESSENTIAL : name === 'size' ? 7 : 5,
    })),
    { lines: middle([about(model)]), worth: 4 },
    { lines: middle(flow(buttons(model), width, 1)), worth: 6 },
  ];
  const used = () => blocks.reduce((sum, block) => sum + block.lines.length, 0);
  for (const block of blocks.toReversed().sort((a, b) => a.worth - b.worth)) {
    if (used() >= height && block.worth < ESSENTIAL)
      blocks = blocks.filter((other) => other !== block);
  }

  const top = Math.max(0, Math.floor((height - 1 - used()) / 2));
  const lines = blocks.flatMap((block) => block.lines).slice(0, height - 1);
  return {
    cards: blocks.includes(logo) ? logoCards(width, top) : [],
    labels: [...stack(lines, 0, top), ...place(centred(hints(model), width), 0, height - 1)],
  };
}

function logoCards(width: number, y: number): CardView[] {
  const step = SMALLEST_CARD.width + 1;
  const left = Math.floor((width - LOGO.length * step + 1) / 2);
  return LOGO.split('').map((face, index) => ({
    rect: { ...SMALLEST_CARD, x: left + index * step, y },
    state: 'up',
    face,
    colour: index,
    cursor: false,
    tag: '',
    number: '',
  }));
}

function field({ prompt: { text, setup } }: Model): Line {
  const entry = text === '' ? formatSize(setup.size) : `${text}_`;
  const room = MAX_TYPED + 3 - entry.length;
  return [
    { text: '[', tone: 'quiet' },
    space(Math.floor(room / 2)),
    { text: entry, tone: 'accent' },
    space(Math.ceil(room / 2)),
    { text: ']', tone: 'quiet' },
  ];
}

/** What Enter would start, or why it would not. */
function verdict(model: Model, size: Result<Size>): Line[] {
  const { error, setup, text } = model.prompt;
  const say = (words: string, tone: 'bad' | 'quiet' | 'plain') =>
    paragraph({ text: words, tone }, textWidth(model));
  if (error) return say(error, 'bad');
  if (!size.ok) {
    // "1" may be on its way to "16", so it is no mistake yet.
    const unfinished = /^[1-5]$|^\d+\s*[x×*]\s*$/i.test(text);
    return unfinished
      ? say('Type a count like 16, or a shape like 2x6.', 'quiet')
      : say(size.error, 'bad');
  }
  const { cards, columns } = size.value;
  const shape = `${cards} cards in ${count(rowsOf(size.value), 'row')} of ${columns}.`;
  return say(`${shape} Par ${tenths(par(cards / 2, setup.reveal))}`, 'plain');
}

function preview(model: Model, size: Result<Size>): Line[] {
  const fits = size.ok && rowsOf(size.value) <= PREVIEW_HEIGHT;
  const rows = fits ? miniature(size.value, GLYPHS[model.charset].miniCard) : [];
  const above = Math.floor((PREVIEW_HEIGHT - rows.length) / 2);
  return [...blank(above), ...rows, ...blank(PREVIEW_HEIGHT - above - rows.length)];
}

function miniature(size: Size, card: string): Line[] {
  return Array.from({ length: rowsOf(size) }, (_, row) => {
    const cards = Math.min(size.columns, size.cards - row * size.columns);
    return [
      {
        text: `${card} `
          .repeat(cards)
          .padEnd(2 * size.columns)
          .slice(0, -1),
        tone: 'quiet',
      },
    ];
  });
}

function formRow(model: Model, row: PromptRow): Line[] {
  const glyphs = GLYPHS[model.charset];
  const focused = model.prompt.row === row;
  const width = Math.min(FORM_WIDTH, textWidth(model));
  const room = width - TITLE_WIDTH;
  const margin = space(Math.floor((model.window.width - width) / 2));
  const title = `${focused ? glyphs.pointer : ' '} ${TITLES[row]}`.padEnd(TITLE_WIDTH);
  const items =
    row === 'resume'
      ? [savedGame(model, room)]
      : choicesFor(model, row).map(({ label, chosen }, index): Line => {
          const text = cut(label, 20, glyphs.cut);
          const tone = chosen ? (focused ? 'focus' : 'chosen') : 'plain';
          return [
            {
              text: chosen ? `[${text}]` : ` ${text} `,
              tone,
              command: { do: 'choose', row, index },
            },
          ];
        });
  return flow(items, room, 0).map((line, index) => [
    margin,
    index === 0 ? { text: title, tone: focused ? 'accent' : 'quiet' } : space(TITLE_WIDTH),
    ...line,
  ]);
}

function about(model: Model): Line {
  const { row } = model.prompt;
  const text =
    row === 'resume' ? '' : (choicesFor(model, row).find(({ chosen }) => chosen)?.about ?? '');
  return [{ text: cut(text, textWidth(model), GLYPHS[model.charset].cut), tone: 'quiet' }];
}

function savedGame({ saves, prompt, charset }: Model, room: number): Line {
  const record = saves[prompt.save];
  if (!record) return [];
  const glyphs = GLYPHS[charset];
  const next = { do: 'choose', row: 'resume', index: (prompt.save + 1) % saves.length } as const;
  const position = ` ${prompt.save + 1} of ${saves.length} ${glyphs.pointer}`;
  const others: Line = saves.length > 1 ? [{ text: position, tone: 'quiet', command: next }] : [];
  const text = ` ${cut(savedText(record), room - lineWidth(others) - 2, glyphs.cut)} `;
  return [
    { text, tone: prompt.row === 'resume' ? 'focus' : 'plain', command: { do: 'resume' } },
    ...others,
  ];
}

function buttons({ saves, prompt }: Model): Line[] {
  const resuming = prompt.row === 'resume';
  return [
    button(resuming ? 'start' : 'enter start', { do: 'start' }, !resuming),
    ...(saves.length > 0 ? [button('r resume', { do: 'resume' }, resuming)] : []),
    button('d daily deal', { do: 'daily' }, false),
  ];
}

function hints(model: Model): Line {
  const back = model.board ? [hint('esc', 'back', { do: 'back' })] : [];
  const all = [
    hint('type', 'a size'),
    hint('arrows', 'choose'),
    ...back,
    ...hintsOf(BINDINGS.prompt),
  ];
  return hintLine(all, textWidth(model));
}
