// What a screen can ask to know. `ask('saves')` is answered by a message of the type `saves`.
import { isFile } from '../../decks/paths';
import { accept, type Result } from '../../engine/result';
import type { ListOptions, ListSource } from '../../records/list-source';
import type { Player } from '../../records/person';
import { playerView } from '../../records/player-view';
import type { GameRecord } from '../../records/record';
import { countsOf, wordsOf } from '../../session/players';
import { readFolder, resolveTyped, type Folder } from '../../session/folders';
import type { Session } from '../../session/session';

const SAMPLE_PHOTOS = 3;

const lists = ({ decks, world }: Session) => decks.recentLists(world.lessonDay());

const QUERIES = {
  saves: (session: Session) => session.savedGames(),
  lists,
  /** The same, once their due words have been counted anew where that is needed. */
  dueLists: (session: Session) => session.lessons.recountDue().then(() => lists(session)),
  overview: ({ history }: Session) => history.overview({ isForScreen: true }),
  standing: ({ history }: Session, record: GameRecord) => history.standingOf(record),
  /** The best of the other runs, for the one that is being played. */
  bestRun: async ({ history, game }: Session) =>
    game && (await history.standingOf(game.record)).bestRun,
  withPhotos: ({ photos }: Session, record: GameRecord) => playerView(photos.forReview(record)),
  family: ({ store }: Session) => store.family(),
  lastPlayer: ({ store }: Session) => store.lastPlayer(),
  counts: async ({ store, world }: Session, player: Player) => ({
    ...(await countsOf(store, player.id, world)),
    words: wordsOf(store, player.id),
  }),
  async allCounts({ store, world }: Session, ids: readonly string[]) {
    await store.archiveLeftovers();
    return new Map(
      await Promise.all(ids.map(async (id) => [id, await countsOf(store, id, world)] as const)),
    );
  },
  style: ({ lessons }: Session, deck: string) => lessons.styleOf(deck),

  /** A typed path counts `from` a folder. Without one, it is taken exactly as it is. */
  path(_: Session, { path, from }: { path: string; from?: string }): Result<Folder | string> {
    const whole = from === undefined ? path : resolveTyped(path, from);
    return isFile(whole) ? accept(whole) : readFolder(whole);
  },

  album: ({ albums, decks }: Session, { path, options }: ListSource) =>
    albums.outline(decks.albumSource(path, options.subfolders ? options : undefined)),
  previews: ({ photos }: Session, paths: readonly string[]) => photos.preview(paths, 'offer'),

  /** A few photos from all over an album. None before its owner has chosen. */
  async sample({ decks, photos }: Session, path: string) {
    const opened = await decks.open(path);
    const ways =
      opened.ok && !decks.isUnchecked(opened.value)
        ? [...(opened.value.deck.photos?.values() ?? [])]
        : [];
    const step = Math.ceil(ways.length / SAMPLE_PHOTOS);
    return photos.preview(
      ways.filter((_, at) => at % step === 0).map((way) => `${path}/${way}`),
      'cover',
    );
  },

  /** Without options, the list is read with those that are remembered. */
  preview: ({ decks }: Session, { path, options }: { path: string; options?: ListOptions }) =>
    decks.preview(path, options),

  async progress(session: Session, { deck, reverse }: { deck: string; reverse: boolean }) {
    const opened = await session.decks.open(deck);
    if (!opened.ok) return opened;
    const objection = session.objectionToLesson(opened.value);
    const options = opened.value.source?.options ?? {};
    if (objection) return accept({ objection, options, progress: null });
    const progress = await session.lessons.progressWith(opened.value, reverse);
    return accept({ objection, options, progress });
  },

  async lessonSummary({ lessons, store }: Session) {
    const [progress] = await Promise.all([lessons.progress(), store.flush()]);
    return { progress, unsaved: store.unsaved.answers };
  },
};

export type QueryName = keyof typeof QUERIES;

/** What a query takes after the session: one argument, or none. */
export type Subject<Name extends QueryName> =
  Parameters<(typeof QUERIES)[Name]> extends [Session, ...infer Rest] ? Rest : never;

export interface Query<Name extends QueryName = QueryName> {
  readonly type: 'ask';
  readonly name: Name;
  readonly about: Subject<Name>[0];
}

export type QueryReply = {
  [Name in QueryName]: {
    readonly type: Name;
    readonly about: Subject<Name>[0];
    readonly value: Awaited<ReturnType<(typeof QUERIES)[Name]>>;
  };
}[QueryName];

/** These only fill in figures, so the player goes on while they run. Input waits for the others. */
const IN_BACKGROUND: readonly QueryName[] = [
  'overview',
  'standing',
  'bestRun',
  'progress',
  'dueLists',
  'sample',
  'previews',
  'allCounts',
];

export const runsInBackground = ({ name }: Query): boolean => IN_BACKGROUND.includes(name);

export function replyTo(
  { name, about }: Query,
  session: Session,
): QueryReply | Promise<QueryReply> {
  // `ask` has checked that the subject suits the query, which TypeScript cannot follow to here.
  const value: unknown = QUERIES[name](session, about as never);
  const reply = (known: unknown) => ({ type: name, about, value: known }) as QueryReply;
  return value instanceof Promise ? value.then(reply) : reply(value);
}
