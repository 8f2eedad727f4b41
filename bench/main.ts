// `npm run bench` runs every part; `npm run bench -- screen decks` runs the parts named.
import { cpus } from 'node:os';
import { benchDecks } from './decks';
import { benchGuest } from './guest';
import { benchHardPhotos } from './hard-photos';
import { benchHistory } from './history';
import { benchLessons } from './lessons';
import { benchLibrary } from './library';
import { benchMotion } from './motion';
import { benchPhotos } from './photos';
import { benchReview } from './review';
import { benchScreen } from './screen';
import { benchTournament } from './tournament';

const PARTS = {
  review: benchReview,
  screen: benchScreen,
  motion: benchMotion,
  guest: benchGuest,
  lessons: benchLessons,
  history: benchHistory,
  decks: benchDecks,
  photos: benchPhotos,
  'hard-photos': benchHardPhotos,
  library: benchLibrary,
  tournament: benchTournament,
};

async function main(names: string[]) {
  const unknown = names.find((name) => !(name in PARTS));
  if (unknown)
    throw new Error(`There is no part "${unknown}", only ${Object.keys(PARTS).join(', ')}.`);
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
  for (const [name, run] of Object.entries(PARTS)) {
    if (names.length === 0 || names.includes(name)) await run();
  }
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
