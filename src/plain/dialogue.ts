import type { Opening } from '../app/model';
import { fail, STATUS } from '../cli/output';
import { deal, today } from '../dealer';
import { cardsIn } from '../engine/deck';
import { accept, refuse, type Result } from '../engine/result';
import { dailySetup, type Setup } from '../engine/round';
import { parseSize } from '../engine/size';
import type { Store } from '../storage/store';
import { excerpt } from '../text/clean';
import type { Look } from '../ui/look';
import { cannotShow, savedText, SIZE_QUESTION, tooShort } from '../words/game';
import { Match } from './match';
import { openTalk, type Talk } from './talk';

/** Plays one game line by line, for screen readers and scripts. */
export async function playPlain(opening: Opening, look: Look, store: Store): Promise<void> {
  const talk = openTalk(look, store);
  for (const notice of opening.notices) talk.say(notice);
  const round = await open(opening, talk, look, store);
  const finished = round !== null && (await new Match(round, talk, store, look.charset).play());
  talk.close();
  if (!finished) fail('The input ended before the game did.', STATUS.unfinished, look.charset);
}

async function open({ start, setup, saves }: Opening, talk: Talk, look: Look, store: Store) {
  if (start === 'deal') return deal(setup, store);
  const saved = saves.find((round) => !cannotShow(round, look.charset));
  if (saved && start === 'resume') {
    talk.say(`Resuming: ${savedText(saved)}.`);
    return saved;
  }

  if (saved) talk.say(`Enter r to resume your game: ${savedText(saved)}.`);
  for (;;) {
    talk.say(SIZE_QUESTION, `Enter an even number between 2 and ${cardsIn(setup.deck)}:`);
    const line = await talk.listen();
    if (line === null) return null;
    if (saved && /^\s*r(esume)?\s*$/i.test(line)) return saved;
    const chosen = parseChoice(excerpt(line), setup);
    if (chosen.ok) return deal(chosen.value, store);
    talk.say(chosen.error);
  }
}

function parseChoice(answer: string, setup: Setup): Result<Setup> {
  let chosen = setup;
  if (/^daily$/i.test(answer)) chosen = dailySetup(setup, today());
  else {
    const size = parseSize(answer);
    if (!size.ok) return size;
    chosen = { ...chosen, size: size.value };
  }
  const fault = tooShort(chosen.deck, chosen.size);
  return fault ? refuse(fault) : accept(chosen);
}
