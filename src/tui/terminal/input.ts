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
const C1 = { ss3: 0x8f, csi: 0x9b, end: 0x9c, strings: [0x90, 0x98, 0x9d, 0x9e, 0x9f] };
const PASTE_END = '\x1b[201~';
/** Enough for any path. The rest of a paste is dropped. */
const MAX_PASTE = 4096;
/** No key or mouse report has more. Beyond it, a sequence is read to its end and dropped. */
const MAX_PARAMETERS = 32;

/** How long to wait for the rest: of what may be the Esc key, of a sequence, and of a paste. */
const TIMEOUT_MS = { escape: 50, sequence: 1500, paste: 5000 };

type State =
  | { is: 'ground' }
  /** `late`: it has been given out as the Esc key, but a slow link may yet bring the rest. */
  | { is: 'escape'; late: boolean }
  | { is: 'csi'; parameters: string }
  | { is: 'ss3' }
  /** Esc and "?": two keys, unless a key of the VT52's keypad follows at once. */
  | { is: 'vt52' }
  /** An OSC, DCS or APC report. */
  | { is: 'string' }
  | { is: 'paste'; matched: number; bytes: number[]; interrupted: boolean }
  /** The raw bytes of an old mouse report or a function key of the Linux console. */
  | { is: 'bytes'; wanted: number; values: number[]; mouse: boolean }
  | { is: 'utf8'; wanted: number; code: number };

const GROUND: State = { is: 'ground' };

/**
 * Turns bytes from the terminal into keys and clicks. blessed's own parser loses input unless each
 * read holds one whole sequence. This one goes byte by byte, so the cutting cannot matter.
 */
export class InputReader {
  private state: State = GROUND;
  private previous = 0;
  private inputs: Input[] = [];

  read(bytes: Uint8Array): Input[] {
    for (const byte of bytes) {
      this.state = this.next(this.state, byte);
      this.previous = byte;
    }
    return this.inputs.splice(0);
  }

  /** After this much silence, call `timeOut`. Null when nothing is half read. */
  get timeoutMs(): number | null {
    const { state } = this;
    if (state.is === 'ground') return null;
    if (state.is === 'vt52' || (state.is === 'escape' && !state.late)) return TIMEOUT_MS.escape;
    return state.is === 'paste' ? TIMEOUT_MS.paste : TIMEOUT_MS.sequence;
  }

  timeOut(): Input[] {
    const { state } = this;
    this.state = GROUND;
    if (state.is === 'vt52') return [key('escape'), key('?')];
    if (state.is !== 'escape' || state.late) return [];
    this.state = { is: 'escape', late: true };
    return [key('escape')];
  }

  private emit(input: Input | null): State {
    if (input) this.inputs.push(input);
    return GROUND;
  }

  private next(state: State, byte: number): State {
    switch (state.is) {
      case 'ground':
        return this.ground(byte);
      case 'escape':
        return this.afterEscape(byte, state.late);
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
    if (byte === ESC) return { is: 'escape', late: false };
    if (byte === C1.csi) return { is: 'csi', parameters: '' };
    if (byte === C1.ss3) return { is: 'ss3' };
    if (C1.strings.includes(byte)) return { is: 'string' };
    if (byte >= 0xc2 && byte <= 0xf4) {
      const wanted = byte < 0xe0 ? 1 : byte < 0xf0 ? 2 : 3;
      return { is: 'utf8', wanted, code: byte & (0x3f >> wanted) };
    }
    const isSecondHalfOfEnter = byte === 0x0a && this.previous === 0x0d;
    return this.emit(isSecondHalfOfEnter || byte > 0x7f ? null : characterKey(byte));
  }

  private afterEscape(byte: number, late: boolean): State {
    const char = String.fromCharCode(byte);
    if (char === '[') return { is: 'csi', parameters: '' };
    if (char === 'O') return { is: 'ss3' };
    if (']P_^X'.includes(char)) return { is: 'string' };
    // The end of a string, and a VT52's cursor keys and keypad.
    if (char === '\\') return GROUND;
    const arrow = ARROWS[char];
    if (arrow) return this.emit(key(arrow));
    if (char === '?' && !late) return { is: 'vt52' };
    // The game binds nothing to Alt, so these are two keys that arrived together.
    if (!late) this.emit(key('escape'));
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
    return this.emit(csiInput(parameters, char));
  }

  private inString(state: State, byte: number): State {
    // In UTF-8 text, the byte that ends a string can also be part of a character.
    const ends = byte === C1.end && (this.previous < 0x80 || this.previous === 0xc2);
    if (ends || byte === BELL) return GROUND;
    // Ctrl-C has to work even if the end never comes.
    return byte === ESC || byte === CTRL_C ? this.ground(byte) : state;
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
