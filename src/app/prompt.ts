// The size prompt.
import { accept, refuse, type Result } from '../engine/result';
import { DAILY_SIZE, type Setup } from '../records/record';
import { parseSize, type Size } from '../engine/size';
import { cannotShow, NOTHING_TO_RESUME, sizeText, tooShort } from '../messages/game';
import { choicesFor, rowsOfPrompt } from './choices';
import type { Command } from './keys';
import { boardNeeds, holds } from './layout';
import type { Model, Prompt, PromptRow, Step } from './model';
import { sitDown } from './play';

export const MAX_TYPED = 8;

export const promptFor = (setup: Setup): Prompt => ({
  setup,
  text: '',
  row: 'size',
  save: 0,
  error: null,
});

/** The size that Enter would start, or why it cannot. */
export function chosenSize(model: Model): Result<Size> {
  const { text, setup } = model.prompt;
  const size = text === '' ? accept(setup.size) : parseSize(text);
  const fault = size.ok ? faultOf(model, size.value) : null;
  return fault ? refuse(fault) : size;
}

function faultOf({ prompt, window, charset }: Model, size: Size): string | null {
  const { deck } = prompt.setup;
  const needs = boardNeeds(size, window);
  const tooLarge = `${sizeText(size)} needs a window of ${needs.width}x${needs.height}; this one is ${window.width}x${window.height}.`;
  return (
    cannotShow(deck, charset) ?? tooShort(deck, size) ?? (holds(window, needs) ? null : tooLarge)
  );
}

const change = (model: Model, to: Partial<Prompt>): Step => [
  { ...model, prompt: { ...model.prompt, error: null, ...to } },
];

export function answer(model: Model, command: Command): Step {
  const { text, row, setup } = model.prompt;
  switch (command.do) {
    case 'type':
      return change(model, { text: (text + command.text).slice(0, MAX_TYPED), row: 'size' });
    case 'erase':
      return change(model, { text: text.slice(0, -1) });
    case 'back':
      return text === '' && model.board
        ? [{ ...model, asking: false }]
        : change(model, { text: '' });
    case 'move':
      return command.down === 0 ? stepAlong(model, command.right) : stepDown(model, command.down);
    case 'choose':
      return choose(model, command.row, command.index);
    case 'confirm':
      return row === 'resume' ? resume(model) : start(model);
    case 'start':
      return start(model);
    case 'resume':
      return resume(model);
    case 'daily': {
      const error = faultOf(model, DAILY_SIZE);
      return error
        ? change(model, { error })
        : [
            { ...model, notices: [] },
            { type: 'deal-daily', setup },
          ];
    }
    default:
      return [model];
  }
}

const around = (index: number, length: number) => (index + length) % length;

function stepDown(model: Model, by: number): Step {
  const rows = rowsOfPrompt(model);
  return change(model, {
    row: rows[around(rows.indexOf(model.prompt.row) + by, rows.length)] ?? 'size',
  });
}

function stepAlong(model: Model, by: number): Step {
  const { row, save, setup } = model.prompt;
  if (row === 'resume') return choose(model, row, around(save + by, model.saves.length));
  const choices = choicesFor(model, row);
  const chosen = choices.findIndex((choice) => choice.chosen);
  if (chosen >= 0) return choose(model, row, around(chosen + by, choices.length));
  // From a size of the player's own, go to the nearest preset on that side.
  const larger = choices.findIndex((choice) => choice.setup.size.cards >= setup.size.cards);
  return choose(model, row, around(by > 0 ? Math.max(0, larger) : larger - 1, choices.length));
}

function choose(model: Model, row: PromptRow, index: number): Step {
  if (row === 'resume') return change(model, { row, save: index });
  const setup = choicesFor(model, row)[index]?.setup ?? model.prompt.setup;
  return change(model, { row, setup, text: row === 'size' ? '' : model.prompt.text });
}

function start(model: Model): Step {
  const size = chosenSize(model);
  if (!size.ok) return change(model, { text: '', error: size.error });
  return [
    { ...model, notices: [] },
    { type: 'deal', setup: { ...model.prompt.setup, size: size.value } },
  ];
}

function resume(model: Model): Step {
  const record = model.saves[model.prompt.save];
  if (!record) return change(model, { error: NOTHING_TO_RESUME });
  const error = cannotShow(record, model.charset);
  return error ? change(model, { error }) : [sitDown({ ...model, notices: [] }, record)];
}
