import type { Opening } from '../app/model';
import { fail, STATUS } from '../stdio/output';
import { deal, today } from '../dealer';
import { cardsIn } from '../engine/deck';
import { accept, refuse, type Result } from '../engine/result';
import { dailySetup, type Setup } from '../records/record';
import { parseSize } from '../engine/size';
import type { Store } from '../storage/store';
import { excerpt } from '../text/clean';
import type { Capabilities } from '../stdio/capabilities';
import { cannotShow, savedText, SIZE_QUESTION, tooShort } from '../messages/game';
import { GameDialogue } from './game';
import { openLineIO, type LineIO } from './line-io';

/** Plays one game line by line, for screen readers and scripts. */
export async function playPlain(
  opening: Opening,
  capabilities: Capabilities,
  store: Store,
): Promise<void> {
  const io = openLineIO(capabilities, store);
  for (const notice of opening.notices) io.say(notice);
  const record = await open(opening, io, capabilities, store);
  const finished =
    record !== null && (await new GameDialogue(record, io, store, capabilities.charset).play());
  io.close();
  if (!finished)
    fail('The input ended before the game did.', STATUS.unfinished, capabilities.charset);
}

async function open(
  { start, setup, saves }: Opening,
  io: LineIO,
  capabilities: Capabilities,
  store: Store,
) {
  if (start === 'deal') return deal(setup, store);
  const saved = saves.find((record) => !cannotShow(record, capabilities.charset));
  if (saved && start === 'resume') {
    io.say(`Resuming: ${savedText(saved)}.`);
    return saved;
  }

  if (saved) io.say(`Enter r to resume your game: ${savedText(saved)}.`);
  for (;;) {
    io.say(SIZE_QUESTION, `Enter an even number between 2 and ${cardsIn(setup.deck)}:`);
    const line = await io.listen();
    if (line === null) return null;
    if (saved && /^\s*r(esume)?\s*$/i.test(line)) return saved;
    const chosen = parseChoice(excerpt(line), setup);
    if (chosen.ok) return deal(chosen.value, store);
    io.say(chosen.error);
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
