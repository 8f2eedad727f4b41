// "Play with these photos?": an album's folders with a tick each, beside the photos of the one in focus.
import { isWithin, nameOfWay, type AlbumOutline } from '../../../records/album';
import type { ListSource } from '../../../records/list-source';
import { clean } from '../../../text/clean';
import { count, sum } from '../../../text/numbers';
import { cutStart } from '../../../text/wrap';
import type { Effect } from '../../effects/effect';
import { buttons, mainButton } from '../../kit/buttons';
import { arrowKeys, hinted, unhinted } from '../../kit/keys';
import { blankLine, columns, optional, rows } from '../../kit/layout';
import { list } from '../../kit/list';
import { optionLine, optionsOf } from '../../kit/options';
import { page } from '../../kit/page';
import type { Part } from '../../kit/part';
import { lines, text } from '../../kit/text';
import type { Message } from '../../message';
import { clamp } from '../../scene/geometry';
import { column } from '../../scene/lines';
import type { Line } from '../../scene/scene';
import {
  ask,
  type Binding,
  type Context,
  type OpenScreen,
  type Screen,
  type Step,
  type View,
} from '../../screen';
import { afterChecking } from '../lists/preview';
import {
  chosenCount,
  pageOfPhotos,
  pathOf,
  photosOfRow,
  photosOnAPage,
  toggleFolder,
  type State,
} from './album-state';
import { pictureGrid, type PictureCard } from './grid';

const COUNT_WIDTH = 7;
const HELP = {
  title: 'Choosing photos',
  rules: 'Only the folders with a tick are played. Hidden photos never are. No file is changed.',
  clicks: 'Ticks, photos and hints can be clicked.',
  heading: 'Who sees them',
  terms: [
    ['just me', 'only this profile is offered the album'],
    ['everyone', 'every profile is, as you chose it'],
  ],
} as const;

/** One request at a time, so that running down the folders does not pile up work. */
function loadInView(state: State, { focus, window, drawsPictures }: Context): Step<State> {
  const paths = pageOfPhotos(state, focus, window).ways.map((way) => pathOf(state, way));
  if (state.isLoading || !drawsPictures || paths.every((path) => state.loaded.has(path)))
    return { state };
  return { state: { ...state, isLoading: true }, effects: [ask('previews', paths)] };
}

function update(state: State, message: Message, context: Context): Step<State> {
  switch (message.type) {
    case 'shown':
      return state.outline ? {} : { effects: [ask('album', state.source)] };
    case 'album': {
      if (!message.value.ok) return { close: true, error: message.value.error };
      const outline = message.value.value;
      const ticked = new Set(outline.folders.flatMap(({ way, isChosen }) => (isChosen ? way : [])));
      const focus = Math.max(
        0,
        outline.folders.findIndex(({ isNew }) => isNew),
      );
      const { hidden, isShared } = outline;
      return { state: { ...state, outline, ticked, hidden: new Set(hidden), isShared }, focus };
    }
    case 'previews': {
      const loaded = new Map(message.about.map((path) => [path, message.value.includes(path)]));
      return loadInView({ ...state, loaded, isLoading: false }, context);
    }
    case 'deck-opened':
      return afterChecking(state.then, message, context);
    default:
      return loadInView(state, context);
  }
}

function folderList(state: State, { folders, hidden }: AlbumOutline, width: number): Part<State> {
  const rowsOfList = [...folders.keys(), ...(hidden.length > 0 ? [folders.length] : [])];
  return (room, context) => {
    const { glyphs } = context;
    function lineOf(row: number): Line {
      const way = folders[row]?.way;
      const isTicked = way !== undefined && state.ticked.has(way);
      const indent = '  '.repeat(Math.max(0, (way ?? '').split('/').length - 2));
      const name = way === undefined ? 'Hidden photos' : clean(nameOfWay(way)) || 'In this folder';
      const photos =
        way === undefined
          ? hidden.length
          : sum(folders.map((other) => (isWithin(other.way, way) ? other.photos.length : 0)));
      const tick = way === undefined ? '' : isTicked ? glyphs.match : glyphs.dot;
      return [
        {
          text: tick.padEnd(3),
          tone: isTicked ? 'good' : 'quiet',
          target: { key: 'tick', index: row },
        },
        {
          text: column(
            indent + name + (folders[row]?.isNew ? ' (new)' : ''),
            width - 6 - COUNT_WIDTH,
            glyphs.cut,
          ),
          tone: isTicked ? 'plain' : 'quiet',
        },
        { text: String(photos).padStart(COUNT_WIDTH), tone: 'quiet' },
      ];
    }
    return list(rowsOfList, lineOf, () => ({ state: { ...state, cursor: null } }))(room, context);
  };
}

function photos(state: State, { focus, window, drawsPictures }: Context): Part<State> {
  const { ways, first } = pageOfPhotos(state, focus, window);
  const isHiddenRow = focus === state.outline?.folders.length;
  const cards = ways.map((way, at): PictureCard => {
    const [isHidden, isDrawn] = [state.hidden.has(way), state.loaded.get(pathOf(state, way))];
    const name = isDrawn === false || !drawsPictures ? clean(nameOfWay(way)) : '';
    return {
      face: isHidden && !isHiddenRow ? 'hidden' : isDrawn ? pathOf(state, way) : name,
      state: 'taken',
      ...(isHiddenRow && { number: isHidden ? 'hidden' : 'plays' }),
      cursor: first + at === state.cursor ? 'accent' : null,
      target: { key: 'photo', index: first + at },
    };
  });
  const last = photosOfRow(state, focus).length - 1;
  const moveTo = (cursor: number | null) => ({
    state: { ...state, cursor: cursor === null ? null : clamp(cursor, 0, last) },
  });
  const grid = pictureGrid<State>(cards, photosOnAPage(window), (perRow) => {
    const { cursor } = state;
    const move = (right: number, down: number) =>
      moveTo(
        cursor === null
          ? 0
          : right < 0 && cursor % perRow === 0
            ? null
            : cursor + right + down * perRow,
      );
    const arrows = arrowKeys(move);
    return {
      keys: [
        {
          ...arrows,
          keys: cursor === null ? ['right', 'l'] : arrows.keys,
          help: ['right', 'go to the photos'],
        },
        { keys: ['photo'], run: (_, index) => moveTo(index) },
      ],
    };
  });
  const turn = (text: string, to: number): Line[number] => ({
    text: ` ${text} `,
    tone: 'button',
    target: { key: 'photo', index: to },
  });
  const pages = lines((_, { glyphs }) => [
    last < photosOnAPage(window)
      ? []
      : [
          turn(glyphs.left, first - 1),
          { text: ` ${first + 1}-${first + ways.length} of ${last + 1} `, tone: 'quiet' },
          turn(glyphs.right, first + ways.length),
        ],
  ]);
  return rows(grid, pages);
}

function toggleHidden(state: State, row: number): Step<State> {
  const way = photosOfRow(state, row)[state.cursor ?? -1];
  if (way === undefined)
    return { state: { ...state, cursor: 0 }, error: 'Choose the photo, and press x again.' };
  const hidden = new Set(state.hidden);
  const isHidden = !hidden.delete(way);
  if (isHidden) hidden.add(way);
  return {
    state: { ...state, hidden },
    effects: [{ type: 'hide-photo', path: state.source.path, way, isHidden }],
  };
}

function view(state: State, context: Context): View<State> {
  const { outline, source, isShared } = state;
  const { focus, window, glyphs } = context;
  const title = 'Play with these photos?';
  const details = [cutStart(clean(source.path), window.width - title.length - 6, glyphs.cut)];
  if (!outline) return page(context, { title, details });

  const chosen = chosenCount(state);
  const folders = Object.fromEntries(
    outline.folders.map(({ way }) => [way, state.ticked.has(way)]),
  );
  const accept = mainButton<State>(
    `${state.then ? 'Play with' : 'Use'} ${count(chosen, 'photo')}`,
    () =>
      chosen > 0
        ? { effects: [{ type: 'choose-photos', path: source.path, folders, isShared }] }
        : { error: 'Give a folder a tick first.' },
  );
  const tick = (row: number): Step<State> => {
    const way = outline.folders[row]?.way;
    return way === undefined
      ? {}
      : { state: { ...toggleFolder(state, way), cursor: null }, focus: row };
  };
  const audience = optionsOf({ 'just me': false, everyone: true }, isShared, (value) => ({
    state: { ...state, isShared: value },
  }));
  const keys: Binding<State>[] = [
    {
      ...accept,
      run: () => accept.run?.() ?? {},
      keys: ['enter'],
      hint: ['enter', state.then ? 'play' : 'use'],
    },
    { keys: [' '], hint: ['space', 'tick a folder'], run: () => tick(focus) },
    { keys: ['tick'], run: (_, row) => tick(row) },
    hinted(
      'x',
      'hide a photo',
      () => toggleHidden(state, focus),
      'hide the photo at the cursor, or bring it back',
    ),
    unhinted(
      hinted('f', 'for just me, or everyone', () => ({ state: { ...state, isShared: !isShared } })),
    ),
    { keys: ['audience'], run: (_, at) => audience[at]?.step ?? {} },
  ];
  const width = clamp(Math.round(0.38 * window.width), 20, 48);
  const [leftOut, advice] = outline.leftOut;
  const tones = { chosen: 'chosen', other: 'quiet' } as const;
  const left = rows(
    folderList(state, outline, width),
    leftOut && [blankLine(), optional('late', text(leftOut, 'quiet', 'left'))],
    blankLine(),
    lines(
      [
        [
          { text: 'f ' },
          { text: 'For ', tone: 'quiet' },
          ...optionLine(audience, 'audience', tones, width - 6, glyphs),
        ],
      ],
      'left',
    ),
  );
  return page(
    context,
    { title, details, keys, help: HELP },
    columns([left, photos(state, context)], 1, [width]),
    advice && optional('late', text(advice, 'quiet')),
    blankLine(),
    optional('last', buttons([unhinted(accept)])),
  );
}

const screen: Screen<State> = {
  name: 'album',
  update,
  view,
  needs: () => ({ width: 40, height: 14 }),
  // Whatever has brought other photos into view, the next tick loads them.
  wakeIn: (state, context) => (loadInView(state, context).effects ? 0 : Infinity),
};

export function openAlbum(source: ListSource, then: Effect | null = null): OpenScreen {
  const choice = { ticked: new Set<string>(), hidden: new Set<string>(), isShared: false };
  const state: State = {
    source,
    then,
    outline: null,
    ...choice,
    cursor: null,
    loaded: new Map(),
    isLoading: false,
  };
  return { screen, state };
}
