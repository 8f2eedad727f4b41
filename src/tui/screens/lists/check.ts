// A list is previewed, and an album's photos are chosen, before either is first played.
import type { UncheckedDeck } from '../../../session/startup';
import type { Effect } from '../../effects/effect';
import type { OpenScreen } from '../../screen';
import { openAlbum } from '../photos/album';
import { openPreview } from './preview';

/** `then` goes on once the player has accepted. */
export const openCheck = (
  { path, options, isAlbum }: UncheckedDeck,
  then: Effect | null = null,
): OpenScreen => (isAlbum ? openAlbum({ path, options }, then) : openPreview(path, then));
