// Opening decks, and remembering which lists were used and how they are to be read.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { builtInDeck } from '../decks/built-in';
import { openDeck, type OpenDeck } from '../decks/open';
import { partnerOf } from '../engine/deal';
import { cardsIn, makeDeck, type Deck, type Pair } from '../engine/deck';
import { refuse, type Result } from '../engine/result';
import { listHasMoved } from '../messages/notices';
import type { ListOptions } from '../records/list-source';
import { faceOf, type GameRecord } from '../records/record';
import type { RecentList } from '../records/settings';
import type { Store } from '../storage/store';

const REMEMBERED_LISTS = 100;

export interface KnownList extends RecentList {
  readonly moved: boolean;
}

export class DeckLibrary {
  /** What was opened in this window, by path or name. It stays at hand even with --no-save. */
  private readonly opened = new Map<string, OpenDeck>();

  constructor(private readonly store: Store) {}

  /** Without options, a list is read as it was when the player last chose them. */
  async open(nameOrPath: string, options: ListOptions = {}): Promise<Result<OpenDeck>> {
    const piped = this.opened.get(nameOrPath);
    if (piped && !piped.source) return { ok: true, value: piped };
    const known = this.known().find(({ path }) => path === resolve(nameOrPath));
    if (known && Object.keys(options).length === 0) {
      if (known.path === nameOrPath && !existsSync(known.path)) return refuse(listHasMoved(known));
      const asBefore = await openDeck(nameOrPath, known.options);
      if (asBefore.ok) return asBefore;
    }
    return openDeck(nameOrPath, options);
  }

  /** Puts a list first among the recent ones, with the options that it was read by. */
  remember(opened: OpenDeck): void {
    if (!opened.list) return;
    const entry = entryOf(opened);
    this.opened.delete(entry.path);
    this.opened.set(entry.path, opened);
    if (!opened.source) return;
    this.store.changeSettings((settings) => ({
      ...settings,
      lists: withoutRepeats([entry, ...settings.lists]).slice(0, REMEMBERED_LISTS),
    }));
  }

  recentLists(most: number): KnownList[] {
    const isPiped = (path: string) => this.opened.get(path)?.source === null;
    return this.known()
      .slice(0, most)
      .map((list) => ({ ...list, moved: !isPiped(list.path) && !existsSync(list.path) }));
  }

  /** The deck for another game like this one. If its list is gone, the pairs on the board serve. */
  async deckOf(record: GameRecord): Promise<Deck> {
    const { list, deck: name, faces } = record;
    const reopened = list && (await openDeck(list.path, list.options));
    const atHand = list ? undefined : (this.opened.get(name)?.deck ?? builtInDeck(name));
    const deck = reopened?.ok ? reopened.value.deck : atHand;
    return deck && cardsIn(deck) >= faces.length ? deck : makeDeck(name, pairsOnBoard(record));
  }

  /** The most cards that the deck of this game is known to fill. */
  mostCardsFor({ list, deck, faces }: GameRecord): number {
    const builtIn = list ? undefined : builtInDeck(deck);
    const known = this.known().find(({ path }) => path === (list?.path ?? deck));
    return builtIn ? cardsIn(builtIn) : (known?.cards ?? faces.length);
  }

  private known(): RecentList[] {
    const inThisWindow = [...this.opened.values()].reverse().map(entryOf);
    return withoutRepeats([...inThisWindow, ...this.store.settings().lists]);
  }
}

/** What `open` takes to give this deck again. A list from a pipe goes by its name. */
export const keyOf = ({ deck, source }: OpenDeck): string => source?.path ?? deck.name;

const entryOf = (opened: OpenDeck): RecentList => ({
  path: keyOf(opened),
  options: opened.source?.options ?? {},
  name: opened.deck.name,
  cards: cardsIn(opened.deck),
});

const withoutRepeats = (lists: readonly RecentList[]) =>
  lists.filter((list, index) => lists.findIndex(({ path }) => path === list.path) === index);

function pairsOnBoard(record: GameRecord): Pair[] {
  return record.faces.flatMap((face, card) => {
    const partner = partnerOf(record.game.rules.deal, card);
    return partner > card ? [[face, faceOf(record, partner)]] : [];
  });
}
