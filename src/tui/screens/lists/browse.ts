// Finds a word list or a folder of photos: by walking through folders, or by a typed or dropped path.
import type { Folder, FolderEntry } from '../../../session/folders';
import { clean } from '../../../text/clean';
import { limited, withoutLast } from '../../../text/typing';
import { cut, cutStart, wrap } from '../../../text/wrap';
import type { Message } from '../../message';
import { clamp, scrollStart, type Rect } from '../../scene/geometry';
import { column, paragraph, paragraphIn, stack, stackCentred } from '../../scene/lines';
import { hintBar, pageArea, title, titleBar } from '../../scene/page';
import type { Line, Tone } from '../../scene/scene';
import type { Context, OpenScreen, Screen, Step } from '../../screen';
import { helpKey } from '../help';
import { backKey, jumpKeys } from '../keys';
import { openPreview } from './preview';

interface State {
  readonly folder: Folder | null;
  readonly chosen: number;
  /** Narrows the entries, or else is a path. */
  readonly typed: string;
  /** What is typed came in one piece, as a dropped path does. */
  readonly dropped: boolean;
  readonly error: string | null;
}

const WIDEST = 100;
const LONGEST_PATH = 4096;
const TONES = { photos: 'good', folder: 'info', list: 'strong', other: 'quiet' } as const;

/** The entries that hold what is typed: that very name first, and then those that start with it. */
function entriesOf({ folder, typed }: State): readonly FolderEntry[] {
  const wanted = typed.trim().toLowerCase();
  const rank = ({ name }: FolderEntry) =>
    name === typed ? 0 : name.toLowerCase().startsWith(wanted) ? 1 : 2;
  const matches = ({ name, kind }: FolderEntry) =>
    kind === 'photos' ? wanted === '' : name.toLowerCase().includes(wanted);
  // These are paths, though some file may have them in its name.
  if (['~', '.'].includes(wanted)) return [];
  return folder?.entries.filter(matches).toSorted((a, b) => rank(a) - rank(b)) ?? [];
}

const openTyped = ({ folder }: State, path: string): Step<State> => ({
  effects: [{ type: 'open-path', path, from: folder?.path ?? '.' }],
});

function openEntry(state: State, index: number): Step<State> {
  const entry = entriesOf(state)[index];
  if (!entry) return openTyped(state, state.typed);
  const { path, kind } = entry;
  return {
    effects: [
      kind === 'photos'
        ? { type: 'open-list', path, options: {} }
        : { type: 'open-path', path, from: null },
    ],
  };
}

/** The first list is chosen, or else the photos. A folder of photos that was dropped opens at once. */
function enter(state: State, folder: Folder): Step<State> {
  const firstOf = (wanted: FolderEntry['kind']) =>
    folder.entries.findIndex(({ kind }) => kind === wanted);
  const chosen = [firstOf('list'), firstOf('photos')].find((index) => index >= 0) ?? 0;
  if (!state.folder) {
    const first = { ...state, folder, chosen };
    return { state: first, ...(state.typed === '' ? {} : openTyped(first, state.typed)) };
  }
  const next = { folder, chosen, typed: '', dropped: false, error: null };
  const opens = state.dropped && chosen === firstOf('photos');
  return { state: next, ...(opens ? openEntry(next, chosen) : {}) };
}

function complete(state: State): Step<State> {
  const entry = entriesOf(state)[state.chosen];
  return entry && entry.kind !== 'photos' ? withTyped(state, entry.name) : {};
}

const move = (state: State, rows: number): Step<State> => ({
  state: {
    ...state,
    chosen: clamp(state.chosen + rows, 0, Math.max(0, entriesOf(state).length - 1)),
  },
});

const withTyped = (state: State, typed: string, dropped = false): Step<State> => ({
  state: { ...state, typed: limited(typed, LONGEST_PATH), dropped, chosen: 0, error: null },
});

function update(state: State, message: Message): Step<State> {
  switch (message.type) {
    case 'shown':
      return state.folder ? {} : openTyped(state, '.');
    case 'folder':
      return enter(state, message.folder);
    case 'file':
      return {
        state: { ...state, error: null },
        open: openPreview(message.path),
      };
    case 'deck-opened':
      return { close: true, tell: message };
    case 'refused':
      return { state: { ...state, error: message.reason } };
    case 'text':
      return withTyped(state, state.typed + message.text.replace(/\p{Cc}/gu, ''), message.pasted);
    case 'wheel':
      return move(state, message.down);
    case 'select':
      return openEntry(state, message.index);
    default:
      return {};
  }
}

function entryLines(state: State, room: Rect, { glyphs }: Context): Line[] {
  const entries = entriesOf(state);
  if (entries.length === 0)
    return paragraph({ text: '  Enter opens the path as typed.', tone: 'quiet' }, room.width);
  const width = room.width - 3;
  const nameOf = ({ name, kind }: FolderEntry) => `${clean(name)}${kind === 'folder' ? '/' : ''}`;
  // The chosen name is shown whole, on more lines if it needs them.
  const chosen = entries[state.chosen];
  const whole = chosen ? wrap(nameOf(chosen), width) : [];
  const rows = Math.max(1, room.height - whole.length + 1);
  const from = scrollStart(state.chosen, entries.length, rows);
  return entries.slice(from, from + rows).flatMap((entry, row): Line[] => {
    const target = { name: 'entry', index: from + row };
    const line = (mark: string, name: string, tone: Tone): Line => [
      { text: `${mark} ${column(name, width, glyphs.cut)} `, tone, target },
    ];
    return entry === chosen
      ? whole.map((part, at) => line(at === 0 ? glyphs.pointer : ' ', part, 'focus'))
      : [line(' ', nameOf(entry), TONES[entry.kind])];
  });
}

const browse: Screen<State> = {
  name: 'browse',
  update,
  takesText: ({ typed }, character) => typed !== '' || character !== '?',

  keys: (state) => [
    {
      keys: ['enter', 'right'],
      hint: ['enter', 'open'],
      help: ['enter', 'open the file or folder'],
      run: () => openEntry(state, state.chosen),
    },
    {
      keys: ['tab'],
      hint: ['tab', 'complete'],
      help: ['tab', 'complete the name'],
      run: () => complete(state),
    },
    { keys: ['left'], hint: ['left', 'folder above'], run: () => openTyped(state, '..') },
    { keys: ['up'], help: ['up down', 'choose'], run: () => move(state, -1) },
    { keys: ['down'], run: () => move(state, 1) },
    ...jumpKeys(10, (rows) => move(state, rows)),
    { keys: ['backspace'], run: () => withTyped(state, withoutLast(state.typed)) },
    {
      keys: state.typed === '' ? [] : ['escape', 'ctrl-u'],
      help: ['ctrl-u', 'clear what is typed'],
      run: () => withTyped(state, ''),
    },
    backKey(),
    ...(state.typed === '' ? [helpKey] : []),
  ],

  view(state, context) {
    const { window, glyphs } = context;
    const area = pageArea(window, WIDEST);
    const typed = cutStart(clean(state.typed), area.width - 10, glyphs.cut);
    const field: Line = [
      { text: '  Path  ', tone: 'quiet' },
      { text: `${typed}_`, tone: 'strong' },
      {
        text: typed === '' ? cut(' type, or drop a file here', area.width - 9, glyphs.cut) : '',
        tone: 'quiet',
      },
    ];
    const error = state.error
      ? paragraphIn(
          { text: state.error, tone: 'bad' },
          { width: area.width, height: Math.floor(area.height / 3) },
          glyphs.cut,
        )
      : [];
    const path = cutStart(clean(state.folder?.path ?? ''), area.width - 2, glyphs.cut);
    const top: Line[] = [field, ...error, [], [{ text: `  ${path}`, tone: 'quiet' }]];
    const room = { ...area, height: area.height - top.length };
    const { length } = entriesOf(state);
    const paging = (text: string, key: string): Line => [
      { text: ` ${text} `, tone: 'button', target: { key } },
    ];
    const pager: Line = [
      ...paging(glyphs.left, 'page-up'),
      { text: ` ${state.chosen + 1} of ${length} `, tone: 'quiet' },
      ...paging(glyphs.right, 'page-down'),
    ];
    const below = { ...area, y: area.y + area.height, height: Number(length > room.height) };
    return {
      labels: [
        ...stackCentred([pager], below),
        ...titleBar(
          context,
          title(
            'Own cards',
            ['a folder of photos, or text, CSV, Markdown, JSON, Excel or Anki'],
            glyphs,
          ),
        ),
        ...stack([...top, ...entryLines(state, room, context)], area),
        ...hintBar(browse.keys(state, context), window),
      ],
    };
  },
};

/** It tells the screen below of the list that was opened. */
export function openBrowse(typed = ''): OpenScreen {
  const state: State = {
    folder: null,
    chosen: 0,
    typed: typed.trim(),
    dropped: typed !== '',
    error: null,
  };
  return { screen: browse, state };
}
