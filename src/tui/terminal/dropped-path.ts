/** For PowerShell, VS Code puts "& " before the quotes. */
const QUOTED = /^(?:& )?(['"]).*[/\\.].*\1 ?$/;
const URL_OR_WINDOWS = /^(file:\/\/|[a-z]:\\|\\\\)./i;
/** With a second slash or an ending, since "/" and a letter or two may be fast typing. */
const UNIX = /^~?\/.+[/.]./;

/** The path, if one read is a file that was dropped on a terminal that does not mark it as a paste. */
export function droppedPath(bytes: Buffer): string | null {
  const text = bytes.toString();
  if (/\p{Cc}/u.test(text)) return null;
  return [QUOTED, URL_OR_WINDOWS, UNIX].some((form) => form.test(text)) ? text : null;
}
