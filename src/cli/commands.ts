import { homedir } from 'node:os';
import { version } from '../../package.json';
import { today } from '../dealer';
import { openDeck } from '../decks/open';
import { deckJson, deckPage } from '../decks/report';
import { reviewOf } from '../engine/round';
import { stateFolder } from '../storage/files';
import { Store } from '../storage/store';
import { GLYPHS, type Charset } from '../text/glyphs';
import type { Look } from '../ui/look';
import { traitsOf } from '../words/game';
import { reviewPage } from '../words/review';
import { statsPage } from '../words/stats';
import type { Call } from './call';
import { helpPage } from './help';
import { fail, print, STATUS, warn } from './output';
import { play } from './play';

export async function runCall(call: Call, look: Look): Promise<void> {
  const { charset } = look;
  const openStore = (save: boolean) => new Store(stateFolder(process.env, homedir), save);
  switch (call.command) {
    case 'play':
      return play(call, look, openStore(call.save));
    case 'help':
      return print(helpPage(), charset);
    case 'version':
      return print([version], charset);
    case 'deck':
      return showDeck(call.file, call.json, charset);
    case 'stats':
    case 'review': {
      const store = openStore(call.save);
      (call.command === 'stats' ? showStats : showReview)(store, call.json, charset);
      for (const warning of store.takeWarnings()) warn(warning, charset);
    }
  }
}

function showStats(store: Store, json: boolean, charset: Charset): void {
  const stats = store.stats(today());
  const howToStart = 'Run "memory" to play one.';
  print(json ? [JSON.stringify(stats)] : statsPage(stats, GLYPHS[charset], howToStart), charset);
}

function showReview(store: Store, json: boolean, charset: Charset): void {
  const round = store.lastSoloGame();
  if (!round) {
    const message = 'There is no finished solo game to review yet. Run "memory" to play one.';
    return fail(message, STATUS.unfinished, charset);
  }
  const result = reviewOf(round);
  const moves = result.moves.map(({ cards, cost }) => ({
    cards: cards.map((card) => card + 1),
    cost,
  }));
  const title = `Your game of ${round.date}: ${traitsOf(round).join(', ')}`;
  const page = [title, ...reviewPage(round, result, GLYPHS[charset])];
  print(json ? [JSON.stringify({ ...result, moves })] : page, charset);
}

async function showDeck(file: string, json: boolean, charset: Charset): Promise<void> {
  const opened = await openDeck(file);
  if (!opened.ok) return fail(opened.error, STATUS.wrongCall, charset);
  print(json ? [JSON.stringify(deckJson(opened.value))] : deckPage(opened.value), charset);
}
