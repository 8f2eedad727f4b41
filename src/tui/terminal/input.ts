import type { Reply } from './questions';
import {
  ARROWS,
  characterKey,
  csiInput,
  key,
  keypadKey,
  mouseInput,
  ss3Key,
  type Input,
} from './sequences';

const ESC = 0x1b;
const CTRL_C = 0x03;
const BELL = 0x07;
const BACKSLASH = 0x5c;
const C1 = { ss3: 0x8f, csi: 0x9b, end: 0x9c };
/** By the character after Esc. The 8-bit form is one byte, 0x40 higher. */
const STRINGS: Readonly<Record<string, Reply['kind']>> = {
  ']': 'osc',
  P: 'dcs',
  _: 'apc',
  '^': 'other',
  X: 'other',
};
/** How keys, clicks and replies go on after their Esc, and words do not. */
const SEQUENCE_START = /^(\[[\d<>?[A-DFHIMOZ]|O[A-DFHMP-S]|\]\d+;|P[>!\d][|$+]|_Gi=)$/;
/** Too short to tell. */
const UNDECIDED = /^(\[|O|\]\d{0,4}|P[>!\d]?|_G?|_Gi)$/;
const PASTE_END = '\x1b[201~';
/** Enough for any path. The rest of a paste is dropped. */
const MAX_PASTE = 4096;
/** No key, mouse report or reply has more. Beyond it, a sequence is read to its end and dropped. */
const MAX_PARAMETERS = 128;
/** No reply that is asked for is longer. */
const MAX_REPLY = 256;

/** How long to wait for the rest: of what may be the Esc key, of a sequence, a paste and a reply. */
const TIMEOUT_MS = { escape: 50, sequence: 1500, paste: 5000, reply: 30_000 };

type State =
  | { is: 'ground' }
  | { is: 'escape' }
  /** Esc has been given out as a key. What is `held` is text, or a rest that a slow link kept back. */
  | { is: 'late'; held: string }
  | { is: 'csi'; parameters: string }
  | { is: 'ss3' }
  /** Esc and "?": two keys, unless a key of the VT52's keypad follows at once. */
  | { is: 'vt52' }
  /** An OSC, DCS or APC report. */
  | { is: 'string'; kind: Reply['kind']; text: string }
  | { is: 'paste'; matched: number; bytes: number[]; interrupted: boolean }
  /** The raw bytes of an old mouse report or a function key of the Linux console. */
  | { is: 'bytes'; wanted: number; values: number[]; mouse: boolean }
  | { is: 'utf8'; wanted: number; code: number };

const GROUND: State = { is: 'ground' };

/**
 * Turns bytes from the terminal into keys, clicks and replies. blessed's own parser loses input unless each
 * read holds one whole sequence. This one goes byte by byte, so the cutting cannot matter.
 */
export class InputReader {
  private state: State = GROUND;
  private previous = 0;
  private inputs: (Input | Reply)[] = [];

  read(bytes: Uint8Array): (Input | Reply)[] {
    for (const byte of bytes) {
      this.state = this.next(this.state, byte);
      this.previous = byte;
    }
    return this.inputs.splice(0);
  }

  /** Nothing is half read. */
  get isIdle(): boolean {
    return this.state.is === 'ground' || (this.state.is === 'late' && this.state.held === '');
  }

  /** After this much silence, call `timeOut`. Null when there is nothing to wait for. */
  get timeoutMs(): number | null {
    const { state } = this;
    switch (state.is) {
      case 'ground':
        return null;
      case 'escape':
      case 'vt52':
        return TIMEOUT_MS.escape;
      case 'late':
        if (state.held === '') return TIMEOUT_MS.reply;
        return /^[[\]]/.test(state.held) ? TIMEOUT_MS.sequence : TIMEOUT_MS.escape;
      case 'paste':
        return TIMEOUT_MS.paste;
      case 'string':
        return /^\d+;/.test(state.text) ? TIMEOUT_MS.reply : TIMEOUT_MS.sequence;
      case 'csi':
        return state.parameters.startsWith('?') ? TIMEOUT_MS.reply : TIMEOUT_MS.sequence;
      default:
        return TIMEOUT_MS.sequence;
    }
  }

  timeOut(): Input[] {
    const { state } = this;
    this.state = GROUND;
    if (state.is === 'vt52') return [key('escape'), key('?')];
    if (state.is === 'late') return Array.from(state.held, key);
    if (state.is !== 'escape') return [];
    this.state = { is: 'late', held: '' };
    return [key('escape')];
  }

  private emit(input: Input | Reply | null): State {
    if (input) this.inputs.push(input);
    return GROUND;
  }

  private next(state: State, byte: number): State {
    switch (state.is) {
      case 'ground':
        return this.ground(byte);
      case 'escape':
        return this.afterEscape(byte);
      case 'late':
        return this.afterEscapeKey(state.held, byte);
      case 'csi':
        return this.inCsi(state.parameters, byte);
      case 'ss3':
        if (byte < 0x20 || byte > 0x7e) return this.ground(byte);
        // Old xterms put a modifier's number before the letter.
        return byte >= 0x30 && byte <= 0x3b ? state : this.emit(ss3Key(String.fromCharCode(byte)));
      case 'vt52': {
        const keypad = keypadKey(String.fromCharCode(byte));
        if (keypad) return this.emit(keypad);
        this.inputs.push(key('escape'), key('?'));
        return this.ground(byte);
      }
      case 'string':
        return this.inString(state, byte);
      case 'paste':
        return this.inPaste(state, byte);
      case 'bytes':
        return this.inBytes(state, byte);
      case 'utf8': {
        if (!isContinuation(byte)) return this.ground(byte);
        const code = (state.code << 6) | (byte & 0x3f);
        if (state.wanted > 1) return { ...state, wanted: state.wanted - 1, code };
        if (code >= 0x80 && code < 0xa0) return this.ground(code);
        return this.emit(code < 0x80 ? null : characterKey(code));
      }
    }
  }

  private ground(byte: number): State {
    if (byte === ESC) return { is: 'escape' };
    if (byte === C1.csi) return { is: 'csi', parameters: '' };
    if (byte === C1.ss3) return { is: 'ss3' };
    const kind = byte >= 0x80 && STRINGS[String.fromCharCode(byte - 0x40)];
    if (kind) return { is: 'string', kind, text: '' };
    if (byte >= 0xc2 && byte <= 0xf4) {
      const wanted = byte < 0xe0 ? 1 : byte < 0xf0 ? 2 : 3;
      return { is: 'utf8', wanted, code: byte & (0x3f >> wanted) };
    }
    const isSecondHalfOfEnter = byte === 0x0a && this.previous === 0x0d;
    return this.emit(isSecondHalfOfEnter || byte > 0x7f ? null : characterKey(byte));
  }

  private afterEscape(byte: number): State {
    const char = String.fromCharCode(byte);
    if (char === '[') return { is: 'csi', parameters: '' };
    if (char === 'O') return { is: 'ss3' };
    const kind = STRINGS[char];
    if (kind) return { is: 'string', kind, text: '' };
    // The end of a string, and a VT52's cursor keys and keypad.
    if (char === '\\') return GROUND;
    const arrow = ARROWS[char];
    if (arrow) return this.emit(key(arrow));
    if (char === '?') return { is: 'vt52' };
    // The game binds nothing to Alt, so these are two keys that arrived together.
    this.emit(key('escape'));
    return this.ground(byte);
  }

  private afterEscapeKey(held: string, byte: number): State {
    const text = held + String.fromCharCode(byte);
    if (UNDECIDED.test(text)) return { is: 'late', held: text };
    if (SEQUENCE_START.test(text))
      return Buffer.from(text).reduce<State>((state, one) => this.next(state, one), {
        is: 'escape',
      });
    this.inputs.push(...Array.from(held, key));
    return this.ground(byte);
  }

  private inCsi(parameters: string, byte: number): State {
    if (byte < 0x20 || byte > 0x7e) return this.ground(byte);
    const char = String.fromCharCode(byte);
    // rxvt ends a shifted key with "$", where others would go on.
    if (char === '$' && /^\d$/.test(parameters)) return GROUND;
    if (byte < 0x40) return { is: 'csi', parameters: (parameters + char).slice(0, MAX_PARAMETERS) };
    if (parameters.length === MAX_PARAMETERS) return GROUND;
    if (parameters === '200' && char === '~')
      return { is: 'paste', matched: 0, bytes: [], interrupted: false };
    const wanted = parameters === '' ? RAW_BYTES[char] : undefined;
    if (wanted) return { is: 'bytes', wanted, values: [], mouse: char === 'M' };
    return this.emit(
      csiInput(parameters, char) ?? { type: 'reply', kind: 'csi', text: parameters + char },
    );
  }

  private inString(state: Extract<State, { is: 'string' }>, byte: number): State {
    const { kind, text } = state;
    const isAfterEscape = this.previous === ESC;
    // In UTF-8 text, the byte that ends a string can also be part of a character.
    const isC1End = byte === C1.end && (this.previous < 0x80 || this.previous === 0xc2);
    if (isC1End || byte === BELL || (isAfterEscape && byte === BACKSLASH))
      return this.emit(text.length < MAX_REPLY ? { type: 'reply', kind, text } : null);
    if (isAfterEscape) return this.afterEscape(byte);
    // Ctrl-C has to work even if the end never comes.
    if (byte === CTRL_C) return this.ground(byte);
    if (byte === ESC || byte > 0x7e) return state;
    return { ...state, text: (text + String.fromCharCode(byte)).slice(0, MAX_REPLY) };
  }

  private inPaste(state: Extract<State, { is: 'paste' }>, byte: number): State {
    // One Ctrl-C may be part of the text. A second is a player whose paste has lost its end.
    if (byte === CTRL_C && state.interrupted) return this.ground(byte);
    if (state.bytes.length < MAX_PASTE) state.bytes.push(byte);
    const matched =
      byte === PASTE_END.charCodeAt(state.matched) ? state.matched + 1 : Number(byte === ESC);
    if (matched < PASTE_END.length)
      return { ...state, matched, interrupted: state.interrupted || byte === CTRL_C };
    const text = Buffer.from(state.bytes.slice(0, -PASTE_END.length)).toString();
    return this.emit({ type: 'paste', text });
  }

  private inBytes(state: Extract<State, { is: 'bytes' }>, byte: number): State {
    if (byte === ESC) return this.ground(byte);
    const values = [...state.values, byte];
    const numbers = readMouseBytes(values, state.wanted);
    if (!numbers) return { ...state, values };
    if (state.mouse) this.emit(mouseInput(...numbers.map((value) => value - 32)));
    return numbers.length > state.wanted ? this.ground(byte) : GROUND;
  }
}

/** How many bare bytes follow: a mouse report, its two highlight forms, a console function key. */
const RAW_BYTES: Readonly<Record<string, number>> = { M: 3, t: 2, T: 6, '[': 1 };

const isContinuation = (byte: number) => byte >= 0x80 && byte < 0xc0;

/**
 * The numbers of an old mouse report, or null while some are missing. Each is a byte or, in mode
 * 1005, a UTF-8 character. A byte pair that could be either is read as one character, since as
 * two it would be a place below row 95.
 */
function readMouseBytes(bytes: readonly number[], wanted: number): number[] | null {
  const numbers: number[] = [];
  for (let at = 0; at < bytes.length; at++) {
    const [byte = 0, next] = [bytes[at], bytes[at + 1]];
    const mayLead = byte >= 0xc2 && byte <= 0xdf;
    if (mayLead && next === undefined) return null;
    if (mayLead && next !== undefined && isContinuation(next)) {
      numbers.push(((byte & 0x1f) << 6) | (next & 0x3f));
      at += 1;
    } else numbers.push(byte);
  }
  return numbers.length >= wanted ? numbers : null;
}
