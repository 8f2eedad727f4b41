// Finds, previews and opens word lists.
import type { OpenDeck } from '../../decks/open';
import { deckNotice } from '../../decks/report';
import { accept, type Result } from '../../engine/result';
import type { ListSource } from '../../records/list-source';
import { isFile, readFolder, resolveTyped } from '../../session/folders';
import type { Session } from '../../session/session';
import type { Answer } from '../message';
import type { DeckChoice } from '../plan';

export const RECENT_LISTS = 6;

export const openChoice = async (
  session: Session,
  { opened, key }: DeckChoice,
): Promise<Result<OpenDeck>> => (opened ? accept(opened) : session.decks.open(key));

/** Makes a list the most recent one, and says what was in doubt in reading it. */
export function takeIntoUse(
  session: Session,
  opened: OpenDeck,
  notify: (notice: string) => void,
): void {
  session.decks.remember(opened);
  const notice = deckNotice(opened);
  if (notice) notify(notice);
}

export function openPath(typed: string, from: string): Answer {
  const path = resolveTyped(typed, from);
  if (isFile(path)) return { type: 'file', path };
  const folder = readFolder(path);
  return folder.ok
    ? { type: 'folder', folder: folder.value }
    : { type: 'refused', reason: folder.error };
}

export async function preview(source: ListSource): Promise<Answer> {
  const { previewList } = await import('../../decks/reader');
  return { type: 'preview', source, preview: await previewList(source.path, source.options) };
}

export async function openList(session: Session, { path, options }: ListSource): Promise<Answer> {
  const opened = await session.decks.open(path, options);
  if (!opened.ok) return { type: 'refused', reason: opened.error };
  session.decks.remember(opened.value);
  return { type: 'deck-opened', opened: opened.value };
}
