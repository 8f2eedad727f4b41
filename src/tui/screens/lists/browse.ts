// Finds a word list: by walking through folders, or by a typed or dropped path.
import type { Folder, FolderEntry } from '../../../session/folders';
import { clean } from '../../../text/clean';
import { limited, withoutLast } from '../../../text/typing';
import { cut, cutStart } from '../../../text/wrap';
import type { Message } from '../../message';
import { clamp, scrollStart, type Rect } from '../../scene/geometry';
import { column, paragraphIn, stack } from '../../scene/lines';
import { hintBar, pageArea, panel, title, titleBar } from '../../scene/page';
import { joinScenes, type Line } from '../../scene/scene';
import type { Context, OpenScreen, Screen, Step } from '../../screen';
import { backKey, jumpKeys } from '../keys';
import { openPreview } from './preview';

interface State {
  readonly folder: Folder | null;
  readonly chosen: number;
  /** Narrows the entries, or else is a path. */
  readonly typed: string;
  readonly error: string | null;
}

const WIDEST = 100;
const LONGEST_PATH = 4096;
const TONES = { folder: 'info', list: 'strong', other: 'quiet' } as const;

/** The entries that hold what is typed: that very name first, and then those that start with it. */
function entriesOf({ folder, typed }: State): readonly FolderEntry[] {
  const wanted = typed.trim().toLowerCase();
  const rank = ({ name }: FolderEntry) =>
    name === typed ? 0 : name.toLowerCase().startsWith(wanted) ? 1 : 2;
  const matches = ({ name }: FolderEntry) => name.toLowerCase().includes(wanted);
  // These are paths, though some file may have them in its name.
  if (['~', '.'].includes(wanted)) return [];
  return folder?.entries.filter(matches).toSorted((a, b) => rank(a) - rank(b)) ?? [];
}

const openTyped = ({ folder }: State, path: string): Step<State> => ({
  effects: [{ type: 'open-path', path, from: folder?.path ?? '.' }],
});

function openEntry(state: State, index: number): Step<State> {
  const path = entriesOf(state)[index]?.path;
  return path === undefined
    ? openTyped(state, state.typed)
    : { effects: [{ type: 'open-path', path, from: null }] };
}

const move = (state: State, rows: number): Step<State> => ({
  state: {
    ...state,
    chosen: clamp(state.chosen + rows, 0, Math.max(0, entriesOf(state).length - 1)),
  },
});

const withTyped = (state: State, typed: string): Step<State> => ({
  state: { ...state, typed: limited(typed, LONGEST_PATH), chosen: 0, error: null },
});

function update(state: State, message: Message): Step<State> {
  switch (message.type) {
    case 'shown':
      return state.folder ? {} : openTyped(state, '.');
    case 'folder': {
      const { folder } = message;
      const chosen = Math.max(
        0,
        folder.entries.findIndex(({ kind }) => kind === 'list'),
      );
      if (state.folder) return { state: { folder, chosen, typed: '', error: null } };
      const first = { ...state, folder, chosen };
      return { state: first, ...(state.typed === '' ? {} : openTyped(first, state.typed)) };
    }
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
      return withTyped(state, state.typed + message.text.replace(/\p{Cc}/gu, ''));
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
    return [
      [{ text: cut('Enter opens the path as typed.', room.width, glyphs.cut), tone: 'quiet' }],
    ];
  const from = scrollStart(state.chosen, entries.length, room.height);
  return entries.slice(from, from + room.height).map(({ name, kind }, row): Line => {
    const index = from + row;
    const text = column(` ${clean(name)}${kind === 'folder' ? '/' : ''}`, room.width, glyphs.cut);
    return [
      {
        text,
        tone: index === state.chosen ? 'focus' : TONES[kind],
        target: { name: 'entry', index },
      },
    ];
  });
}

const browse: Screen<State> = {
  name: 'browse',
  update,
  takesText: () => true,

  keys: (state) => [
    {
      keys: ['enter', 'right'],
      hint: ['enter', 'open'],
      run: () => openEntry(state, state.chosen),
    },
    {
      keys: ['tab'],
      hint: ['tab', 'complete'],
      run: () => withTyped(state, entriesOf(state)[state.chosen]?.name ?? state.typed),
    },
    { keys: ['left'], hint: ['left', 'folder above'], run: () => openTyped(state, '..') },
    { keys: ['up'], run: () => move(state, -1) },
    { keys: ['down'], run: () => move(state, 1) },
    ...jumpKeys(10, (rows) => move(state, rows)),
    { keys: ['backspace'], run: () => withTyped(state, withoutLast(state.typed)) },
    { keys: state.typed === '' ? [] : ['escape', 'ctrl-u'], run: () => withTyped(state, '') },
    backKey(),
  ],

  view(state, context) {
    const { window, glyphs } = context;
    const area = pageArea(window, WIDEST);
    const typed = cutStart(clean(state.typed), area.width - 8, glyphs.cut);
    const field: Line = [
      { text: 'Path  ', tone: 'quiet' },
      { text: `${typed}_`, tone: 'accent' },
      {
        text: typed === '' ? cut(' type, or drop a file here', area.width - 7, glyphs.cut) : '',
        tone: 'faint',
      },
    ];
    const error = state.error
      ? paragraphIn(
          { text: state.error, tone: 'bad' },
          { width: area.width, height: 2 },
          glyphs.cut,
        )
      : [];
    const top = [field, ...error];
    const rect = { ...area, y: area.y + top.length, height: area.height - top.length + 1 };
    const heading = cutStart(clean(state.folder?.path ?? ''), rect.width - 4, glyphs.cut);
    return joinScenes(
      panel(context, rect, heading, (inside) => stack(entryLines(state, inside, context), inside)),
      {
        labels: [
          ...titleBar(
            context,
            title('Open a word list', ['text, CSV, Markdown, JSON, Excel or Anki'], glyphs),
          ),
          ...stack(top, area),
          ...hintBar(browse.keys(state, context), window),
        ],
      },
    );
  },
};

/** It tells the screen below of the list that was opened. */
export function openBrowse(typed = ''): OpenScreen {
  const state: State = { folder: null, chosen: 0, typed: typed.trim(), error: null };
  return { screen: browse, state };
}
