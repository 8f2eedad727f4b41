// The scripts with which a shell completes commands, flags and their values.
import { shellWord } from '../text/shell';
import { COMMANDS, flagsOf, TYPED_COMMANDS, type CommandInfo, type SHELLS } from './commands';
import { FLAGS, valuesOf, type Flag, type Values } from './flags';

const NAMES = [...TYPED_COMMANDS.keys()];
const ALL_FLAGS = Object.keys(FLAGS) as Flag[];

const quoted = (text: string) => shellWord(text, 'linux');
const takesValue = (flag: Flag) => FLAGS[flag][0] !== '';
const dashed = (flags: readonly Flag[]) => flags.map((flag) => `--${flag}`);

/** It runs on bash 3.2 too, which a Mac still has. */
function bash(): string[] {
  const offer = ({ words = [], files }: Values) =>
    `words=${quoted(words.join(' '))}${files ? ' files=1' : ''}`;
  const forCommand = (info: CommandInfo, operand: Values) =>
    `flags=${quoted(dashed(flagsOf(info)).join(' '))} ${offer(operand)}`;
  return [
    '_memory() {',
    '  local word=$2 before=$3 command= flags= words= files= one',
    '  [[ $word == = ]] && word=',
    '  [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD-2]}',
    '  for one in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do',
    `    case $one in ${NAMES.join('|')}) command=$one; break ;; esac`,
    '  done',
    '  case $command in',
    ...[...TYPED_COMMANDS].map(
      ([name, info]) => `    ${name}) ${forCommand(info, info.operand ?? {})} ;;`,
    ),
    `    *) ${forCommand(COMMANDS.play, { words: NAMES })} ;;`,
    '  esac',
    '  [[ $word == -* ]] && words=$flags files=',
    '  case $before in',
    ...ALL_FLAGS.filter(takesValue).map(
      (flag) => `    --${flag}) files= ${offer(valuesOf(flag))} ;;`,
    ),
    '  esac',
    '  COMPREPLY=()',
    '  while IFS= read -r one; do COMPREPLY+=("$one"); done < <(',
    '    compgen -W "$words" -- "$word"',
    '    [[ $files ]] && compgen -f -- "${word//\\\\/}"',
    '  )',
    '}',
    'complete -o filenames -F _memory memory',
  ];
}

function zsh(): string[] {
  function action({ words = [], files }: Values): string {
    const list = `(${words.join(' ')})`;
    if (!files) return words.length > 0 ? list : ' ';
    return `{compadd ${words.join(' ')}; _files}`;
  }
  const flagSpec = (flag: Flag) =>
    takesValue(flag)
      ? `--${flag}=[${FLAGS[flag][1]}]:value:${action(valuesOf(flag))}`
      : `--${flag}[${FLAGS[flag][1]}]`;
  const call = (info: CommandInfo, operands: readonly string[]) =>
    ['_arguments', ...[...flagsOf(info).map(flagSpec), ...operands].map(quoted)].join(' ');
  const described = [...TYPED_COMMANDS].map(
    ([name, { about }]) => `${name}\\:"${about.replaceAll(':', '\\:')}"`,
  );
  return [
    '#compdef memory',
    '_memory() {',
    `  case \${words[2,CURRENT-1][(r)(${NAMES.join('|')})]} in`,
    ...[...TYPED_COMMANDS].map(([name, info]) => {
      const operand = info.operand ? [`2:${info.operand.name}:${action(info.operand)}`] : [];
      return `    ${name}) ${call(info, ['1:command: ', ...operand])} ;;`;
    }),
    `    *) ${call(COMMANDS.play, [`1:command:((${described.join(' ')}))`])} ;;`,
    '  esac',
    '}',
    'if [[ $funcstack[1] == _memory ]]; then _memory "$@"; else compdef _memory memory; fi',
  ];
}

function fish(): string[] {
  const seen = (names: readonly string[]) => `__fish_seen_subcommand_from ${names.join(' ')}`;
  const offer = ({ words = [], files }: Values) =>
    `${files ? '-F' : '-f'}${words.length > 0 ? ` -a ${quoted(words.join(' '))}` : ''}`;
  const line = (when: string, rest: string) => `complete -c memory -n ${quoted(when)} ${rest}`;
  function flagLine(flag: Flag): string {
    const takers = [...TYPED_COMMANDS].flatMap(([name, info]) =>
      flagsOf(info).includes(flag) ? name : [],
    );
    const others = NAMES.filter((name) => !takers.includes(name));
    const isForPlay = flagsOf(COMMANDS.play).includes(flag);
    const when = !isForPlay ? seen(takers) : others.length > 0 ? `not ${seen(others)}` : 'true';
    const value = takesValue(flag) ? ` -r ${offer(valuesOf(flag))}` : '';
    return line(when, `-l ${flag}${value} -d ${quoted(FLAGS[flag][1])}`);
  }
  return [
    'complete -c memory -f',
    ...[...TYPED_COMMANDS].flatMap(([name, { about, operand }]) => [
      line(`not ${seen(NAMES)}`, `-a ${name} -d ${quoted(about)}`),
      ...(operand ? [line(seen([name]), offer(operand))] : []),
    ]),
    ...ALL_FLAGS.map(flagLine),
  ];
}

export const COMPLETIONS: Readonly<Record<(typeof SHELLS)[number], () => string[]>> = {
  bash,
  zsh,
  fish,
};
