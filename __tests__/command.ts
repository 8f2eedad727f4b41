// The built program, run through pipes.
import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { newFolder } from './folders';
import { isWindows } from './systems';

export const MEMORY = join(__dirname, '..', 'dist', 'memory.js');

/** Nothing of the developer's own terminal, locale or games gets into a test. */
export const envOf = (state, more = {}) => ({
  PATH: process.env.PATH,
  HOME: state,
  ...(isWindows && { USERPROFILE: state }),
  XDG_STATE_HOME: state,
  TERM: 'xterm-256color',
  LANG: 'C.UTF-8',
  ...more,
});

const wordsOf = (args) => (Array.isArray(args) ? args : args.split(' ').filter(Boolean));

/** On Windows a command to paste has its columns in quotes, since PowerShell reads a list at a comma. */
const asOnUnix = (text) =>
  isWindows ? text.replace(/(?<=--columns )\\?"([\d,+]+)\\?"/g, '$1') : text;

export function memory(args, { input = '', state = newFolder(), env = {}, node = [] } = {}) {
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    [...node, MEMORY, ...wordsOf(args)],
    { input, env: envOf(state, env), encoding: 'utf8', timeout: 30_000 },
  );
  const [out, err] = [stdout, stderr].map(asOnUnix);
  return { out, err, status, lines: out.split('\n').filter(Boolean), state };
}

export const json = (args, state) => JSON.parse(memory(`${args} --json`, { state }).out);

/** Blind guesses such as `1 2`, each followed by Enter. */
export const guessing = (...guesses) => guesses.map((guess) => `${guess}\n\n`).join('');

/** A program that is still running. */
export function converse(args, state = newFolder()) {
  const child = spawn(process.execPath, [MEMORY, ...wordsOf(args)], { env: envOf(state) });
  const heard = { out: '', err: '' };
  child.stdout.on('data', (text) => (heard.out += text));
  child.stderr.on('data', (text) => (heard.err += text));
  const ended = new Promise((resolve) =>
    child.on('close', (status) => resolve({ ...heard, status })),
  );
  const hears = (text) =>
    new Promise((resolve) => {
      const check = () => {
        if (!heard.out.includes(text)) return;
        child.stdout.off('data', check);
        resolve(heard.out);
      };
      child.stdout.on('data', check);
      check();
    });
  return { child, hears, ended };
}
