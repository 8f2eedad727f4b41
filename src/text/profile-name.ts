// What a profile may be called, and when two names mean the same one.
import { clean, escapeText, isAscii } from './clean';

export const MAX_PROFILE_NAME = 24;

/** What the profile without a name of its own is called. */
export const DEFAULT_PROFILE = 'default';

/** The same for names that differ only in case, spacing or Unicode form. */
export function profileKey(name: string): string {
  if (isAscii(name)) return clean(name.toLowerCase());
  const visible = name.normalize('NFKD').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  // Only upper case joins ß with ss, and only lower case joins its own capital with it.
  return clean(visible.toLowerCase().toUpperCase().toLowerCase());
}

/** Why a text cannot name a profile, or null if it can. */
export function objectionToProfile(typed: string): string | null {
  if (escapeText(typed, false) !== typed || typed.includes('\n'))
    return "A profile's name cannot hold control characters.";
  if (Array.from(clean(typed)).length > MAX_PROFILE_NAME)
    return `A profile's name has at most ${MAX_PROFILE_NAME} characters.`;
  return /[^\p{M} ]/u.test(profileKey(typed)) ? null : "A profile's name cannot be empty.";
}

/** The name as it is shown, or null for the default profile. */
export const profileNamed = (typed: string): string | null =>
  profileKey(typed) === DEFAULT_PROFILE ? null : clean(typed);
