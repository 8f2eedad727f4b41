// Finds a word list or a folder of photos: by walking through folders, or by a typed or dropped path.
import type { Folder, FolderEntry } from '../../../session/folders';
import { clean } from '../../../text/clean';
import { cutStart } from '../../../text/wrap';
import { field, fieldOf, textOf, type Field } from '../../kit/field';
import { hinted } from '../../kit/keys';
import { blankLine } from '../../kit/layout';
import { list } from '../../kit/list';
import { page } from '../../kit/page';
import { drawn, type Part } from '../../kit/part';
import { lines } from '../../kit/text';
import type { Message } from '../../message';
import type { Line } from '../../scene/scene';
import {
  ask,
  type Context,
  type OpenScreen,
  type Screen,
  type Step,
  type View,
} from '../../screen';
import { openAlbum } from '../photos/album';
import { openPreview } from './preview';

interface State {
  readonly folder: Folder | null;
  /** Narrows the entries, or else is a path. */
  readonly typed: Field;
  /** What is typed came in one piece, as a dropped path does. */
  readonly dropped: boolean;
}

const LONGEST_PATH = 4096;
const TONES = {
  photos: 'good',
  folder: 'info',
  list: 'strong',
  other: 'quiet',
} as const;
const DETAILS = ['a folder of photos, or text, CSV, Markdown, JSON, Excel or Anki'];

/** The entries that hold what is typed: that very name first, and then those that start with it. */
function entriesOf({ folder, typed }: State): readonly FolderEntry[] {
  const wanted = textOf(typed).trim().toLowerCase();
  const rank = ({ name }: FolderEntry) =>
    name === textOf(typed) ? 0 : name.toLowerCase().startsWith(wanted) ? 1 : 2;
  const matches = ({ name, kind }: FolderEntry) =>
    kind === 'photos' ? wanted === '' : name.toLowerCase().includes(wanted);
  // These are paths, though some file may have them in its name.
  if (['~', '.'].includes(wanted)) return [];
  return folder?.entries.filter(matches).toSorted((a, b) => rank(a) - rank(b)) ?? [];
}

const openTyped = (folder: Folder | null, path: string): Step<never> => ({
  effects: [ask('path', { path, from: folder?.path ?? '.' })],
});

const openEntry = ({ path, kind }: FolderEntry): Step<never> =>
  kind === 'photos'
    ? { open: openAlbum({ path, options: { subfolders: true } }) }
    : { effects: [ask('path', { path })] };

/** The first list is chosen, or else the photos. A folder of photos that was dropped opens at once. */
function enter(state: State, folder: Folder): Step<State> {
  const firstOf = (wanted: FolderEntry['kind']) =>
    folder.entries.find(({ kind }) => kind === wanted);
  const chosen =
    firstOf('list') ?? (folder.hasImages || state.dropped ? firstOf('photos') : undefined);
  const focus = chosen ? folder.entries.indexOf(chosen) : 0;
  const typed = textOf(state.typed);
  if (!state.folder)
    return { state: { ...state, folder }, focus, ...(typed && openTyped(folder, typed)) };
  return {
    state: { folder, typed: fieldOf(), dropped: false },
    focus,
    ...(state.dropped && chosen?.kind === 'photos' && openEntry(chosen)),
  };
}

function update(state: State, message: Message): Step<State> {
  switch (message.type) {
    case 'shown':
      return state.folder ? {} : openTyped(null, '.');
    case 'path': {
      const found = message.value;
      if (!found.ok) return { error: found.error };
      return typeof found.value === 'string'
        ? { open: openPreview(found.value) }
        : enter(state, found.value);
    }
    case 'deck-opened':
      return { close: true, tell: message };
    default:
      return {};
  }
}

const entryLine = ({ name, kind }: FolderEntry): Line => [
  { text: `${clean(name)}${kind === 'folder' ? '/' : ''}`, tone: TONES[kind] },
];

const NO_ENTRY: Part = drawn(1, Infinity, ({ x, y }) => ({
  labels: [{ x, y, text: '  Enter opens the path as typed.', tone: 'quiet' }],
}));

function view(state: State, context: Context): View<State> {
  const { folder } = state;
  const [entries, typed] = [entriesOf(state), textOf(state.typed)];
  const entry = entries[context.focus];
  const type = (typed: Field, dropped = false) => ({
    state: { ...state, typed, dropped },
    focus: 0,
  });
  const open = () => (entry ? openEntry(entry) : openTyped(folder, typed));
  const complete = () => (entry && entry.kind !== 'photos' ? type(fieldOf(entry.name)) : {});
  const keys = [
    { ...hinted('enter', 'open', open, 'open the file or folder'), keys: ['enter', 'right'] },
    hinted('tab', 'complete', complete, 'complete the name'),
    hinted('left', 'folder above', () => openTyped(folder, '..')),
    typed !== '' && {
      keys: ['escape'],
      hint: ['esc', 'clear'] as const,
      run: () => type(fieldOf()),
    },
  ];
  const path = field(state.typed, type, {
    most: LONGEST_PATH,
    // A path needs its spaces and accents exactly as they are.
    tidy: (text) => text.replace(/\p{Cc}/gu, ''),
    placeholder: 'type a path, or drop a file here',
  });
  return page(
    context,
    { title: 'Own cards', details: DETAILS, widest: 100, keys },
    path,
    blankLine(),
    lines(
      (width) => [
        [
          {
            text: `  ${cutStart(clean(folder?.path ?? ''), width - 2, context.glyphs.cut)}`,
            tone: 'quiet',
          },
        ],
      ],
      'left',
    ),
    entries.length > 0 ? list(entries, entryLine, openEntry) : NO_ENTRY,
  );
}

const screen: Screen<State> = { name: 'browse', update, view };

/** It tells the screen below of the list that was opened. */
export function openBrowse(typed = ''): OpenScreen {
  const state: State = { folder: null, typed: fieldOf(typed.trim()), dropped: typed !== '' };
  return { screen, state };
}
