import { join } from 'node:path';
import type { Answer } from '../records/answer';
import { isDate } from '../records/dates';
import { isString, readFields } from './fields';
import { readLog, type LogFormat } from './log';
import type { Problem } from './problems';

const FORMAT: LogFormat<Answer> = {
  name: 'An answer',
  keyOf: (line) => `answer ${line}`,
  read(text) {
    const fields = readFields(text);
    if (typeof fields === 'string') return fields;
    const { date, front, back, right, almost, undo } = fields;
    const valid = isDate(date) && isString(front) && isString(back) && typeof right === 'boolean';
    return valid
      ? {
          date,
          front,
          back,
          right,
          ...(almost === true && { almost }),
          ...(undo === true && { undo }),
        }
      : 'damaged';
  },
};

export const answersPath = (folder: string): string => join(folder, 'answers.jsonl');

export const loadAnswers = (folder: string, problems: Problem[]): Generator<Answer> =>
  readLog(answersPath(folder), FORMAT, problems);
