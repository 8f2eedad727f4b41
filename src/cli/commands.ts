import { homedir } from 'node:os';
import { version } from '../../package.json';
import { today } from '../dealer';
import { openDeck } from '../decks/open';
import { deckJson, deckPage } from '../decks/report';
import { reviewOf } from '../records/record';
import { stateFolder } from '../storage/files';
import { Store } from '../storage/store';
import { GLYPHS, type Charset } from '../text/glyphs';
import type { Capabilities } from '../stdio/capabilities';
import { traitsOf } from '../messages/game';
import { reviewPage } from '../messages/review';
import { statsPage } from '../messages/stats';
import type { Invocation } from './invocation';
import { helpPage } from './help';
import { fail, print, STATUS, warn } from '../stdio/output';
import { play } from './play';

export async function runInvocation(
  invocation: Invocation,
  capabilities: Capabilities,
): Promise<void> {
  const { charset } = capabilities;
  const openStore = (save: boolean) => new Store(stateFolder(process.env, homedir), save);
  switch (invocation.command) {
    case 'play':
      return play(invocation, capabilities, openStore(invocation.save));
    case 'help':
      return print(helpPage(), charset);
    case 'version':
      return print([version], charset);
    case 'deck':
      return showDeck(invocation.file, invocation.json, charset);
    case 'stats':
    case 'review': {
      const store = openStore(invocation.save);
      (invocation.command === 'stats' ? showStats : showReview)(store, invocation.json, charset);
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
  const record = store.lastSoloGame();
  if (!record) {
    const message = 'There is no finished solo game to review yet. Run "memory" to play one.';
    return fail(message, STATUS.unfinished, charset);
  }
  const result = reviewOf(record);
  const moves = result.moves.map(({ cards, cost }) => ({
    cards: cards.map((card) => card + 1),
    cost,
  }));
  const title = `Your game of ${record.date}: ${traitsOf(record).join(', ')}`;
  const page = [title, ...reviewPage(record, result, GLYPHS[charset])];
  print(json ? [JSON.stringify({ ...result, moves })] : page, charset);
}

async function showDeck(file: string, json: boolean, charset: Charset): Promise<void> {
  const opened = await openDeck(file);
  if (!opened.ok) return fail(opened.error, STATUS.wrongCall, charset);
  print(json ? [JSON.stringify(deckJson(opened.value))] : deckPage(opened.value), charset);
}
